// Building a Trainer: what a player sends, and what is told of it.
import type { Declared } from '../../core/fields.ts';
import { lookParts } from '../../core/looks.ts';
import type { SeatId } from '../../core/ruleset.ts';
import type { TrainerFields } from '../fields.ts';
import { SKILLS } from '../game.ts';
import { SPECIALS, STATS, TYPES } from '../monster.ts';

export const STARTER_STATS = ['attacking', 'defending', 'health', 'dashing'] as const;

export const buildCommand = ({ command, object, record, oneOf, int, typed }: TrainerFields) =>
  command('build', {
    skills: record(oneOf(SKILLS), int),
    trainerLore: record(oneOf([...SKILLS, 'about']), typed),
    monsterType: oneOf(TYPES),
    special: oneOf(SPECIALS),
    stats: record(oneOf(STARTER_STATS), int),
    look: int,
    parts: lookParts({ object, oneOf }).optional(),
    /** Blank for a generated name. */
    name: typed,
    monsterLore: record(oneOf([...STATS, 'description']), typed),
    place: int,
  });

export type Build = Declared<typeof buildCommand>;

export type SetupEvent = { type: 'dealt' } | { type: 'built'; seat: SeatId; name: string; place: number };
