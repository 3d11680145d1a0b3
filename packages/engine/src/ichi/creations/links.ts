// What a creation refers to: the species, moves and items that it names by id, and its pictures.
import { copyOf } from '../../core/draft.ts';
import type { Effect, Scene } from '../content/lore.ts';
import { effectsOf } from '../content/lore-flaws.ts';
import type { Path } from '../content/lore-paths.ts';
import { curioId, type Ware } from '../items.ts';
import type { Made } from './creation.ts';

export interface Link {
  kind: 'species' | 'move' | 'item';
  id: string;
  path: Path;
}

type Placed = [scene: Scene, path: Path];

function branchesOf([scene, path]: Placed): Placed[] {
  const further = scene.approaches.flatMap((approach, at) =>
    (['success', 'failure'] as const).flatMap((outcome) =>
      (approach[outcome]?.effects ?? []).flatMap((effect, index) =>
        effect.is === 'next'
          ? branchesOf([effect.scene, [...path, 'approaches', at, outcome, 'effects', index, 'scene']])
          : [],
      ),
    ),
  );
  return [[scene, path], ...further];
}

function openingsOf({ kind, body }: Made): Placed[] {
  if (kind === 'scene') return [[body, []]];
  if (kind === 'character') return body.scenes.map((scene, at) => [scene, ['scenes', at]]);
  return (kind === 'place' || kind === 'quest') && body.scene ? [[body.scene, ['scene']]] : [];
}

/** Every scene in it with its path, each before those that it leads to. */
export const scenesOf = (made: Made): Placed[] => openingsOf(made).flatMap(branchesOf);

export const effectsInScenes = (made: Made): Effect[] =>
  scenesOf(made).flatMap(([{ approaches }]) => approaches.flatMap(effectsOf));

/** Replaces each id in `made`, in place. */
function rewrite(made: Made, idFor: (link: Link) => string): void {
  function rewriteWare(holder: { item: Ware }, path: Path): void {
    const id = curioId(holder.item);
    if (id !== null) holder.item = `curio:${idFor({ kind: 'item', id, path: [...path, 'item'] })}`;
  }

  function rewriteEffects(effects: Effect[], holder: Path): void {
    effects.forEach((effect, index) => {
      const path = [...holder, 'effects', index];
      if (effect.is === 'item') rewriteWare(effect, path);
      if (effect.is === 'battle' && effect.species)
        effect.species = idFor({ kind: 'species', id: effect.species, path: [...path, 'species'] });
    });
  }

  for (const [{ approaches }, scene] of scenesOf(made)) {
    approaches.forEach(({ needs, success, failure }, at) => {
      const path = [...scene, 'approaches', at];
      if (needs?.is === 'item') rewriteWare(needs, [...path, 'needs']);
      rewriteEffects(success.effects, [...path, 'success']);
      rewriteEffects(failure?.effects ?? [], [...path, 'failure']);
    });
  }
  const { kind, body } = made;
  if (kind === 'quest')
    for (const [at, { effects }] of body.endings.entries()) rewriteEffects(effects, ['endings', at]);
  if (kind === 'place')
    body.species = body.species.map((id, at) => idFor({ kind: 'species', id, path: ['species', at] }));
  if (kind === 'species') {
    body.move = idFor({ kind: 'move', id: body.move, path: ['move'] });
    body.evolvesTo &&= idFor({ kind: 'species', id: body.evolvesTo, path: ['evolvesTo'] });
  }
}

export function relinked<Whole extends Made>(made: Whole, idFor: (link: Link) => string): Whole {
  const copy = copyOf(made);
  rewrite(copy, idFor);
  return copy;
}

export function linksOf(made: Made): Link[] {
  const links: Link[] = [];
  relinked(made, (link) => {
    links.push(link);
    return link.id;
  });
  return links;
}

/** Whatever in it may have a picture. */
const picturedIn = (made: Made): { picture?: string }[] => [
  ...new Set([...(made.kind === 'move' ? [] : [made.body]), ...scenesOf(made).map(([scene]) => scene)]),
];

export const picturesOf = (made: Made): string[] => picturedIn(made).flatMap(({ picture }) => picture ?? []);
