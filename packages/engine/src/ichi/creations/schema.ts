// The shape of a creation. Its scenes may do only what an author can choose, and nothing of the storylines'.
import { z } from 'zod';
import { faceField } from '../../core/faces.ts';
import { FIELDS } from '../../core/fields.ts';
import { SEASONS } from '../calendar.ts';
import { LANDS } from '../content/almanac.ts';
import { LIMITS } from '../content/limits.ts';
import { type Effect, ENCOUNTER_KINDS, type Scene } from '../content/lore.ts';
import { FOES, PLAIN_EFFECTS } from '../content/scene.ts';
import * as field from '../content/schemas.ts';
import { isItem, type Ware } from '../items.ts';
import { type Bodies, MADE_ROLES, type MadeKind } from './creation.ts';

const { about, distinct, name, picture, tag, text, title, type, whole } = field;

const face = faceField(FIELDS);
const item = z.custom<Ware>((id) => typeof id === 'string' && (isItem(id) || /^curio:./.test(id)), 'choose an item');

const effect: z.ZodType<Effect> = z.discriminatedUnion('is', [
  z.strictObject({ is: z.enum(PLAIN_EFFECTS) }),
  z.strictObject({ is: z.literal('next'), scene: z.lazy(() => scene) }),
  z.strictObject({ is: z.literal('ending'), ending: whole(0, LIMITS.endings - 1) }),
  z.strictObject({ is: z.literal('hurt'), hp: whole(1, LIMITS.hurt) }),
  z.strictObject({ is: z.literal('money'), amount: whole(-LIMITS.money, LIMITS.money) }),
  z.strictObject({ is: z.literal('item'), item, count: whole(1, LIMITS.count) }),
  z.strictObject({ is: z.literal('battle'), foe: z.enum(FOES), species: z.string().optional() }),
]);

const need = z.discriminatedUnion('is', [
  z.strictObject({ is: z.literal('money'), amount: whole(1, LIMITS.money) }),
  z.strictObject({ is: z.literal('item'), item, spend: z.boolean() }),
  z.strictObject({ is: z.literal('type'), type }),
]);

/** What it leads to is one more. */
const result = z.strictObject({ text, effects: z.array(effect).max(LIMITS.effects + 1) });

const approach = z.strictObject({
  label: title,
  needs: need.optional(),
  check: tag.optional(),
  success: result,
  failure: result.optional(),
});

const SCENE = { title, text, picture, approaches: z.array(approach).min(1).max(LIMITS.approaches) };
const scene: z.ZodType<Scene> = z.strictObject(SCENE);

const ending = z.strictObject({ name: title, text, won: z.boolean(), effects: z.array(effect).max(LIMITS.effects) });

export const BODY_SCHEMAS: { [Kind in MadeKind]: z.ZodType<Bodies[Kind]> } = {
  place: z.strictObject({
    name,
    about,
    picture,
    depths: whole(1, LIMITS.depths),
    species: distinct(z.string(), 0).max(LIMITS.natives),
    secret: field.words(LIMITS.text, 0),
    scene: scene.nullable(),
  }),
  character: z.strictObject({
    name: title,
    role: z.enum(MADE_ROLES),
    about,
    look: face,
    picture,
    scenes: z.array(scene).min(1).max(LIMITS.meetings),
    line: field.words(LIMITS.about, 0),
    teaches: tag.optional(),
  }),
  species: field.species,
  move: field.move,
  item: field.curio,
  scene: z.strictObject({
    ...SCENE,
    kind: z.enum(ENCOUNTER_KINDS),
    where: distinct(z.enum([...LANDS, 'ruin'])),
    seasons: distinct(z.enum(SEASONS)).optional(),
    plant: z.boolean().optional(),
  }),
  quest: z.strictObject({
    title,
    text,
    giver: title,
    look: face,
    picture,
    single: z.boolean(),
    months: whole(1, LIMITS.months),
    scene,
    endings: z.array(ending).min(1).max(LIMITS.endings),
  }),
};

/** What a form's author is told of a field. */
export function wordIssue(issue: z.core.$ZodRawIssue): string | undefined {
  if (issue.code !== 'too_small' && issue.code !== 'too_big') return undefined;
  const bound = issue.code === 'too_small' ? `at least ${issue.minimum}` : `at most ${issue.maximum}`;
  if (issue.origin === 'string') return 'this is blank';
  return issue.origin === 'array' ? `this needs ${bound}` : `this must be ${bound}`;
}
