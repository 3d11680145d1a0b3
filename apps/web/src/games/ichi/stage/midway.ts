// The stage partway through a move. Only the state after the whole move is sent, so the steps are worked out from its events.
import {
  type Almanac,
  activeOf,
  type Battle,
  type BattleEvent,
  type Event,
  type EventOf,
  type Fighter,
  type Form,
  freshForm,
  type Legamon,
  type MoveId,
  otherSide,
  POOLS,
  type Pool,
  poolSize,
  SIDES,
  type SideName,
  turnTo,
} from '@monster-trainer/engine/ichi';
import { ALONE, type Trail } from './staging.ts';

function changed(
  battle: Battle,
  { side, id }: Pick<Fighter, 'side' | 'id'>,
  change: (legamon: Legamon) => Partial<Legamon>,
): Battle {
  const team = battle[side].team.map((legamon) => (legamon.id === id ? { ...legamon, ...change(legamon) } : legamon));
  return { ...battle, [side]: { ...battle[side], team } };
}

const withHp = (battle: Battle, on: Fighter, hp: number): Battle => changed(battle, on, () => ({ hp }));

function spent(almanac: Almanac, battle: Battle, side: SideName, move: MoveId | null, dice: number): Battle {
  const pool = isPhysical(almanac, move) ? 'stamina' : 'focus';
  const id = activeOf(battle[side]).id;
  return changed(battle, { side, id }, (legamon) => ({ [pool]: Math.max(0, legamon[pool] - dice) }));
}

const refilled = (battle: Battle, side: SideName, pool: Pool, dice = 1): Battle =>
  changed(battle, { side, id: activeOf(battle[side]).id }, (legamon) => ({
    [pool]: Math.max(legamon[pool], Math.min(legamon[pool] + dice, poolSize(legamon, pool))),
  }));

const inForm = (battle: Battle, side: SideName, change: Partial<Form>): Battle => ({
  ...battle,
  [side]: { ...battle[side], form: { ...battle[side].form, ...change } },
});

/** In a shared fight, the home side is whichever ally an event is about. */
export function turnedTo(battle: Battle, { ally }: BattleEvent): Battle {
  if (ally === undefined) return battle;
  const turned = { ...battle };
  turnTo(turned, ally);
  return turned;
}

/** Dice leave their pools as they are thrown, and from then on nobody is still choosing. */
export function battleDuring(before: Battle, event: BattleEvent, almanac: Almanac): Battle {
  const battle = before.awaiting.length > 0 ? { ...before, awaiting: [] } : before;
  if (event.type === 'usedMove') return spent(almanac, battle, event.by.side, event.move, 1);
  if (event.type === 'woundUp') return spent(almanac, battle, event.by.side, event.move, event.dice);
  if (event.type !== 'attacked') return battle;
  const { by, move, roll, defence, blow } = event;
  const thrown = blow
    ? inForm(battle, by.side, { winding: null })
    : spent(almanac, battle, by.side, move, roll.faces.length);
  if (defence.is !== 'clash') return thrown;
  return spent(almanac, thrown, otherSide(by.side), defence.move, defence.roll.faces.length);
}

function withChange(battle: Battle, { on, change }: EventOf<'affected'>): Battle {
  switch (change.is) {
    case 'heal':
    case 'recoil':
    case 'sting':
      return withHp(battle, on, change.now);
    case 'dice':
      return changed(battle, on, () => ({ [change.pool]: change.now }));
    case 'stat':
      return inForm(battle, on.side, { [change.stat]: change.now });
    case 'status':
      return changed(battle, on, ({ statuses }) => ({ statuses: [...new Set([...statuses, change.status])] }));
    case 'trapped':
      return inForm(battle, on.side, { trapped: change.rounds });
    case 'weather':
      return { ...battle, field: { type: change.element, rounds: change.rounds } };
  }
}

export function battleAfter(battle: Battle, event: BattleEvent): Battle {
  switch (event.type) {
    case 'roundBegan': {
      let begun: Battle = { ...battle, round: event.round, first: event.first, aim: event.ally };
      for (const side of SIDES) for (const pool of POOLS) begun = refilled(begun, side, pool);
      return begun;
    }
    case 'attacked':
      return event.hit ? withHp(battle, event.hit.on, event.hit.hp) : battle;
    case 'woundUp':
      return inForm(battle, event.by.side, { winding: { move: event.move, dice: event.dice } });
    case 'affected':
      return withChange(battle, event);
    case 'shookOff':
      return event.passed
        ? changed(battle, event.on, ({ statuses }) => ({
            statuses: statuses.filter((status) => status !== event.status),
          }))
        : battle;
    case 'breathed':
      return refilled(battle, event.by.side, event.pool, event.dice);
    case 'suffered': {
      const hurt = withHp(battle, event.on, event.hp);
      return event.drainedBy ? withHp(hurt, event.drainedBy.by, event.drainedBy.hp) : hurt;
    }
    case 'dosed':
    case 'syrumWorked':
      return withHp(battle, event.on, event.hp);
    case 'stoodBack':
      return { ...battle, home: { ...battle.home, out: 'left' } };
    case 'sentOut': {
      const { side, id } = event.by;
      const active = battle[side].team.findIndex((legamon) => legamon.id === id);
      return active < 0 ? battle : { ...battle, [side]: { ...battle[side], active, form: freshForm() } };
    }
    default:
      return battle;
  }
}

/** `later` is the trail as the move leaves it, which knows the face of whoever is met. */
export function trailAfter(trail: Trail, event: Event, later: Trail | null): Trail {
  switch (event.type) {
    case 'dayBroke':
      return { ...trail, day: event.day, weather: event.weather, company: ALONE };
    case 'descended':
      return { ...trail, depth: event.depth, dark: event.dark, company: ALONE };
    case 'met': {
      if (event.kind === 'threat' && later) return { ...trail, progress: later.progress, company: later.company };
      const known = later?.company.is === 'meeting' && later.company.title === event.title ? later.company : null;
      return {
        ...trail,
        company: known ?? { is: 'meeting', kind: event.kind, title: event.title, look: null, plant: false },
      };
    }
    case 'sighted':
      return { ...trail, company: { is: 'legamon', species: event.species, level: event.level, angry: event.angry } };
    case 'landmark':
    case 'remnant':
    case 'secret':
      return { ...trail, company: { is: 'find', kind: event.type, title: event.passage.title } };
    case 'camped':
      // Several days may pass in one move, and each brings the walker a step nearer to where the move leaves it.
      return {
        ...trail,
        progress: trail.progress + Math.sign((later ?? trail).progress - trail.progress),
        company: { is: 'camp', night: true, fire: event.warm },
      };
    case 'turnedBack':
      return { ...trail, returning: true, company: ALONE };
    case 'passedBy':
    case 'weedsKilled':
    case 'battleEnded':
      return { ...trail, company: ALONE };
    default:
      return trail;
  }
}

/** Whether an attack is made at close quarters. */
export const isPhysical = (almanac: Almanac, move: MoveId | null): boolean =>
  move === null || almanac.moves[move]?.kind === 'physical';
