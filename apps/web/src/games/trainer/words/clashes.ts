// A round's odds as a table: each thing that the enemy may do, against each of the player's moves.
import {
  type Battle,
  type BattleAction,
  type ClashOdds,
  clashOdds,
  guardFatigue,
  likelyMoves,
  movesOf,
  otherSide,
  type Play,
  type Rulings,
  rivalMove,
  type Side,
} from '@monster-trainer/engine/trainer';
import { average, percent } from '../../../ui/text.ts';
import { explainPool, MOVE_NAMES, specialEffectWords } from './terms.ts';

/** A row of the table. */
export interface Threat {
  /** Null for a read, which is whatever beats the player's move. */
  move: BattleAction | null;
  /** Null for a friend, whose choice is not a matter of dice. */
  chance: number | null;
  against(own: BattleAction): BattleAction;
}

const FACES = [1, 2, 3, 4, 5, 6];

const certain = (move: BattleAction, chance: number | null): Threat => ({ move, chance, against: () => move });

/** The faces of a rival's die that do the same against every move are one row. The tell's comes first. */
function rivalThreats(rulings: Rulings, battle: Battle, tell: BattleAction): Threat[] {
  const rows = new Map<string, Threat & { chance: number }>();
  for (const face of FACES) {
    const against = (own: BattleAction) => rivalMove(rulings, tell, battle.home.monster.fame, own, face).move;
    const moves = movesOf(battle, 'home').map(against);
    const chance = (rows.get(moves.join())?.chance ?? 0) + 1 / FACES.length;
    rows.set(moves.join(), { move: new Set(moves).size === 1 ? against('attack') : null, chance, against });
  }
  const order = ({ move }: Threat) => (move === tell ? 0 : move ? 1 : 2);
  return [...rows.values()].sort((a, b) => order(a) - order(b));
}

export function threatsTo(rulings: Rulings, battle: Battle, side: Side): Threat[] {
  const { tell, kind } = battle;
  if (tell === null) return likelyMoves(rulings, battle, side, 'attack').map(({ move }) => certain(move, null));
  return kind === 'wild' ? [certain(tell, 1)] : rivalThreats(rulings, battle, tell);
}

export const threatName = ({ move }: Threat): string => (move ? MOVE_NAMES[move] : 'A read');

/** A knockout less likely than this is left to the mean damage. */
const NOTABLE = 0.1;
/** Fewer dice than this, on average, would be shown as none. */
const SLIGHT = 0.05;

/** A cell of the table. */
export interface Clash {
  verdict: ClashOdds['verdict'];
  /** That the move works. Blank if it cannot, or beside a knockout. */
  chance: string;
  deal: string;
  take: string;
  /** All of it in words, with the dice. */
  sentence: string;
}

const VERDICTS: Record<ClashOdds['verdict'], string> = { beats: 'Beats', beaten: 'Loses to', even: 'Even with' };

export function clashOf(rulings: Rulings, battle: Battle, side: Side, play: Play, threat: Threat): Clash {
  const theirs = threat.against(play.type);
  const odds = clashOdds(rulings, battle, side, play, theirs);
  const { verdict, chance, dealt, taken, dice, theirDice, knockout, knockedOut } = odds;
  const [own, against] = odds.pools.map(explainPool);
  const [special, theirSpecial] = [battle[side], battle[otherSide(side)]].map(({ monster }) => monster.special);
  const sapped = special && dice >= SLIGHT && specialEffectWords(special, Number(average(dice)));
  const suffered = theirSpecial && theirDice >= SLIGHT && specialEffectWords(theirSpecial, Number(average(theirDice)));
  const tires = play.type === 'guard' && theirs !== 'attack' ? guardFatigue(rulings, battle, side) : 0;
  const facts = [
    own && (against ? `${own} against ${against}` : own),
    chance > 0 && `${percent(chance)} to work`,
    `deals ${average(dealt)}${sapped ? ` and ${sapped}` : ''}`,
    `takes ${average(taken)}${suffered ? ` and ${suffered}` : ''}`,
    tires > 0 && `tires, for −${tires}d Defending`,
    knockout > 0 && `${percent(knockout)} to knock it out`,
    knockedOut > 0 && `${percent(knockedOut)} to faint`,
  ];
  const brief = (fall: number, change: string | false | undefined, damage: number) =>
    fall >= NOTABLE ? `KO\u00a0${percent(fall)}` : change ? (change.split(' ')[0] ?? '') : average(damage);
  return {
    verdict,
    // A knockout needs the room, and matters more.
    chance: chance > 0 && Math.max(knockout, knockedOut) < NOTABLE ? percent(chance) : '',
    deal: tires > 0 ? 'tires' : brief(knockout, sapped, dealt),
    take: brief(knockedOut, suffered, taken),
    sentence: `${VERDICTS[verdict]} ${threat.move ? '' : 'a read, which is '}${MOVE_NAMES[theirs]}: ${facts.filter(Boolean).join('; ')}.`,
  };
}
