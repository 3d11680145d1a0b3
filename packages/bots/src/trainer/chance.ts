// The chance of winning a battle, as players are shown it: the share of many trial battles that the Hard bot wins.
import { pick, type Random, type SeatId, seededRandom } from '@monster-trainer/engine/core';
import {
  type Battle,
  type BattleAction,
  damageTaken,
  type Fighter,
  type Find,
  findFighter,
  type Game,
  newBattle,
  type Play,
  playerFighter,
  type Rulings,
  rivalMove,
  tellTable,
  trainerOf,
  withFighter,
} from '@monster-trainer/engine/trainer';
import { bestPlay, obeys, THE_WIN_ALONE } from './fight/choose.ts';
import { drawFrom, type Mixture, mixtureOf } from './fight/duel.ts';
import type { Matchup, Stance } from './fight/matchup.ts';
import { type Ending, eachOutcome, type Position } from './fight/outcomes.ts';
import { modelOf } from './fight/position.ts';

/** Enough for a standard error under two points, and few enough for a phone to weigh every find of a journey. */
const TRIALS = 800;
/** Rarer outcomes than this are passed over, and count as a round in which nothing happens. */
const NEGLIGIBLE = 0.00005;

type Drawn = Position & { ending: Ending };

function drawOutcome(matchup: Matchup, from: Position, play: Play, met: BattleAction, random: Random): Drawn {
  const made = !play.wild || random() < obeys(matchup, from.stance);
  const extra = play.wild ? from.stance.own.wildness : 0;
  let drawn: Drawn = { ...from, ending: null };
  let left = random();
  eachOutcome(
    matchup,
    from,
    made ? play.type : null,
    extra,
    met,
    NEGLIGIBLE,
    (chance, stance, health, foeHealth, ending) => {
      if (left >= 0 && left < chance) drawn = { stance, health, foeHealth, ending };
      left -= chance;
    },
  );
  return drawn;
}

function remembered<Key, Value>(known: Map<Key, Value>, key: Key, make: () => Value): Value {
  const value = known.get(key) ?? make();
  known.set(key, value);
  return value;
}

/** Both sides' moves for a round. The same position always has the same answer, so it is worked out once. */
function chooser(rulings: Rulings, battle: Battle, matchup: Matchup, random: Random) {
  const mixtures = new Map<Stance, Mixture>();
  const plays = new Map<Stance, Map<string, Play>>();
  const tables = new Map<number, BattleAction[]>();
  const tellAt = (health: number) =>
    remembered(tables, health, () =>
      tellTable(rulings, withFighter(battle, 'away', { monster: { ...matchup.foe, health } })),
    );
  return (position: Position, shown: BattleAction | null): [Play, BattleAction] => {
    const { stance, health, foeHealth } = position;
    if (matchup.kind === 'duel') {
      const { own, foe } = remembered(mixtures, stance, () => mixtureOf(matchup, stance));
      return [{ type: drawFrom(own, random) }, drawFrom(foe, random)];
    }
    const tell = shown ?? pick(random, tellAt(foeHealth));
    const known = remembered(plays, stance, () => new Map<string, Play>());
    const play = remembered(known, `${health} ${foeHealth} ${tell}`, () =>
      bestPlay(matchup, position, tell, THE_WIN_ALONE, random),
    );
    if (matchup.kind === 'wild') return [play, tell];
    return [play, rivalMove(rulings, tell, matchup.own.fame, play.type, Math.ceil(6 * (1 - random()))).move];
  };
}

/** The home side's chance from where the battle stands, if it plays to win. An Escape or an undecided battle is no win. */
export function chanceToWin(rulings: Rulings, battle: Battle, trials = TRIALS): number {
  if (battle.home.monster.health === 0) return 0;
  if (battle.away.monster.health === 0) return 1;
  const random = seededRandom(0);
  const [matchup, start] = modelOf(rulings, 'best', battle, 'home');
  const choose = chooser(rulings, battle, matchup, random);
  const isDuel = battle.kind === 'duel';
  const wins = (): boolean => {
    let position = start;
    for (let round = battle.round; round <= (isDuel ? rulings.duelRounds : rulings.lastBattleRound); round++) {
      const [play, met] = choose(position, round === battle.round ? battle.tell : null);
      const drawn = drawOutcome(matchup, position, play, met, random);
      if (drawn.ending || drawn.health === 0 || drawn.foeHealth === 0)
        return drawn.ending === 'caught' || drawn.foeHealth === 0;
      position = drawn;
    }
    const dealt = damageTaken(battle.away) + start.foeHealth - position.foeHealth;
    return isDuel && dealt > damageTaken(battle.home) + start.health - position.health;
  };
  let won = 0;
  for (let trial = 0; trial < trials; trial++) if (wins()) won++;
  return won / trials;
}

/** The home side's chance, before the first tell. */
export const chanceBetween = (rulings: Rulings, home: Fighter, away: Fighter): number =>
  chanceToWin(rulings, newBattle(home.seat ?? '', 0, home, away));

/** The chance that one of a seat's Monsters, with its present wounds, defeats or catches a find. */
export const chanceAgainst = (
  game: Game,
  seat: SeatId,
  monsterId: string,
  find: Pick<Find, 'monster' | 'rival'>,
): number => chanceBetween(game.rulings, playerFighter(trainerOf(game, seat), monsterId), findFighter(find));
