// Weighing a legamon's actions against what the foe is likely to do, in hp, from the battle alone and with no dice.
import { isAimedAtFoe, POOLS, type Pool } from '../../content/effects.ts';
import { poolSize } from '../../legamon.ts';
import { type Blow, clashOdds, evadedOdds, goesBefore, type Landing, meets, NO_LANDING } from '../attack-odds.ts';
import type { Guard, LegamonAction, SideName } from '../battle.ts';
import { type Arena, type Combatant, facing, onlyWinds, traitEffects } from '../matchup.ts';
import { comingAt, guardOf } from '../reading.ts';
import { type Arsenal, burst, type Outlook, outlookOf, roughDamage } from './outlook.ts';
import { priceOf } from './prices.ts';

export interface Wits {
  /** It counts what its dice would do later, and what the foe will do to it. */
  thinks: boolean;
  clashes: boolean;
  /** The foe is to be worn down for catching, and never fainted. */
  sparing?: boolean;
}

export interface Weighed {
  action: LegamonAction;
  /** The hp that it expects to gain on the foe by this round. */
  worth: number;
}

/** What a faint is worth beyond its hp, and what the effects of a foe's move are taken to be worth. */
const FAINT = 5;
const THEIR_EFFECTS = 1.5;
/** How far the turns to come are trusted, and what being the faster in them counts for. Both were fitted to mirror matches. */
const LATER = 0.75;
const SPEED = 1.3;
/** Each hp off a foe that is to be caught counts this many times, since it also improves the throw. */
const WEARING_DOWN = 3;

/** An attack that the foe may make. */
export interface Threat {
  blow: Blow;
  guard: Guard;
  chance: number;
  odds: Landing;
}

export const harmIn = ({ hit, damage, faint }: Landing): number => damage + FAINT * faint + THEIR_EFFECTS * hit;

const threatOf = (arena: Arena, blow: Blow, guard: Guard, chance: number): Threat => ({
  blow,
  guard,
  chance,
  odds: onlyWinds(blow.weapon, blow.by.form) ? NO_LANDING : evadedOdds(arena, blow),
});

/** What it has shown, or else its hardest attack from each pool, the harder being the likelier. */
export function threatsOf(arena: Arena, { by, on, weapons }: Arsenal): Threat[] {
  const { intent } = arena.battle[by.side];
  if (intent) {
    const blow = comingAt(arena, on.side, on);
    return blow ? [threatOf(arena, blow, guardOf(intent), 1)] : [];
  }
  if (by.legamon.statuses.includes('sleep')) return [];
  const likely = POOLS.flatMap((pool) => {
    const dice = Math.min(arena.rulings.mostDice, by.legamon[pool]);
    let best: { blow: Blow; damage: number } | null = null;
    for (const weapon of weapons) {
      if (weapon.pool !== pool || dice < 1 || onlyWinds(weapon, by.form)) continue;
      const damage = roughDamage(arena, weapon, on, dice);
      if (damage > (best?.damage ?? 0)) best = { blow: { by, on, weapon, dice, pull: false }, damage };
    }
    return best ?? [];
  });
  const weight = ({ damage }: { damage: number }) => Math.exp(damage / 1.2);
  const total = likely.reduce((sum, each) => sum + weight(each), 0);
  return likely.map((each) => threatOf(arena, each.blow, 'evade', weight(each) / total));
}

/** What a legamon has to go on with these pools: the blows that it can make, and those that it can evade. */
function reserve({ rulings }: Arena, { own, foe, acts }: Outlook, pool: Pool, spent: number, idle = 0): number {
  const { legamon } = own.by;
  const stamina = legamon.stamina - (pool === 'stamina' ? spent : 0);
  const focus = legamon.focus - (pool === 'focus' ? spent : 0);
  const next = (left: number, of: Pool) =>
    Math.min(left + 1, poolSize(legamon, of), of === 'stamina' ? rulings.bestDodge : rulings.bestEvade);
  const evading = (foe.pace / 10) * (0.5 * next(stamina, 'stamina') + 0.25 * next(focus, 'focus'));
  return burst(own, stamina, focus, acts, idle) + evading * (acts[0] ?? 0);
}

/** What it is worth to be the faster next round with so much stamina left, when either may then be one blow from fainting. */
function speed({ own, foe, acts, foeStands }: Outlook, threats: Threat[], stamina: number): number {
  const next = ({ legamon }: Combatant, left: number) => Math.min(left + 1, poolSize(legamon, 'stamina'));
  const closing = ([now = 0, then = 0]: number[]) => now - then;
  const stake = foe.pace * closing(foeStands) * (acts[0] ?? 0) + own.pace * closing(acts);
  let faster = 0;
  for (const { blow, chance } of threats) {
    const left = foe.by.legamon.stamina - (blow.weapon.pool === 'stamina' ? blow.dice : 0);
    faster += (chance * (1 + Math.sign(next(own.by, stamina) - next(foe.by, left)))) / 2;
  }
  return SPEED * stake * faster;
}

