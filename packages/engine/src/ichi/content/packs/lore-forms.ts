// An encounter, a character, a place and a quest, as they are written in a pack.
import type { z } from 'zod';
import { faceOf, LAST_FACE } from '../../../core/faces.ts';
import { SEASONS } from '../../calendar.ts';
import { MADE_ROLES, type MadePlace, type Quest } from '../../creations/creation.ts';
import { LANDS, TAGS } from '../almanac.ts';
import { LIMITS } from '../limits.ts';
import { type Character, ENCOUNTER_KINDS, type Encounter } from '../lore.ts';
import {
  either,
  flag,
  fold,
  given,
  HIDDEN,
  isKeyed,
  keys,
  listOf,
  oneOf,
  setOf,
  textAt,
  whole,
  words,
} from './fields.ts';
import { effectsForm, type Names, sceneForm } from './scene-form.ts';

const face = whole(0, LAST_FACE).optional();

export const encounterForm = (names: Names): z.ZodType<Encounter> =>
  keys({
    ...sceneForm(names).fields,
    kind: oneOf(ENCOUNTER_KINDS).default('obstacle'),
    where: setOf(oneOf([...LANDS, 'ruin']), 1, LANDS.length + 1).default(() => [...LANDS]),
    seasons: setOf(oneOf(SEASONS), 1, SEASONS.length).optional(),
    plant: flag.optional(),
    ...HIDDEN,
  }).transform(({ plant, hidden: _, ...rest }) => given({ ...rest, plant: plant || undefined }));

export const characterForm = (names: Names): z.ZodType<Character> =>
  keys({
    name: words(LIMITS.title),
    about: words(LIMITS.about),
    role: oneOf(MADE_ROLES).default('wanderer'),
    face,
    picture: names.picture,
    line: words(LIMITS.about).default(''),
    teaches: oneOf(TAGS).optional(),
    scenes: listOf(sceneForm(names, { befriends: true }).scene, 1, LIMITS.meetings),
    ...HIDDEN,
  }).transform(({ face, hidden: _, ...rest }) => given({ ...rest, look: faceOf({ name: rest.name, face }) }));

export const placeForm = (names: Names): z.ZodType<MadePlace> =>
  keys({
    name: words(LIMITS.name),
    about: words(LIMITS.about),
    picture: names.picture,
    depths: whole(1, LIMITS.depths).default(3),
    species: setOf(names.species, 0, LIMITS.natives).default(() => []),
    secret: words(LIMITS.text).default(''),
    scene: sceneForm(names).scene.optional(),
  }).transform(({ scene = null, ...rest }) => given({ ...rest, scene }));

/** Names are taken as written, so that an ending with a mistake in it can still be led to. */
function endingsIn(quest: unknown): Map<string, number> {
  const written = isKeyed(quest) ? [quest.endings].flat().slice(0, LIMITS.entries) : [];
  return new Map(written.map((ending, at): [string, number] => [fold(textAt(ending, 'name') ?? ''), at]));
}

export function questForm(names: Names): z.ZodType<Quest> {
  const ending = keys({
    name: words(LIMITS.title),
    text: words(LIMITS.text),
    won: flag.default(true),
    effects: effectsForm(names),
  });
  return either((written) =>
    keys({
      title: words(LIMITS.title),
      text: words(LIMITS.text),
      giver: words(LIMITS.title),
      face,
      picture: names.picture,
      single: flag.default(false),
      months: whole(1, LIMITS.months).default(3),
      scene: sceneForm(names, { endings: endingsIn(written) }).scene,
      endings: listOf(ending, 1, LIMITS.endings),
    }).transform(({ face, ...rest }) => given({ ...rest, look: faceOf({ name: rest.giver, face }) })),
  );
}
