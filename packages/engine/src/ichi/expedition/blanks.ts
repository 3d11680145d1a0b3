// The blanks in the lore's prose, such as `{place}`, and the checks that a scene calls for.
import type { Tag } from '../content/almanac.ts';
import type { Effect, Result, Scene } from '../content/lore.ts';

type Words = Record<string, string>;

/** In one pass, so that a name which looks like a blank stays as it was typed. */
export const fill = (text: string, words: Words): string =>
  text.replace(/\{(\w+)\}/g, (blank, word: string) => (Object.hasOwn(words, word) ? (words[word] ?? blank) : blank));

export function fillScene({ title, text, approaches }: Scene, words: Words): Scene {
  const effect = (each: Effect): Effect =>
    each.is === 'next' ? { ...each, scene: fillScene(each.scene, words) } : each;
  const result = (each: Result): Result => ({ text: fill(each.text, words), effects: each.effects.map(effect) });
  return {
    title: fill(title, words),
    text: fill(text, words),
    approaches: approaches.map(({ label, success, failure, ...rest }) => ({
      ...rest,
      label: fill(label, words),
      success: result(success),
      ...(failure && { failure: result(failure) }),
    })),
  };
}

export const tagsOf = (...scenes: Scene[]): Tag[] => [
  ...new Set(scenes.flatMap(({ approaches }) => approaches.flatMap(({ check }) => check ?? []))),
];
