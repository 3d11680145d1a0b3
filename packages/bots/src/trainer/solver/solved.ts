// The solvers of the latest battles, kept so that a battle is solved once and not before every action.
import type { Battle, Fighter, Rulings } from '@monster-trainer/engine/trainer';
import { Solver, type Stakes } from './solver.ts';

const KEPT = 64;
const solvers = new Map<string, Solver>();

const fighterKey = ({ training, monster: { type, special, base, stats: s } }: Fighter): string =>
  `${training} ${type} ${special} ${base} ${s.attacking} ${s.defending} ${s.dashing} ${s.health} ${s.wildness} ${s.special}`;

const rulingsKey = (r: Rulings): string =>
  `${r.advantageDice} ${r.specialBonus} ${r.rivalsEnrage} ${r.fierceRound} ${r.fierceDamage} ${r.lastBattleRound} ${r.captureDicePerHealth} ${r.fleeHealthDivisor}`;

export function solverFor(rulings: Rulings, battle: Battle, stakes: Stakes, horizon: number): Solver {
  const { kind, home, away } = battle;
  const key = `${rulingsKey(rulings)} ${kind} ${fighterKey(home)} ${fighterKey(away)} ${stakes.health} ${stakes.capture} ${horizon}`;
  const known = solvers.get(key);
  const solver = known?.covers(battle) ? known : new Solver(rulings, battle, stakes, horizon);
  solvers.delete(key);
  solvers.set(key, solver);
  if (solvers.size > KEPT) solvers.delete(solvers.keys().next().value ?? key);
  return solver;
}

/** A bot's horizon moves on by this many rounds at a time, so that it solves a long battle only a few times. */
const STRIDE = 5;
const LEAST_AHEAD = 2;

/** For a bot, which fights many battles: it follows the next few rounds, and each Special attack's mean result. */
export function quickSolverFor(rulings: Rulings, battle: Battle, stakes: Stakes): Solver {
  const horizon = Math.ceil(battle.round / STRIDE) * STRIDE + LEAST_AHEAD;
  return solverFor(rulings, battle, stakes, Math.min(rulings.lastBattleRound, horizon));
}
