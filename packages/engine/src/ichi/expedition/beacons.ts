// Distress beacons, the rangers who may answer them, and the trainers whom nobody finds.

import type { SeatId } from '../../core/ruleset.ts';
import { yearOf } from '../calendar.ts';
import type { Campaign, Trainer } from '../campaign.ts';
import { entryOf } from '../content/almanac.ts';
import type { Move, Rule } from '../move.ts';
import { forgetCalls } from '../party/membership.ts';
import { oweLetter } from '../referee/letters-home.ts';
import type { PlayerView } from '../view-types.ts';
import { bringHome } from './aftermath.ts';
import { anyOf, inSix, oneOf } from './tables.ts';

/** Nobody rescues the same trainer twice in a year, or two friends could take turns at falling into pits. */
export const mayAnswer = ({ rescued }: Pick<Trainer, 'rescued'>, whom: SeatId | null, month: number): boolean =>
  whom === null || rescued[whom] !== yearOf(month);

/** Whether any player could answer a seat's beacon by this month. */
const anyoneFree = ({ trainers }: Campaign, whom: SeatId, month: number): boolean =>
  Object.values(trainers).some((trainer) => !trainer.plight && mayAnswer(trainer, whom, month));

/** The seat is left without a trainer, and so owes a new character. */
function lose(move: Move, seat: SeatId): void {
  const { game } = move;
  const { name, home } = move.trainer(seat);
  // The rules never learn the player's own name, which a blank one stands for, so the client signs for them.
  const words = { name: name || '{name}', place: entryOf(game.region.settlements, home).name };
  const draft = oneOf(move.table, move.before.lore.letters).replace(
    /\{(name|place)\}/g,
    (_, word: keyof typeof words) => words[word],
  );
  const letter = oweLetter(move, { seat, name, home, draft });
  move.remove('trainers', seat);
  move.removeWhere('cues', (cue) => 'seat' in cue.for && cue.for.seat === seat);
  move.removeWhere('proposals', ({ from, to }) => from === seat || to === seat);
  forgetCalls(move, seat);
  move.tell('all', { type: 'lost', seat, name, letter });
}

/** A ranger always comes for a trainer's first beacon. The table's dice are rolled, since all will see them. */
function seekRanger(move: Move, seat: SeatId, beacon: string): void {
  const { lore, rulings } = move.before;
  move.remove('beacons', beacon);
  const roll = move.trainer(seat).beaconsSent > 1 ? { sides: 6, faces: move.table(1, 6) } : null;
  if (roll?.faces.some((face) => face > rulings.rangerChance)) {
    move.tell('all', { type: 'rangerSought', seat, roll, ranger: null, line: '' });
    lose(move, seat);
    return;
  }
  const rangers = Object.values(lore.characters).filter(({ role }) => role === 'ranger');
  const { name = 'A ranger', line = '' } = anyOf(move.table, rangers) ?? {};
  move.tell('all', { type: 'rangerSought', seat, roll, ranger: name, line });
  bringHome(move, seat);
}

function light(move: Move, seat: SeatId): void {
  const { game } = move;
  const trainer = move.trainer(seat);
  const { name, place, plight } = trainer;
  if (!plight) return;
  trainer.beaconsSent++;
  plight.beacon = `beacon-${game.month}-${seat}`;
  move.set('beacons', plight.beacon, { seat, name, place, until: game.month + 1 });
  move.tell('all', { type: 'beaconSent', seat, place });
  if (!anyoneFree(game, seat, game.month + 1)) seekRanger(move, seat, plight.beacon);
}

const isUndecided = ({ trainer }: PlayerView): boolean => trainer.plight?.beacon === null;

export const sendBeacon: Rule<'sendBeacon'> = {
  offer: (playerView) => (isUndecided(playerView) ? [{ command: { type: 'sendBeacon' } }] : []),
  resolve: (move, seat) => light(move, seat),
};

export const giveUp: Rule<'giveUp'> = {
  offer: (playerView) => (isUndecided(playerView) ? [{ command: { type: 'giveUp' } }] : []),
  resolve: (move, seat) => lose(move, seat),
};

/** As a month closes: beacons that have stood their time are left to the rangers, or lapse. */
export function settleBeacons(move: Move): void {
  const { game } = move;
  for (const { seat, plight } of Object.values(game.trainers)) if (plight?.beacon === null) light(move, seat);
  for (const [id, { seat, until }] of Object.entries(game.beacons)) {
    const due = until <= game.month;
    if (seat !== null && game.trainers[seat]?.plight) {
      if (due || !anyoneFree(game, seat, until)) seekRanger(move, seat, id);
    } else if (due || seat !== null) move.remove('beacons', id);
  }
}

/** As a month begins, somebody who is not a player may be in trouble. Their beacon stands for the month. */
export function postBeacon(move: Move): void {
  const { game, table } = move;
  if (!inSix(table, game.rulings.beaconChance)) return;
  const name = oneOf(table, game.lore.names.folk);
  const place = Number(oneOf(table, Object.keys(game.region.settlements)));
  move.set('beacons', `beacon-${game.month}`, { seat: null, name, place, until: game.month });
  move.tell('all', { type: 'beaconSeen', name, place });
}
