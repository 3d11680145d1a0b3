// For tests of battle: a frontier with a battle under way, in which nothing follows when the battle ends.

import { copyOf } from '../../../core/draft.ts';
import type { SeatId } from '../../../core/ruleset.ts';
import type { Trainer } from '../../campaign.ts';
import type { Refusal } from '../../commands.ts';
import { entryOf, type LegamonMove } from '../../content/almanac.ts';
import type { Trait } from '../../content/effects.ts';
import type { Legamon } from '../../legamon.ts';
import type { Move } from '../../move.ts';
import { type Faces, Frontier, frontier, legamon, SMALL_ALMANAC } from '../../testing/frontier.ts';
import { activeOf, type Battle, freshForm, type Guard, type LegamonAction, type Side } from '../battle.ts';
import type { BattleAction, BattleCommand } from '../commands.ts';
import { BATTLE_RULES } from '../rules.ts';

export type Sketch = NonNullable<Parameters<typeof legamon>[0]>;

/** An action whose guard may be left out, for Evade. */
type Unguarded<Action> = Action extends unknown ? Omit<Action, 'guard'> & { guard?: Guard } : never;
export type Order = Unguarded<BattleAction> | Exclude<BattleCommand, BattleAction>;

export const strike = (dice = 1, pull = false) => ({ type: 'strike', dice, pull }) as const;
export const use = (move: string, dice = 1) => ({ type: 'useMove', move, dice }) as const;

/** The d10 that never evades. */
export const UNDODGED = 10;

export class Skirmish extends Frontier {
  get state(): Battle {
    return entryOf(this.game.battles, 'fight');
  }

  get mine(): Legamon {
    return activeOf(this.state.home);
  }

  get foe(): Legamon {
    return activeOf(this.state.away);
  }

  private get actor(): SeatId {
    return this.state[this.state.awaiting[0] ?? 'home'].seat ?? 'ann';
  }

  /** Why the first side that must choose may not do this. */
  why(order: Order): Refusal['code'] | null {
    return this.refusal(this.actor, { guard: 'evade', ...order } as BattleCommand);
  }

  /** The first side that must choose does this. */
  take(order: Order, ...script: Faces[]): this {
    const refusal = this.why(order);
    if (refusal) throw new Error(`${JSON.stringify(order)} was refused: ${refusal}`);
    const rule: { resolve(move: Move, seat: SeatId, command: BattleCommand): void } = BATTLE_RULES[order.type];
    const { actor } = this;
    return this.do((move) => rule.resolve(move, actor, { guard: 'evade', ...order } as BattleCommand), ...script);
  }
}

/** An action that rolls no dice and does no harm. */
const IDLE: LegamonAction = { type: 'breather', pool: 'focus' };

/** Content in which every Pup has a trait, or `trick` is a move of the test's own: a physical, normal one unless it says. */
export function withContent({ trick, trait }: { trick?: Partial<LegamonMove>; trait?: Omit<Trait, 'name'> }) {
  const { species, moves } = SMALL_ALMANAC;
  const pup = { ...entryOf(species, 'pup'), trait: trait ? { name: 'Knack', ...trait } : null };
  const own = { ...entryOf(moves, 'tackle'), name: 'Trick', ...trick };
  return { almanac: { ...SMALL_ALMANAC, species: { ...species, pup }, moves: { ...moves, trick: own } } };
}

export interface Setting extends Partial<Omit<Battle, 'home' | 'away'>> {
  mine?: Sketch | Sketch[];
  theirs?: Sketch | Sketch[];
  /** What the opposition does in the first round. It takes a Breather if this is left out. */
  intent?: Unguarded<LegamonAction> | null;
  /** The foe is Bob, another player. A duel always is. */
  bob?: boolean;
  ann?: Partial<Omit<Trainer, 'knows'>>;
  campaign?: Parameters<typeof frontier>[1];
}

const teamOf = (sketches: Sketch | Sketch[], id: string, stamina: number): Legamon[] =>
  [sketches]
    .flat()
    .map((sketch, at) =>
      legamon({ id: at === 0 ? id : `${id}${at + 1}`, ...sketch, stats: { stamina, ...sketch.stats } }),
    );

/**
 * Ann (`pet`, `pet2`…) against a trainer (`foe`, `foe2`…), with round 1 to choose for. Her legamon have 6 stamina and the
 * foe's 2, so she is the faster in round 2 as well, and a test scripts no roll for that.
 */
export function skirmish(setting: Setting = {}): Skirmish {
  const { mine = {}, theirs = {}, intent = IDLE, bob, ann, campaign, ...change } = setting;
  const players = bob || change.kind === 'duel';
  const [team, foes] = [teamOf(mine, 'pet', 6), teamOf(theirs, 'foe', 2)];
  const legamonicon = Object.keys((campaign?.almanac ?? SMALL_ALMANAC).species);
  const side: Side = {
    ...{ seat: 'ann', name: '', look: 0, team, active: 0, form: freshForm(), spent: [], plan: null },
    ...{ readable: false, intent: null, auto: false, syrums: {} },
  };
  const opposition = { seat: null, name: 'Rival', intent: intent && ({ guard: 'evade', ...intent } as LegamonAction) };
  const fight: Battle = {
    ...{ id: 'fight', kind: 'trainer', scenery: 'plains', round: 1, first: 'home', replacing: false },
    ...{ field: null, runs: 0, befriendTried: false, repel: false, due: null, result: null },
    home: side,
    away: { ...side, team: foes, ...(players ? { seat: 'bob' } : opposition) },
    awaiting: players ? ['home', 'away'] : ['home'],
    earning: players ? ['home', 'away'] : ['home'],
    ...change,
  };
  const trainers = { ann: { team, legamonicon, ...ann }, bob: players ? { team: foes, legamonicon } : {} };
  return new Skirmish(frontier(trainers, { ...campaign, battles: { fight: copyOf(fight) } }).game);
}
