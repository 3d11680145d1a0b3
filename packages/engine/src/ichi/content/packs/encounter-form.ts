// An encounter as it is written in a pack.
import type { z } from 'zod';
import { SEASONS } from '../../calendar.ts';
import { ITEM_IDS, ITEMS } from '../../items.ts';
import { LANDS, TAGS, TYPES } from '../almanac.ts';
import { LIMITS } from '../limits.ts';
import { type Approach, type Effect, ENCOUNTER_KINDS, type Encounter, type Need, type Result } from '../lore.ts';
import { battle, FOES, hurt, item, money, PLAIN_EFFECTS } from '../scene.ts';
import { either, flag, fold, formByKey, isKeyed, keys, listOf, named, oneOf, setOf, whole, words } from './fields.ts';

const itemName = named(new Map(ITEM_IDS.map((id) => [fold(ITEMS[id].name), id])), 'an item that shops sell');

// Only a recurring character can become a friend, and a pack has none.
const plainEffect = oneOf(PLAIN_EFFECTS.filter((is) => is !== 'friend')).transform((is): Effect => ({ is }));

const EFFECTS: Record<string, z.ZodType<Effect>> = {
  money: keys({ money: whole(-LIMITS.money, LIMITS.money) }).transform((form) => money(form.money)),
  hurt: keys({ hurt: whole(1, LIMITS.hurt) }).transform((form) => hurt(form.hurt)),
  item: keys({ item: itemName, count: whole(1, LIMITS.count).optional() }).transform((form) =>
    item(form.item, form.count),
  ),
  battle: keys({ battle: oneOf(FOES) }).transform((form) => battle(form.battle)),
};

const EFFECT_HINT = 'write an effect like injury, {money: -100}, {hurt: 3}, {item: Rope} or {battle: wild}';

const effect = either((written) =>
  typeof written === 'string' && !Object.hasOwn(EFFECTS, fold(written))
    ? plainEffect
    : (formByKey(EFFECTS, written) ?? EFFECT_HINT),
);

const NEEDS: Record<string, z.ZodType<Need>> = {
  money: keys({ money: whole(1, LIMITS.money) }).transform((form): Need => ({ is: 'money', amount: form.money })),
  item: keys({ item: itemName }).transform((form): Need => ({ is: 'item', item: form.item, spend: false })),
  spend: keys({ spend: itemName }).transform((form): Need => ({ is: 'item', item: form.spend, spend: true })),
  type: keys({ type: oneOf(TYPES) }).transform((form): Need => ({ is: 'type', type: form.type })),
};

const need = either(
  (written) =>
    formByKey(NEEDS, written) ?? 'write a need like {money: 100}, {item: Rope}, {spend: Kebble} or {type: fire}',
);

const text = words(LIMITS.text);
const fullResult = keys({ text, effects: listOf(effect, 0, LIMITS.effects).default(() => []) });
const bareResult = text.transform((told): Result => ({ text: told, effects: [] }));
const result = either<Result>((written) => (isKeyed(written) ? fullResult : bareResult));

const approach = keys({
  label: words(LIMITS.title),
  needs: need.optional(),
  check: oneOf(TAGS).optional(),
  success: result,
  failure: result.optional(),
}).transform(
  ({ label, needs, check, success, failure }): Approach => ({
    label,
    ...(needs && { needs }),
    ...(check && { check }),
    success,
    ...(failure && { failure }),
  }),
);

export const encounterForm = keys({
  title: words(LIMITS.title),
  text,
  kind: oneOf(ENCOUNTER_KINDS).default('obstacle'),
  where: setOf(oneOf([...LANDS, 'ruin']), 1, LANDS.length + 1).default(() => [...LANDS]),
  seasons: setOf(oneOf(SEASONS), 1, SEASONS.length).optional(),
  plant: flag.optional(),
  approaches: listOf(approach, 1, LIMITS.approaches),
}).transform(
  ({ seasons, plant, ...rest }): Encounter => ({ ...rest, ...(seasons && { seasons }), ...(plant && { plant }) }),
);
