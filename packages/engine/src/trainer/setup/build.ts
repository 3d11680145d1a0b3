// Building a Trainer and a starter, and placing the counter.
import type { Range } from '../../core/choice.ts';
import { placesOf } from '../../core/map.ts';
import type { SeatId } from '../../core/ruleset.ts';
import { type Game, monsterOf, SKILLS, type Trainer, trainersOf } from '../game.ts';
import { LOOKS, type Monster, SPECIALS, STATS, TYPES, UNTRIED } from '../monster.ts';
import type { Rule } from '../move.ts';
import { PRINTED, TEXT_LIMITS } from '../rulings.ts';
import { type Build, STARTER_STATS } from './commands.ts';
import { monsterName } from './names.ts';

const text = (max: number): Range => ({ kind: 'text', max, required: false });

const lore = (descriptors: readonly string[], description: string): Range => ({
  kind: 'fields',
  fields: Object.fromEntries([
    ...descriptors.map((key) => [key, text(TEXT_LIMITS.descriptor)]),
    [description, text(TEXT_LIMITS.description)],
  ]),
});

export function starterOf(build: Build, id: string): Monster {
  const { attacking, defending, dashing, health } = build.stats;
  const { monsterType: type, special, look, parts } = build;
  const stats = {
    attacking,
    defending,
    dashing,
    health,
    wildness: PRINTED.starterWildness,
    special: PRINTED.starterSpecial,
  };
  const name = build.name || monsterName({ type, look, stats });
  const starter = { id, name, type, special, look, base: null, stats, health, ...UNTRIED, lore: build.monsterLore };
  return parts ? { ...starter, parts } : starter;
}

/** A latecomer starts level with the lowest player, but never as Champion. */
function startingRank(game: Game): number {
  const ranks = trainersOf(game).map((trainer) => trainer.rank);
  return ranks.length === 0 ? PRINTED.startingRank : Math.min(...ranks, game.options.champion - 1);
}

/** Going first is worth part of a turn. A latecomer is made up to by Rank instead. */
const marksForWaiting = ({ rulings, options, order, round }: Game, seat: SeatId): number =>
  options.pace === 'inTurn' && round === 0 ? order.indexOf(seat) * rulings.marksPerPlace : 0;

export function startingTrainer(game: Game, seat: SeatId, command: Build): Trainer {
  const rank = startingRank(game);
  const marks = (rank - PRINTED.startingRank) * game.rulings.latecomerMarksPerRank + marksForWaiting(game, seat);
  const starter = { ...starterOf(command, `${seat}.0`), marks };
  return {
    seat,
    skills: command.skills,
    lore: command.trainerLore,
    rank,
    coins: game.rulings.startingCoins,
    place: command.place,
    team: [starter],
    pennants: [],
    legs: [],
    turnRound: 0,
    defendedRound: 0,
    met: 1,
    offered: 0,
  };
}

export const build: Rule<Build> = {
  offer(game, seat) {
    if (game.trainers[seat]) return [];
    const places = placesOf(game.map);
    return [
      {
        command: {
          type: 'build',
          skills: { urban: 5, country: 3, training: 7 },
          trainerLore: { urban: '', country: '', training: '', about: '' },
          monsterType: 'flying',
          special: 'stunning',
          stats: { attacking: 9, defending: 7, health: 5, dashing: 3 },
          look: 0,
          name: '',
          monsterLore: {
            attacking: '',
            defending: '',
            dashing: '',
            health: '',
            wildness: '',
            special: '',
            description: '',
          },
          place: Math.min(...places),
        },
        ranges: {
          skills: { kind: 'assign', keys: SKILLS, values: PRINTED.skillDice },
          trainerLore: lore(SKILLS, 'about'),
          monsterType: { kind: 'oneOf', values: TYPES },
          special: { kind: 'oneOf', values: SPECIALS },
          stats: { kind: 'assign', keys: STARTER_STATS, values: PRINTED.starterDice },
          look: { kind: 'integer', min: 0, max: LOOKS - 1 },
          name: text(TEXT_LIMITS.name),
          monsterLore: lore(STATS, 'description'),
          place: { kind: 'oneOf', values: places },
        },
      },
    ];
  },

  resolve(move, seat, command) {
    const { game } = move;
    const trainer = startingTrainer(game, seat, command);
    const { rank } = trainer;
    move.set('trainers', seat, trainer);
    move.tell({ type: 'built', seat, name: monsterOf(trainer, `${seat}.0`).name, place: command.place });
    if (rank > PRINTED.startingRank) move.tell({ type: 'rankRose', seat, rank, round: game.round });
  },
};
