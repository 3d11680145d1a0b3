// The end of a battle, once both sides only trade Attacks. What one side deals does not depend on what it has taken,
// so the two Healths are followed apart, and the result is exact without a table of every pair.
import {
  actionOdds,
  afterDamage,
  attackPools,
  type Battle,
  chanceToObey,
  extraDamage,
  oddsOf,
  type Rulings,
  type Side,
} from '@monster-trainer/engine/trainer';
import { remembered } from './remembered.ts';

/** The chance of being at each Health. Entry 0 is unused: what faints leaves the list. */
export type Health = number[];

export interface Attack {
  obeys: number;
  /** The chance of a hit, and of each margin from 1 up, once the Monster has obeyed. */
  win: number;
  margins: readonly number[];
}

/** A race stops once this little of it is undecided. */
const NEGLIGIBLE = 0.002;

export function certainly(points: number): Health {
  const health = new Array<number>(points + 1).fill(0);
  health[points] = 1;
  return health;
}

const attacksOf = /* @__PURE__ */ remembered((rulings, battle): Record<Side, Attack> => {
  const attack = (side: Side) => {
    const { win, margins } = oddsOf(attackPools(rulings, battle, side));
    return { obeys: chanceToObey(battle, side), win, margins };
  };
  return { home: attack('home'), away: attack('away') };
});

export const attackOf = (rulings: Rulings, battle: Battle, side: Side): Attack => attacksOf(rulings, battle)[side];

/** Makes one Attack on `health`, in place, or a Capture where `captures` has one. Returns the chance that it ended. */
export function wound(health: Health, { obeys, win, margins }: Attack, extra: number, captures?: number[]): number {
  let ended = 0;
  for (let points = 1; points < health.length; points++) {
    const chance = health[points] ?? 0;
    if (chance === 0) continue;
    const capture = captures?.[points] ?? 0;
    let lost = chance * (capture || obeys * win);
    health[points] = chance - lost;
    for (let index = 0, left = points - 1 - extra; !capture && left > 0 && index < margins.length; index++, left--) {
      const survived = chance * obeys * (margins[index] ?? 0);
      health[left] = (health[left] ?? 0) + survived;
      lost -= survived;
    }
    ended += lost;
  }
  return ended;
}

/** The chance of a Capture, if that is likelier than the share of its Health an Attack would take. Otherwise 0. */
export function captureInstead(rulings: Rulings, battle: Battle, { obeys, margins }: Attack): number {
  const { health } = battle.away.monster;
  const extra = extraDamage(rulings, battle);
  const share = margins.reduce((sum, chance, index) => sum + chance * Math.min(1, (index + 1 + extra) / health), 0);
  const { chance } = actionOdds(rulings, battle, 'home', 'capture');
  return chance > obeys * share ? chance : 0;
}

const capturesOf = /* @__PURE__ */ remembered((rulings, battle): number[] => {
  const attack = attackOf(rulings, battle, 'home');
  const { health, stats } = battle.away.monster;
  return Array.from({ length: stats.health + 1 }, (_, points) =>
    points === 0 ? 0 : captureInstead(rulings, afterDamage(battle, 'home', health - points), attack),
  );
});

/** The Health at or below which the away side only tries to Escape. */
function fleesAt(rulings: Rulings, { kind, home, away }: Battle): number {
  const provoked = home.monster.special === 'provoking' && away.suffered > 0;
  return kind === 'wild' && !provoked ? Math.floor(away.monster.stats.health / rulings.fleeHealthDivisor) : 0;
}

/** The home side's chance of winning the race from these Healths. */
export function race(rulings: Rulings, battle: Battle, healths: Record<Side, Health>): number {
  const own = attackOf(rulings, battle, 'home');
  const foe = attackOf(rulings, battle, 'away');
  const captures = battle.kind === 'wild' ? capturesOf(rulings, battle) : undefined;
  const fleeHealth = fleesAt(rulings, battle);
  const escapes = fleeHealth > 0 ? actionOdds(rulings, battle, 'away', 'escape').chance : 0;
  const home = [...healths.home];
  const fighting = [...healths.away];
  // A fleeing Monster deals no more damage, so these chances include the home side having lasted until it fled.
  const fleeing = new Array<number>(fleeHealth + 1).fill(0);
  let { round, next } = battle;
  let won = 0;
  let homeStands = 1;
  let awayFights = 1;
  while (round <= rulings.lastBattleRound) {
    let awayFlees = 0;
    for (let points = 1; points <= fleeHealth && points < fighting.length; points++) {
      const turned = fighting[points] ?? 0;
      const chance = ((fleeing[points] ?? 0) + turned * homeStands) * (next === 'away' ? 1 - escapes : 1);
      fighting[points] = 0;
      fleeing[points] = chance;
      awayFights -= turned;
      awayFlees += chance;
    }
    if (homeStands * awayFights + awayFlees < NEGLIGIBLE) break;
    const extra = round >= rulings.fierceRound ? rulings.fierceDamage : 0;
    if (next === 'home') {
      const ended = wound(fighting, own, extra, captures);
      awayFights -= ended;
      won += homeStands * ended + wound(fleeing, own, extra, captures);
    } else homeStands -= wound(home, foe, extra);
    next = next === 'home' ? 'away' : 'home';
    if (next === battle.first) round++;
  }
  return won;
}
