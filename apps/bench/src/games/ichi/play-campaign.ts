// A campaign of Ichi Plains as a script: bots play four trainers' first year, on dice fixed by a seed.
import { suggest } from '@monster-trainer/bots/ichi';
import { type Campaign, DEFAULT_OPTIONS, MONTHS_A_YEAR } from '@monster-trainer/engine/ichi';
import { ichiPlains } from '@monster-trainer/engine/ichi/host';
import { playScript } from '../../play-script.ts';
import type { Script } from '../../script.ts';

export const playCampaign = (seed: number, most: number): Promise<Script> =>
  playScript<Campaign>(seed, {
    ruleset: ichiPlains.id,
    options: { ...DEFAULT_OPTIONS, deadlineMinutes: null },
    most,
    // A decision that is handed to a bot would be made by the server, outside the script.
    nextSeat: (game) =>
      game.month > MONTHS_A_YEAR || ichiPlains.delegated(game).length > 0 ? undefined : ichiPlains.waitingOn(game)[0],
    decide: (game, seat, random) => suggest(ichiPlains.view(game, seat), 'normal', random),
  });
