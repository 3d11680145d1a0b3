// The Normal and Hard bots, and the handicapped ones: one planner, in different styles.
import type { Random, SeatId } from '@monster-trainer/engine/core';
import {
  type Battle,
  type Build,
  type Game,
  isAble,
  type Play,
  PRINTED,
  sideOf,
  starterOf,
  type Trainer,
} from '@monster-trainer/engine/trainer';
import { bestOf } from '../core/best.ts';
import { surpriseBuild } from './build.ts';
import { playByMeans } from './fight/by-means.ts';
import { bestPlay, type Stakes, THE_WIN_ALONE } from './fight/choose.ts';
import { drawFrom, mixtureOf } from './fight/duel.ts';
import { modelOf } from './fight/position.ts';
import { duelLead, stakesOf } from './plan/battles.ts';
import { Mind } from './plan/mind.ts';
import { goingOn, openingOf } from './plan/option.ts';
import { worthOfMonster } from './plan/outlook.ts';
import { strengthAt } from './plan/raising.ts';
import { HARD, NORMAL, type Style } from './plan/style.ts';
import { type Adviser, adviserOf, botOf } from './policy.ts';

const orders = (items: readonly number[]): number[][] =>
  items.length === 0
    ? [[]]
    : items.flatMap((item) => orders(items.filter((other) => other !== item)).map((rest) => [item, ...rest]));

/** The mean stat of the first foes that a starter meets. */
const FIRST_FOES = 6;

/** Skills, Type and Special are dealt at random, so that the balance report tries them all. The stats suit its manner. */
function build(game: Game, style: Style, seat: SeatId, random: Random): Build {
  const dealt = surpriseBuild(game, seat, random);
  if (!style.keen) return dealt;
  const builds = orders(PRINTED.starterDice).map(([attacking = 0, defending = 0, dashing = 0, health = 0]) => ({
    ...dealt,
    stats: { attacking, defending, dashing, health },
  }));
  return bestOf(builds, (tried) => strengthAt(game.rulings, style.manner, starterOf(tried, ''), FIRST_FOES)).item;
}

function advise(style: Style): Adviser {
  // A Trainer does not change during a battle, so its stakes are worked out once.
  const known = new WeakMap<Trainer, { foe: string; stakes: Stakes }>();
  function stakesIn(game: Game, trainer: Trainer, { kind, home, away }: Battle): Stakes {
    if (kind === 'title') return THE_WIN_ALONE;
    const kept = known.get(trainer);
    if (kept?.foe === away.monster.id) return kept.stakes;
    const stakes = stakesOf(new Mind(game, style, trainer), home.monster, away);
    known.set(trainer, { foe: away.monster.id, stakes });
    return stakes;
  }

  function fight(game: Game, trainer: Trainer, battle: Battle, random: Random): Play {
    const [matchup, position] = modelOf(game.rulings, style.manner, battle, sideOf(battle, trainer.seat));
    if (battle.tell === null) return { type: drawFrom(mixtureOf(matchup, position.stance).own, random) };
    const stakes = stakesIn(game, trainer, battle);
    return style.keen
      ? bestPlay(matchup, position, battle.tell, stakes, random)
      : playByMeans(matchup, position, battle.tell, stakes);
  }

  return adviserOf({
    build: (game, seat, random) => build(game, style, seat, random),
    option: (game, trainer, active) => openingOf(new Mind(game, style, trainer), active),
    goOn: (game, trainer, turn) => goingOn(new Mind(game, style, trainer), turn),
    surplus: ({ rulings }, { team }) => bestOf(team, (monster) => -worthOfMonster(rulings, monster)).item,
    defender(game, trainer, challenger) {
      const mind = new Mind(game, style, trainer);
      return bestOf(trainer.team.filter(isAble), (monster) => duelLead(mind, monster, challenger)).item;
    },
    fight,
  });
}

/** The Normal bot's command, for a seat that owes a decision. */
export const suggest = /* @__PURE__ */ advise(NORMAL);
export const normalBot = /* @__PURE__ */ botOf(suggest);

/** The Hard bot's. */
export const hint = /* @__PURE__ */ advise(HARD);

/** A Hard bot with a handicap, which it knows of when it builds, trains and picks its fights. */
export const handicapped = (handicap: Partial<Style>) => botOf(advise({ ...HARD, ...handicap }));
