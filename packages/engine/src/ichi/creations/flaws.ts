// Whether a creation can be played, beside the game's own content and the other creations.
import type { Almanac } from '../content/almanac.ts';
import { LIMITS } from '../content/limits.ts';
import type { Effect } from '../content/lore.ts';
import { sceneFlaws } from '../content/lore-flaws.ts';
import { type Flaw, flawIf, type Path, under } from '../content/lore-paths.ts';
import { fold } from '../content/packs/fields.ts';
import { speciesFlaws } from '../content/species-flaws.ts';
import { moveFlaws } from '../content/workings.ts';
import { ITEMS } from '../items.ts';
import { bodiesOf, type Made, nameOfMade, type Quest } from './creation.ts';
import { effectsInScenes, linksOf, scenesOf } from './links.ts';
import { BODY_SCHEMAS, wordIssue } from './schema.ts';

/** The almanac as it would be with every creation in it. */
export const almanacWith = (almanac: Almanac, creations: Record<string, Made>): Almanac => ({
  ...almanac,
  species: { ...almanac.species, ...bodiesOf(creations, 'species') },
  moves: { ...almanac.moves, ...bodiesOf(creations, 'move') },
  curios: { ...almanac.curios, ...bodiesOf(creations, 'item') },
});

export const TABLES = { species: 'species', move: 'moves', item: 'curios' } as const;

/** An ending's effects come when the day is over, so they can neither start nor prolong anything. */
export const ENDING_EFFECTS: Effect['is'][] = [
  'helped',
  'overcome',
  'remnant',
  'money',
  'item',
  'manual',
  'rumour',
  'bond',
  'heal',
  'injury',
  'hurt',
  'poison',
  'loseItem',
];

function effectFlaws(made: Made, effect: Effect, path: Path): Flaw[] {
  const endings = made.kind === 'quest' ? made.body.endings.length : 0;
  const isWild = effect.is === 'battle' && (effect.foe === 'wild' || effect.foe === 'angry');
  return [
    flawIf(effect.is === 'friend' && made.kind !== 'character', path, 'only a character can become a friend'),
    flawIf(effect.is === 'ending' && effect.ending >= endings, path, 'there is no such ending'),
    flawIf(effect.is === 'battle' && effect.species && !isWild, path, 'only a wild or angry battle names a species'),
  ].flat();
}

function storyFlaws(made: Made): Flaw[] {
  const scenes = scenesOf(made);
  const depthOf = (path: Path) => path.filter((step) => step === 'approaches').length + 1;
  return [
    ...flawIf(scenes.length > LIMITS.scenes, [], `this has ${scenes.length} scenes, and the most is ${LIMITS.scenes}`),
    ...scenes.flatMap(([scene, path]) => [
      // The flaws of an opening scene include those of its branches.
      ...(depthOf(path) === 1 ? under(path, sceneFlaws(scene)) : []),
      ...flawIf(
        depthOf(path) === LIMITS.branchDepth + 1,
        path,
        `a branch is at most ${LIMITS.branchDepth} scenes long`,
      ),
      ...scene.approaches.flatMap((approach, at) =>
        (['success', 'failure'] as const).flatMap((outcome) =>
          (approach[outcome]?.effects ?? []).flatMap((effect, index) =>
            effectFlaws(made, effect, [...path, 'approaches', at, outcome, 'effects', index]),
          ),
        ),
      ),
    ]),
  ];
}

function endingFlaws(quest: Quest): Flaw[] {
  const reached = effectsInScenes({ kind: 'quest', body: quest }).flatMap((each) =>
    each.is === 'ending' ? each.ending : [],
  );
  const names = quest.endings.map(({ name }) => fold(name));
  return quest.endings.flatMap(({ effects }, at) =>
    under(
      ['endings', at],
      [
        flawIf(!reached.includes(at), [], 'no approach leads to this ending'),
        flawIf(names[at] && names.indexOf(names[at]) < at, ['name'], 'another ending has this name'),
        effects.flatMap(({ is }, index) =>
          flawIf(!ENDING_EFFECTS.includes(is), ['effects', index], `${is} has no place in an ending`),
        ),
      ].flat(),
    ),
  );
}

function kindFlaws({ kind, body }: Made, almanac: Almanac): Flaw[] {
  switch (kind) {
    case 'species':
      return speciesFlaws(almanac, body);
    case 'move':
      return moveFlaws(body);
    case 'character':
      return flawIf(body.role !== 'wanderer' && !body.line, ['line'], `a ${body.role} needs something to say on duty`);
    case 'item':
      return flawIf(body.sold && !body.price, ['price'], 'an item that shops sell needs a price');
    case 'scene':
      return flawIf(
        body.plant && body.kind !== 'obstacle' && body.kind !== 'trap',
        ['plant'],
        'only an obstacle or a trap can be a plant',
      );
    case 'quest':
      return endingFlaws(body);
    default:
      return [];
  }
}

/** What is wrong with a creation whose shape is right. `almanac` has every creation in it. */
export const playFlaws = (made: Made, almanac: Almanac): Flaw[] => [...kindFlaws(made, almanac), ...storyFlaws(made)];

export const shapeFlaws = ({ kind, body }: Made): Flaw[] =>
  (BODY_SCHEMAS[kind].safeParse(body, { error: wordIssue }).error?.issues ?? []).map(({ path, message }) => ({
    path,
    cause: message,
  }));

/** A pack refers to these by name, so each name must stand for one thing. */
function nameFlaws(id: string, made: Made, almanac: Almanac): Flaw[] {
  if (made.kind !== 'species' && made.kind !== 'move' && made.kind !== 'item') return [];
  const others = Object.entries<{ name: string }>({
    ...(made.kind === 'item' && ITEMS),
    ...almanac[TABLES[made.kind]],
  });
  const name = fold(made.body.name);
  const taken = others.some(([other, entry]) => other !== id && fold(entry.name) === name);
  return flawIf(taken, ['name'], `another ${made.kind} has this name`);
}

/** What it would break in the species that start with it or evolve into it. */
function knockOnFlaws(id: string, creations: Record<string, Made>, almanac: Almanac): Flaw[] {
  return Object.entries(bodiesOf(creations, 'species'))
    .filter(([other, { move, evolvesTo }]) => other !== id && (move === id || evolvesTo === id))
    .flatMap(([, species]) =>
      speciesFlaws(almanac, species).map(({ cause }) => ({
        path: [],
        cause: `${species.name} depends on it: ${cause}`,
      })),
    );
}

export const bytesOf = (value: object): number => new TextEncoder().encode(JSON.stringify(value)).length;

/** What is wrong with giving `made`, whose shape is right, this id among the creations. */
export function madeFlaws(id: string, made: Made, base: Almanac, creations: Record<string, Made>): Flaw[] {
  const almanac = almanacWith(base, { ...creations, [id]: made });
  const missing = linksOf(made).filter((link) => !Object.hasOwn(almanac[TABLES[link.kind]], link.id));
  return [
    nameFlaws(id, made, almanac),
    missing.map(({ kind, path }) => ({ path, cause: `there is no such ${kind}` })),
    playFlaws(made, almanac),
    knockOnFlaws(id, creations, almanac),
    flawIf(
      bytesOf(made) > LIMITS.madeBytes,
      [],
      `${nameOfMade(made)} is over ${LIMITS.madeBytes / 1024} KB: shorten it, or make two of it`,
    ),
  ].flat();
}
