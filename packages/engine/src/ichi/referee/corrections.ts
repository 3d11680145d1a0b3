// The referee sets a trainer's state right. Everyone is told what changed, and why.
import type { SeatId } from '../../core/ruleset.ts';
import { battleOf, QUALIFYING_RANK, type Trainer } from '../campaign.ts';
import type { Refusal } from '../commands.ts';
import { reveal } from '../creations/reveal.ts';
import { sendHome } from '../expedition/context.ts';
import { stock } from '../inventory.ts';
import { curioId, isItem, manualMove, type Thing } from '../items.ts';
import { MAX_LEVEL, memberOf } from '../legamon.ts';
import type { Move } from '../move.ts';
import { hatch } from '../team/hatch.ts';
import { joinTeam } from '../team/join.ts';
import { restFully } from '../town/clinic.ts';
import type { Correction, DeskOrder } from './commands.ts';
import { rangeOf } from './ranges.ts';

type Numbered = Extract<Correction, { to: number }>;

function exists(move: Move, thing: Thing): boolean {
  if (isItem(thing)) return true;
  const [manual, curio] = [manualMove(thing), curioId(thing)];
  reveal(move, manual ?? curio ?? '');
  return Object.hasOwn(manual ? move.game.almanac.moves : move.game.almanac.curios, manual ?? curio ?? '');
}

function setNumber(move: Move, trainer: Trainer, correction: Numbered): Correction | Refusal {
  const range = rangeOf(trainer, correction);
  if (!range || (correction.is === 'thing' && !exists(move, correction.thing))) return { code: 'noSuchThing' };
  const { to } = correction;
  if (to < range.min || to > range.max) return { code: 'outOfRange', field: 'amount' };
  const moved = to - range.now;
  if (moved === 0) return { code: 'noChange' };
  if (correction.is === 'thing') stock(trainer.pack, correction.thing, moved);
  else if (!('legamon' in correction)) trainer[correction.is] = to;
  else {
    const legamon = memberOf(trainer.team, correction.legamon);
    legamon[correction.is] = to;
    return { ...correction, legamon: legamon.name, to: moved };
  }
  return { ...correction, to: moved };
}

/** No table is rolled on, as it is after a rescue. */
function recall(move: Move, seat: SeatId, trainer: Trainer): void {
  if (trainer.expedition) sendHome(move, seat);
  if (trainer.plight?.beacon) move.remove('beacons', trainer.plight.beacon);
  if (trainer.plight) restFully(trainer);
  trainer.plight = null;
}

/** Returns the change as it is told. */
function correct(move: Move, seat: SeatId, correction: Correction): Correction | Refusal {
  const { region, phase, closing, options } = move.before;
  const trainer = move.trainer(seat);
  if ('to' in correction) return setNumber(move, trainer, correction);
  switch (correction.is) {
    case 'badge': {
      const { place, held } = correction;
      if (!region.settlements[place]?.gym) return { code: 'noGym' };
      if (trainer.badges.includes(place) === held) return { code: 'noChange' };
      trainer.badges = held ? [...trainer.badges, place] : trainer.badges.filter((each) => each !== place);
      return correction;
    }
    case 'place':
      if (!region.settlements[correction.place]) return { code: 'noSuchThing' };
      if (trainer.expedition || trainer.plight) return { code: 'notInTown' };
      if (trainer.place === correction.place) return { code: 'noChange' };
      trainer.place = correction.place;
      return correction;
    case 'major':
    case 'minor':
      if (phase !== 'month' || closing) return { code: 'periodOver' };
      if (!trainer.done && !trainer.took[correction.is]) return { code: 'noChange' };
      trainer.done = false;
      trainer.took = options.oneAction ? { major: false, minor: false } : { ...trainer.took, [correction.is]: false };
      return correction;
    case 'recall':
      if (!trainer.expedition && !trainer.plight) return { code: 'noChange' };
      recall(move, seat, trainer);
      return correction;
    case 'rest':
      restFully(trainer);
      return correction;
    case 'legamon': {
      const { species, level } = correction;
      reveal(move, species);
      if (!Object.hasOwn(move.game.almanac.species, species)) return { code: 'noSuchThing' };
      if (level < 1 || level > MAX_LEVEL) return { code: 'outOfRange', field: 'amount' };
      joinTeam(move, seat, hatch(move, species, level));
      return correction;
    }
  }
}

export function setRight(move: Move, order: DeskOrder & { type: 'setRight' }): Refusal | null {
  const { seat, correction, reason } = order;
  const { seats, trainers, battles } = move.before;
  const trainer = seats.includes(seat) ? trainers[seat] : undefined;
  if (!trainer || order.trainer !== (trainer.id ?? null)) return { code: 'trainerGone' };
  if (reason === '') return { code: 'outOfRange', field: 'reason' };
  // The battle holds the team until it is over.
  if (battleOf(battles, seat)) return { code: 'otherBusy' };
  const change = correct(move, seat, correction);
  if ('code' in change) return change;
  move.tell('all', { type: 'setRight', seat, change, reason });
  if (trainer.rank < QUALIFYING_RANK && move.trainer(seat).rank >= QUALIFYING_RANK)
    move.tell('all', { type: 'qualified', seat });
  return null;
}
