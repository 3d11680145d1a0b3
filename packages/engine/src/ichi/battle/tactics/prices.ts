// What a move's effects are worth, in hp, to the legamon that uses it.
import type { Status } from '../../content/almanac.ts';
import type { BattleStat, MoveEffect } from '../../content/effects.ts';
import { isAble, maxHp } from '../../legamon.ts';
import { type Arena, type Combatant, isProofAgainst, type Weapon } from '../matchup.ts';
import { tollOf } from '../statuses.ts';
import { type Arsenal, type Outlook, totalTurns } from './outlook.ts';

/** The share of blows that land, and what a die that will be thrown is worth. */
const LANDING = 0.85;
const A_DIE = 2.6;
/** A status outlives each round two times in three. */
const LINGERS = 2 / 3;

/** The round in which the effect would come. */
export interface Moment {
  arena: Arena;
  outlook: Outlook;
  weapon: Weapon;
  /** The foe has yet to act. */
  early: boolean;
  /** The hp that the blow takes when it lands. */
  damage: number;
}

const lingering = (chances: number[]): number =>
  chances.reduce((sum, chance, turn) => sum + chance * LINGERS ** turn, 0);

function priceOfStatus({ arena, outlook, weapon, early }: Moment, status: Status): number {
  const { own, foe, foeStands, foeActs } = outlook;
  if (isProofAgainst(arena.battle, own.on, status)) return 0;
  const toll = tollOf(arena.rulings, status, own.by.legamon.level);
  const unguarded = 0.15 * own.pace;
  if (status === 'poison') return (toll + unguarded) * totalTurns(foeStands);
  if (status !== 'sleep') return (status === 'drain' ? 2 : 1) * toll * lingering(foeStands);
  const stands = weapon.kind === 'status' ? 1 : (foeActs[0] ?? 0);
  return stands * (Number(early) * foe.pace + LINGERS * (foe.pace + unguarded));
}

function priceOfStat({ arena, outlook, early }: Moment, of: Combatant, stat: BattleStat, change: number): number {
  const limit = arena.rulings.statLimit;
  const amount = Math.max(-limit, Math.min(limit, of.form[stat] + change)) - of.form[stat];
  const { acts, foeActs, foeStands } = outlook;
  const coming = early ? (foeStands[0] ?? 0) : 0;
  if (of === outlook.own.by) return LANDING * amount * (totalTurns(acts) + (stat === 'defence' ? coming : 0));
  return -LANDING * amount * (stat === 'attack' ? totalTurns(foeActs) + coming : totalTurns(foeStands));
}

/** What weather of a type adds to an average turn. */
function weatherGain({ rulings }: Arena, { weapons }: Arsenal, type: string | undefined): number {
  const suited = weapons.filter(({ element, kind }) => element === type && kind !== 'status');
  const payoffs = suited.flatMap(({ effects }) =>
    effects.map((each) => (each.is === 'payoff' && each.when === 'weather' ? each.amount : 0)),
  );
  return (LANDING * rulings.weatherBonus * suited.length) / weapons.length + 0.5 * Math.max(0, ...payoffs);
}

function priceOfWeather({ arena, outlook: { own, foe, acts, foeActs }, weapon: { element } }: Moment): number {
  const { field } = arena.battle;
  const gain = (arsenal: Arsenal, chances: number[]) =>
    chances.slice(0, arena.rulings.weatherRounds - 1).reduce((sum, chance, turn) => {
      const was = field && field.rounds > turn + 1 ? field.type : undefined;
      return sum + chance * (weatherGain(arena, arsenal, element) - weatherGain(arena, arsenal, was));
    }, 0);
  return gain(own, acts) - gain(foe, foeActs);
}

/** Manners that only shape the blow are in its odds already, and are worth nothing more. */
export function priceOf(moment: Moment, effect: MoveEffect): number {
  const { arena, outlook, early, damage } = moment;
  const { own, foe, acts, foeStands, foeActs, final } = outlook;
  const { by, on } = own;
  const missing = maxHp(by.legamon) - by.legamon.hp + (early ? 0 : foe.pace);
  // Hp matter less to one that is about to fall anyway, or to win.
  const anHp = 0.5 + 0.5 * (acts[0] ?? 0);
  switch (effect.is) {
    case 'raise':
      return priceOfStat(moment, by, effect.stat, effect.amount);
    case 'expose':
      return priceOfStat(moment, by, effect.stat, -effect.amount);
    case 'lower':
      return priceOfStat(moment, on, effect.stat, -effect.amount);
    case 'sap': {
      const dice = Math.min(effect.amount, on.legamon[effect.pool] - (early ? 0 : 1));
      const used = (foe.punch[effect.pool][1] ?? 0) > 0 ? 0.75 : 0.2;
      return Math.max(0, dice) * A_DIE * used * ((early ? foeStands[0] : foeActs[0]) ?? 0);
    }
    case 'regain':
      return effect.amount * A_DIE * (acts[0] ?? 0);
    case 'heal':
      return anHp * Math.min(effect.amount, missing);
    case 'leech':
      return anHp * Math.min(damage / 2, missing);
    case 'recoil':
      return -anHp * Math.min(effect.amount, by.legamon.hp - 1);
    case 'sting':
      return effect.amount * (foeStands[0] ?? 0);
    case 'inflict':
      return priceOfStatus(moment, effect.status);
    case 'trap':
      return on.form.trapped > 0
        ? 0
        : arena.rulings.trapDamage * totalTurns(foeStands.slice(0, arena.rulings.trapRounds));
    case 'weather':
      return priceOfWeather(moment);
    case 'retreat':
      return by.form.trapped === 0 && arena.battle[by.side].team.filter(isAble).length > 1 ? 1.5 * (acts[0] ?? 0) : 0;
    case 'once':
      return final ? -0.5 * (acts[0] ?? 0) : -1.5 * (acts[0] ?? 0);
    case 'first':
    case 'last':
    case 'pierce':
    case 'twice':
    case 'windUp':
    case 'payoff':
      return 0;
  }
}