/** What a blow that lands sets off in the foe's trait, and so costs its maker. */
function backlash(arena: Arena, { on, weapon }: Blow): number {
  if (weapon.kind === 'status') return 0;
  const provoked = traitEffects(arena, on.side, on.legamon, weapon.kind === 'physical' ? 'struck' : 'blasted');
  return provoked.reduce((sum, { effect }) => sum + ('amount' in effect ? effect.amount : 2), 0);
}

/** Every action that the legamon may take, each under its better guard. */
export function weighActions(
  arena: Arena,
  side: SideName,
  wits: Wits,
  outlook = outlookOf(arena, ...facing(arena, side)),
): Weighed[] {
  const { by, on, weapons } = outlook.own;
  const { legamon } = by;
  if (legamon.statuses.includes('sleep')) return [{ action: { type: 'wait' }, worth: 0 }];
  const threats = wits.thinks ? threatsOf(arena, outlook.foe) : [];
  const unanswered = threats.reduce((sum, { chance, odds }) => sum + chance * harmIn(odds), 0);
  const inHand = (pool: Pool, spent: number, idle = 0) =>
    reserve(arena, outlook, pool, spent, idle) +
    speed(outlook, threats, legamon.stamina - (pool === 'stamina' ? spent : 0));
  const unspent = inHand('focus', 0);
  const costOf = (pool: Pool, dice: number, idle = 0) =>
    wits.thinks || idle > 0 ? LATER * (unspent - inHand(pool, dice, idle)) : 0;
  const weighed: Weighed[] = [];

  function gainOf(blow: Blow, { hit, damage, faint }: Landing, early: boolean): number {
    const { weapon } = blow;
    const moment = { arena, outlook, weapon, early, damage: hit > 0 ? damage / hit : 0 };
    let gain = damage * (wits.sparing ? WEARING_DOWN : 1) + FAINT * faint;
    for (const effect of weapon.effects) {
      const sure = weapon.kind === 'status' && !isAimedAtFoe(effect);
      gain += (sure ? 1 : hit) * priceOf(moment, effect);
    }
    return wits.thinks ? gain - (hit - faint) * backlash(arena, blow) : gain;
  }

  function worthOf(blow: Blow, odds: Landing, guard: Guard): number {
    if (threats.length === 0) return gainOf(blow, odds, arena.battle.first === side);
    let worth = 0;
    for (const threat of threats) {
      const early = goesBefore(arena, blow, threat.blow);
      const harm = harmIn(threat.odds);
      let net: number;
      if (onlyWinds(blow.weapon, by.form)) net = (1 - threat.odds.faint) * gainOf(blow, odds, true) - harm;
      else if (early ? meets(blow, threat.blow, threat.guard) : meets(threat.blow, blow, guard)) {
        const theirs = clashOdds(threat.blow, blow.dice, !early);
        net = gainOf(blow, clashOdds(blow, threat.blow.dice, early), false) - harmIn(theirs);
      } else if (early) net = gainOf(blow, odds, true) - (1 - odds.faint) * harm;
      else net = (1 - threat.odds.faint) * gainOf(blow, odds, false) - harm;
      worth += threat.chance * net;
    }
    return worth;
  }

  for (const weapon of weapons) {
    const { move, pool, kind, effects } = weapon;
    const lingers = effects.some((each) => each.is === 'trap' || (each.is === 'inflict' && each.status !== 'sleep'));
    if (wits.sparing && lingers) continue;
    const most = Math.min(kind === 'status' ? 1 : arena.rulings.mostDice, legamon[pool]);
    for (let dice = most; dice >= (wits.thinks ? 1 : Math.max(1, most)); dice--) {
      const pull = wits.sparing === true && move === null;
      const blow = { by, on, weapon, dice, pull };
      const odds = evadedOdds(arena, blow);
      if (wits.sparing && odds.faint > 0) continue;
      const evading = worthOf(blow, odds, 'evade');
      const mayMeet =
        wits.clashes &&
        threats.some((threat) => !goesBefore(arena, blow, threat.blow) && meets(threat.blow, blow, 'clash'));
      const clashing = mayMeet ? worthOf(blow, odds, 'clash') : evading;
      const guard = clashing > evading ? 'clash' : 'evade';
      const cost = costOf(pool, dice, Number(onlyWinds(weapon, by.form))) * (outlook.final ? 1 - odds.faint : 1);
      weighed.push({
        action: move === null ? { type: 'strike', dice, pull, guard } : { type: 'useMove', move, dice, guard },
        worth: Math.max(evading, clashing) - cost,
      });
    }
  }
  for (const pool of POOLS) {
    const dice = Math.min(arena.rulings.breatherDice, poolSize(legamon, pool) - legamon[pool]);
    if (dice > 0) weighed.push({ action: { type: 'breather', pool }, worth: -costOf(pool, -dice) - unanswered });
  }
  return weighed;
}

export function bestOfAll<Each extends { worth: number }>(weighed: Each[]): Each {
  const best = weighed.reduce<Each | undefined>(
    (most, each) => (most && most.worth >= each.worth ? most : each),
    undefined,
  );
  if (!best) throw new Error('A legamon can always Strike or take a Breather');
  return best;
}
