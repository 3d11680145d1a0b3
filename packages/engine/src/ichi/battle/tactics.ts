// How the opposition fights. It weighs each action and the foe's best reply in hp, from the state alone, rolling no dice.
import { entryOf, type Status } from '../content/almanac.ts';
import { isAble, type Legamon, type Pool, poolSize, usableMoves } from '../legamon.ts';
import type { Rulings } from '../rulings.ts';
import { type Attack, type AttackOdds, attackOdds, statusChance } from './attack-odds.ts';
import { activeOf, type Guard, isWild, otherSide, type SideName } from './battle.ts';
import type { BattleAction } from './commands.ts';
import { type Arena, type Combatant, combatantOf, type Weapon } from './matchup.ts';
import { drainOf } from './statuses.ts';

/** What a legamon can do by itself. */
export type LegamonAction = Extract<BattleAction, { type: 'strike' | 'useMove' | 'breather' | 'wait' }>;

export interface Plan {
  action: LegamonAction;
  /** The hp that it expects to be ahead by, after the foe's reply. */
  worth: number;
}

/** What a die in hand and a faint are worth, in hp. */
const PRICE: Record<Pool, number> = { stamina: 0.4, focus: 1.2 };
const FAINT = 6;

function worthOf(odds: AttackOdds): number {
  const { stance } = odds;
  const drawn = stance.is === 'clash' ? stance.dice * PRICE[stance.weapon.pool] : 0;
  return odds.damage + FAINT * odds.faint - odds.recoil - FAINT * odds.fall + drawn;
}

/** Spelled out, because a spread is slow enough to matter here. */
function afterSpending(from: Combatant, pool: Pool, dice: number, guard = from.guard): Combatant {
  const { hp, statuses, gentle, strike, physical, special } = from;
  const stamina = from.stamina - (pool === 'stamina' ? dice : 0);
  const focus = from.focus - (pool === 'focus' ? dice : 0);
  return { hp, stamina, focus, statuses, guard, gentle, strike, physical, special };
}

const guarded = (from: Combatant, guard: Guard): Combatant => afterSpending(from, 'focus', 0, guard);

/** What the best attack of `by` is worth to it, on its next turn. */
function threatOf(rulings: Rulings, by: Combatant, on: Combatant): number {
  if (by.statuses.includes('sleep')) return 0;
  let best = 0;
  for (const weapon of [by.strike, by.physical, by.special]) {
    const dice = weapon ? Math.min(rulings.mostDice, by[weapon.pool] + Number(weapon.pool === 'stamina')) : 0;
    if (!weapon || dice < 1) continue;
    const worth = worthOf(attackOdds(rulings, by, on, { weapon, dice, pull: false })) - dice * PRICE[weapon.pool];
    best = Math.max(best, worth);
  }
  return best;
}

/** The better guard, and what the foe's reply is worth against it. One that must not faint its foe never Clashes. */
export function bestGuard(rulings: Rulings, own: Combatant, foe: Combatant, sparing = false): [Guard, number] {
  const evading = threatOf(rulings, foe, guarded(own, 'evade'));
  const mayClash = !sparing && own.stamina + own.focus > 0;
  const clashing = mayClash ? threatOf(rulings, foe, guarded(own, 'clash')) : evading;
  return clashing < evading ? ['clash', clashing] : ['evade', evading];
}

/** A status is shaken off in about three turns, and is worth little on a foe that is nearly down. */
function worthOfStatus(status: Status, level: number, foe: Combatant): number {
  const worth = { burn: 3, poison: 7, sleep: 6, drain: 5 * drainOf(level) }[status];
  return Math.min(worth, foe.hp / 2);
}

const WEATHER_WORTH = 2;

const actionFor = ({ weapon: { move }, dice, pull }: Attack, guard: Guard): LegamonAction =>
  move === null ? { type: 'strike', dice, pull, guard } : { type: 'useMove', move, dice, guard };

/** Each hp off a foe that is to be caught counts this many times, since it also improves the throw. */
const WEARING_DOWN = 3;

/**
 * `sparing`: the foe is to be worn down for catching, and never fainted.
 * A wild legamon does not save dice or think of the reply, and always evades.
 */
