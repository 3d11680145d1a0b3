// Random play in which trainers keep together, as left to chance they seldom would.

import { sample } from '../../core/choice.ts';
import { pick, type Random } from '../../core/random.ts';
import type { Act } from '../../core/ruleset.ts';
import type { RandomGame } from '../../testing/random-play.ts';
import type { Campaign } from '../campaign.ts';
import type { Command } from '../commands.ts';
import { ichiPlains } from '../ruleset.ts';
import type { IchiPlains } from '../shapes.ts';
import { randomCampaign } from './random-campaign.ts';

const SOCIABLE: Command['type'][] = ['create', 'joinParty', 'invite', 'setOutTogether'];

/** Everyone takes the first home on offer, and then the first step towards setting out together that is open. */
function gather(game: Campaign, random: Random): Act<IchiPlains> | null {
  if (game.phase !== 'month' || Object.values(game.parties).some(({ out }) => out)) return null;
  const offers = game.seats.flatMap((seat) =>
    ichiPlains.choices(ichiPlains.view(game, seat)).flatMap((choice) => (choice.shut ? [] : { seat, choice })),
  );
  const type = SOCIABLE.find((each) => offers.some(({ choice }) => choice.command.type === each));
  const open = offers.filter(({ choice }) => choice.command.type === type);
  const [first] = open;
  if (!first) return null;
  if (type === 'create') return { by: 'seat', seat: first.seat, command: first.choice.command };
  const { seat, choice } =
    type === 'invite' ? (open.find((each) => game.trainers[each.seat]?.party) ?? first) : pick(random, open);
  return { by: 'seat', seat, command: sample(choice, random) };
}

export function randomParties(moves: number): RandomGame<IchiPlains> {
  const campaign = randomCampaign(moves);
  return {
    ...campaign,
    meddle: (game, random) => (random() < 0.9 && gather(game, random)) || (campaign.meddle?.(game, random) ?? null),
  };
}
