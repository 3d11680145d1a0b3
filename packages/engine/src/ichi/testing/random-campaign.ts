// Random play of Ichi Plains, with a host and a referee who meddle enough to reach IPRIC and beyond.
import { between, pick, type Random } from '../../core/random.ts';
import type { Act } from '../../core/ruleset.ts';
import type { RandomGame } from '../../testing/random-play.ts';
import type { Campaign } from '../campaign.ts';
import { ITEM_IDS } from '../items.ts';
import type { Grant, Order } from '../month/commands.ts';
import { ichiPlains } from '../ruleset.ts';
import type { IchiPlains } from '../shapes.ts';

function anyOrder(game: Campaign, random: Random): Order {
  const seat = pick(random, game.seats);
  const place = Number(pick(random, Object.keys(game.region.settlements)));
  const grants: Grant[] = [
    { is: 'rank', amount: between(random, 1, 150) },
    { is: 'money', amount: between(random, -500, 3000) },
    { is: 'xp', amount: 30, legamon: game.trainers[seat]?.team[0]?.id ?? '' },
    { is: 'item', amount: 2, item: pick(random, ITEM_IDS) },
  ];
  return pick<Order>(random, [
    ...grants.map((grant): Order => ({ type: 'grant', seat, grant, reason: 'Why not' })),
    { type: 'closeMonth' },
    { type: 'setDeadline', minutes: pick(random, [null, 10, 60]), restart: random() < 0.5 },
    { type: 'postNews', text: 'Rain at last.' },
    { type: 'postCall', place, title: 'A lost calf', text: 'It went west.', tag: 'track' },
    { type: 'judge', design: Object.keys(game.designs)[0] ?? '', approve: random() < 0.8 },
  ]);
}

/** Left to chance, trainers would seldom be in one place, or answer each other. */
function mingle(game: Campaign, random: Random): Act<IchiPlains> | null {
  const seat = pick(random, game.seats);
  const choice = ichiPlains
    .choices(ichiPlains.view(game, seat))
    .findLast(({ command: { type }, shut }) => !shut && ['create', 'accept', 'proposeDuel'].includes(type));
  return choice ? { by: 'seat', seat, command: choice.command } : null;
}

function meddle(game: Campaign, random: Random): Act<IchiPlains> | null {
  if (game.phase === 'crowned' && random() < 0.5) return { by: 'referee', command: { type: 'carryOn' } };
  const luck = random();
  if (luck < 0.02) return { by: 'system', command: { type: 'deadline' } };
  if (luck < 0.03) {
    const officials = { host: pick(random, [null, ...game.seats]), referee: random() < 0.3 };
    return { by: 'system', command: { type: 'officials', officials } };
  }
  if (luck > 0.95 || game.seats.some((seat) => !game.trainers[seat] && luck > 0.4)) return mingle(game, random);
  return luck < 0.09 ? { by: 'referee', command: anyOrder(game, random) } : null;
}

export const randomCampaign = (moves: number): RandomGame<IchiPlains> => ({
  ruleset: ichiPlains,
  options: (random) => ({
    deadlineMinutes: pick(random, [null, 10]),
    oneAction: random() < 0.3,
    retire: random() < 0.3,
  }),
  order: { type: 'endCampaign' },
  moves,
  upset: 0.002,
  meddle,
});