export function bestPlan(arena: Arena, side: SideName, sparing = false): Plan {
  const { almanac, rulings, battle } = arena;
  const legamon = activeOf(battle[side]);
  if (legamon.statuses.includes('sleep')) return { action: { type: 'wait', guard: 'evade' }, worth: 0 };
  const own = combatantOf(arena, side);
  const foe = combatantOf(arena, otherSide(side));
  const wild = side === 'away' && isWild(battle);
  let best: Plan | null = null;

  /** `dice` are spent from the pool, `reply` is the foe as it will then stand, and `survives` the chance that it does. */
  function weigh(
    gain: number,
    pool: Pool,
    dice: number,
    act: (guard: Guard) => LegamonAction,
    reply = foe,
    survives = 1,
  ) {
    const worth = wild ? gain : gain - dice * PRICE[pool];
    if (best && worth <= best.worth) return;
    const after = afterSpending(own, pool, dice);
    const [guard, threat] = wild ? (['evade', 0] as const) : bestGuard(rulings, after, reply, sparing);
    if (!best || worth - survives * threat > best.worth)
      best = { action: act(guard), worth: worth - survives * threat };
  }

  function weighAttacks(weapon: Weapon) {
    for (let dice = Math.min(rulings.mostDice, own[weapon.pool]); dice > 0; dice--) {
      const attack = { weapon, dice, pull: sparing && weapon.move === null };
      const odds = attackOdds(rulings, own, foe, attack);
      if (sparing && odds.faint > 0) continue;
      const { stance } = odds;
      const reply = stance.is === 'clash' ? afterSpending(foe, stance.weapon.pool, stance.dice) : foe;
      weigh(
        worthOf(odds) * (sparing ? WEARING_DOWN : 1),
        weapon.pool,
        dice,
        (guard) => actionFor(attack, guard),
        reply,
        1 - odds.faint,
      );
    }
  }

  for (const weapon of [own.special, own.physical, own.strike]) if (weapon) weighAttacks(weapon);
  for (const move of own.focus > 0 ? usableMoves(legamon) : []) {
    const entry = entryOf(almanac.moves, move);
    const act = (guard: Guard): LegamonAction => ({ type: 'useMove', move, dice: 1, guard });
    if (entry.kind === 'weather' && entry.type === own.strike.element && !battle.field) {
      weigh(WEATHER_WORTH, 'focus', 1, act);
    } else if (entry.kind === 'status' && !foe.statuses.includes(entry.status)) {
      if (sparing && entry.status !== 'sleep') continue;
      weigh(statusChance(rulings, foe) * worthOfStatus(entry.status, legamon.level, foe), 'focus', 1, act);
    }
  }
  for (const pool of ['stamina', 'focus'] as const) {
    if (own[pool] < poolSize(legamon, pool)) weigh(0, pool, -1, (guard) => ({ type: 'breather', pool, guard }));
  }
  if (!best) throw new Error('A legamon can always Strike or take a Breather');
  return best;
}

/** How a legamon of the side would fare against the foe that is out: the ratio of the turns that each would last. */
export function prospectOf(arena: Arena, side: SideName, legamon: Legamon): number {
  const own = combatantOf(arena, side, legamon);
  const foe = combatantOf(arena, otherSide(side), undefined, legamon);
  return (own.hp * paceOf(own)) / (Math.max(1, foe.hp) * paceOf(foe));
}

/** Roughly the damage a turn, over a fight of four turns. */
function paceOf({ strike, physical, special, stamina, focus, statuses }: Combatant): number {
  const move = Math.max(physical?.bonus ?? -Infinity, special?.bonus ?? -Infinity);
  const striking = 3.5 + strike.bonus + 0.4 * Math.min(8, stamina);
  const moving = Math.max(0, 10.5 + move - striking) * Math.min(1, focus / 12);
  return (striking + moving) * (statuses.includes('sleep') ? 0.5 : 1);
}

/** The able legamon with the best prospect. */
export function bestReplacement(arena: Arena, side: SideName): Legamon {
  const [best] = arena.battle[side].team
    .filter(isAble)
    .map((legamon) => ({ legamon, prospect: prospectOf(arena, side, legamon) }))
    .sort((a, b) => b.prospect - a.prospect);
  if (!best) throw new Error('No legamon is able');
  return best.legamon;
}
