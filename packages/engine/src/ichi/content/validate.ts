// Whether content is sound: its shape, and then what one part of it asks of another.
import { type Almanac, type Species, STATS } from './almanac.ts';
import type { Approach, Effect, Encounter, Lore, Result, Scene } from './lore.ts';
import { almanacSchema, loreSchema } from './schemas.ts';

export type Path = readonly PropertyKey[];

export interface Flaw {
  path: Path;
  cause: string;
}

export const under = (path: Path, flaws: Flaw[]): Flaw[] =>
  flaws.map((flaw) => ({ ...flaw, path: [...path, ...flaw.path] }));

const flawIf = (found: unknown, path: Path, cause: string): Flaw[] => (found ? [{ path, cause }] : []);

const FIRST_DICE = 6;

/** Whether its move and its next stage exist is the caller's to say, so that one mistake is not told twice. */
export function speciesFlaws(almanac: Pick<Almanac, 'species' | 'moves'>, species: Species): Flaw[] {
  const { stats, stage, starter, rare, evolvesTo } = species;
  const dice = stats.hd + stats.stamina + stats.fd;
  const due = FIRST_DICE + STATS.length * (stage - 1);
  const move = almanac.moves[species.move];
  const next = evolvesTo === null ? undefined : almanac.species[evolvesTo];
  return [
    flawIf(dice !== due, ['stats'], `these add up to ${dice} dice, and stage ${stage} of a line has ${due}`),
    flawIf(
      move?.kind === 'status' || move?.kind === 'weather',
      ['move'],
      `${move?.name} deals no damage, and a first move must be physical or special`,
    ),
    flawIf(
      next && next.stage !== stage + 1,
      ['evolvesTo'],
      `${next?.name} is stage ${next?.stage} of its line, so it cannot follow stage ${stage}`,
    ),
    flawIf(starter && stage > 1, ['starter'], 'only the first of a line can be a starter'),
    flawIf(starter && rare, ['starter'], 'a rare species cannot be a starter'),
  ].flat();
}

const strands = ({ is }: Effect): boolean => is === 'pit' || is === 'taken';

export const effectsOf = ({ success, failure }: Approach): Effect[] => [
  ...success.effects,
  ...(failure?.effects ?? []),
];

const resultFlaws = ({ effects }: Result): Flaw[] =>
  effects.flatMap((effect, index) =>
    flawIf(
      (effect.is === 'battle' || strands(effect)) && index < effects.length - 1,
      ['effects', index],
      `${effect.is} ends the encounter, so it must be the last effect`,
    ),
  );

const approachFlaws = ({ check, success, failure }: Approach): Flaw[] =>
  [
    flawIf(check && !failure, ['check'], 'a check can be failed, so this approach needs a failure'),
    flawIf(failure && !check, ['failure'], 'this can never happen, since the approach has no check'),
    under(['success'], resultFlaws(success)),
    failure ? under(['failure'], resultFlaws(failure)) : [],
  ].flat();

function sceneFlaws({ approaches }: Scene): Flaw[] {
  const safe = approaches.some((approach) => !approach.needs && !effectsOf(approach).some(strands));
  return [
    ...flawIf(!safe, ['approaches'], 'at least one approach must need nothing and risk neither pit nor taken'),
    ...approaches.flatMap((approach, index) => under(['approaches', index], approachFlaws(approach))),
  ];
}

export function encounterFlaws(encounter: Encounter): Flaw[] {
  const { kind, plant, approaches } = encounter;
  const befriends = approaches.flatMap(effectsOf).some(({ is }) => is === 'friend');
  return [
    flawIf(plant && kind !== 'obstacle' && kind !== 'trap', ['plant'], 'only an obstacle or a trap can be a plant'),
    flawIf(befriends, ['approaches'], 'only a recurring character can become a friend'),
    sceneFlaws(encounter),
  ].flat();
}

const each = <T>(name: string, table: Record<string, T>, flawsOf: (entry: T) => Flaw[]): Flaw[] =>
  Object.entries(table).flatMap(([id, entry]) => under([name, id], flawsOf(entry)));

export function validate(almanac: Almanac, lore: Lore): Flaw[] {
  const issues = [almanacSchema.safeParse(almanac), loreSchema.safeParse(lore)].flatMap(
    ({ error }) => error?.issues ?? [],
  );
  if (issues.length > 0) return issues.map(({ path, message }) => ({ path, cause: message }));
  return [
    ...each('species', almanac.species, (species) => [
      ...flawIf(!almanac.moves[species.move], ['move'], 'there is no such move'),
      ...flawIf(species.evolvesTo && !almanac.species[species.evolvesTo], ['evolvesTo'], 'there is no such species'),
      ...speciesFlaws(almanac, species),
    ]),
    ...each('encounters', lore.encounters, encounterFlaws),
    ...each('characters', lore.characters, ({ scenes }) =>
      scenes.flatMap((scene, index) => under(['scenes', index], sceneFlaws(scene))),
    ),
  ];
}
