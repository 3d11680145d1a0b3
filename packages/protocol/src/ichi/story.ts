// The story of Ichi Plains as schema: the feud, closures, races and works.
import {
  type Backer,
  type Change,
  type Chapter,
  type Closure,
  FACTIONS,
  type Feud,
  type Giver,
  MAGNATE_SIDES,
  type Magnate,
  type Named,
  type Race,
  type Story,
  type Verdict,
  type Work,
} from '@monster-trainer/engine/ichi';
import { dictionary, flag, list, nullable, number, record, text, uniform, word } from '../table/schema/mirror.ts';

const passage = { title: text, text };
const name = { seat: nullable(text), name: text };
const named = record<Named>('Named', name);
const changes = list(record<Change>('Change', { is: word(), site: text }));

const chapter = record<Chapter>('Chapter', {
  ...passage,
  site: text,
  until: number,
  own: uniform('OwnSway', FACTIONS, number),
  favourite: word(),
  stakes: uniform('Stakes', FACTIONS, changes),
});

const feud = record<Feud>('Feud', {
  ...passage,
  magnates: uniform(
    'Magnates',
    MAGNATE_SIDES,
    record<Magnate>('Magnate', { name: text, surname: text, look: number, wants: text }),
  ),
  deeds: word(),
  length: number,
  chapter: nullable(chapter),
  past: list(record<Verdict>('Verdict', { ...passage, winner: word(), heroes: list(named), changes, month: number })),
  backers: dictionary(
    record<Backer>('Backer', {
      side: nullable(word()),
      sway: number,
      deeds: number,
      reached: flag,
      heard: list(word()),
    }),
  ),
  truth: nullable(record<NonNullable<Feud['truth']>>('Truth', { ...passage, teller: named })),
});

const race = record<Race>('Race', {
  digger: text,
  look: number,
  patron: word(),
  depth: number,
  winners: list(named),
  result: nullable(word()),
});

const work = record<Work>('Work', {
  kind: word(),
  site: text,
  givers: list(record<Giver>('Giver', { ...name, amount: number })),
  built: nullable(number),
});

export const story = record<Story>('Story', {
  feud: nullable(feud),
  closures: dictionary(record<Closure>('Closure', { cause: word(), until: number })),
  races: dictionary(race),
  works: dictionary(work),
  charts: dictionary(record<Story['charts'][string]>('Chart', { by: list(named) })),
});
