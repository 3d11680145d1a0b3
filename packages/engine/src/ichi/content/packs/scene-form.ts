// A scene as it is written in a pack, with the scenes that it branches into.
import { z } from 'zod';
import type { Ware } from '../../items.ts';
import { TAGS, TYPES } from '../almanac.ts';
import { LIMITS } from '../limits.ts';
import type { Approach, Effect, Need, Result, Scene } from '../lore.ts';
import { FOES, hurt, money, PLAIN_EFFECTS } from '../scene.ts';
import { either, fold, formByKey, given, isKeyed, keys, listOf, named, oneOf, whole, words } from './fields.ts';
import type { PictureForm } from './pictures.ts';

/** What a pack's entries may name. */
export interface Names {
  item: z.ZodType<Ware>;
  species: z.ZodType<string>;
  picture: PictureForm;
}

const EFFECT_HINT = 'write an effect like injury, {money: -100}, {hurt: 3}, {item: Rope} or {battle: wild}';
const NEED_HINT = 'write a need like {money: 100}, {item: Rope}, {spend: Kebble} or {type: fire}';

/** Only a recurring character can become a friend. */
export function effectsForm({ item, species }: Names, befriends = false) {
  const plain = oneOf(PLAIN_EFFECTS.filter((is) => befriends || is !== 'friend')).transform((is): Effect => ({ is }));
  const keyed: Record<string, z.ZodType<Effect>> = {
    money: keys({ money: whole(-LIMITS.money, LIMITS.money) }).transform((form) => money(form.money)),
    hurt: keys({ hurt: whole(1, LIMITS.hurt) }).transform((form) => hurt(form.hurt)),
    item: keys({ item, count: whole(1, LIMITS.count).default(1) }).transform((form) => ({ is: 'item', ...form })),
    battle: keys({ battle: oneOf(FOES), species: species.optional() }).transform(({ battle, species }) =>
      given({ is: 'battle', foe: battle, species }),
    ),
  };
  const effect = either((written) =>
    typeof written === 'string' && !Object.hasOwn(keyed, fold(written))
      ? plain
      : (formByKey(keyed, written) ?? EFFECT_HINT),
  );
  return listOf(effect, 0, LIMITS.effects).default(() => []);
}

function needForm({ item }: Names) {
  const keyed: Record<string, z.ZodType<Need>> = {
    money: keys({ money: whole(1, LIMITS.money) }).transform((form) => ({ is: 'money', amount: form.money })),
    item: keys({ item }).transform((form) => ({ is: 'item', item: form.item, spend: false })),
    spend: keys({ spend: item }).transform((form) => ({ is: 'item', item: form.spend, spend: true })),
    type: keys({ type: oneOf(TYPES) }).transform((form) => ({ is: 'type', type: form.type })),
  };
  return either((written) => formByKey(keyed, written) ?? NEED_HINT);
}

/** `endings` gives the index of each of a quest's, by its folded name. */
export function sceneForm(names: Names, { befriends = false, endings = new Map<string, number>() } = {}) {
  const text = words(LIMITS.text);
  const fullResult = keys({
    text,
    effects: effectsForm(names, befriends),
    next: z.lazy(() => scene).optional(),
    ending: named(endings, 'an ending of this quest').optional(),
  }).transform(
    ({ text, effects, next, ending }): Result => ({
      text,
      effects: [
        ...effects,
        ...(ending === undefined ? [] : [{ is: 'ending', ending } as const]),
        ...(next ? [{ is: 'next', scene: next } as const] : []),
      ],
    }),
  );
  const bareResult = text.transform((told): Result => ({ text: told, effects: [] }));
  const result = either<Result>((written) => (isKeyed(written) ? fullResult : bareResult));
  const approach: z.ZodType<Approach> = keys({
    label: words(LIMITS.title),
    needs: needForm(names).optional(),
    check: oneOf(TAGS).optional(),
    success: result,
    failure: result.optional(),
  }).transform(given);
  const fields = {
    title: words(LIMITS.title),
    text,
    picture: names.picture,
    approaches: listOf(approach, 1, LIMITS.approaches),
  };
  const scene: z.ZodType<Scene> = keys(fields).transform(given);
  return { fields, scene };
}
