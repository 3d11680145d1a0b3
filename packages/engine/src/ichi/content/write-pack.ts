// Creations as the text of a pack, which `readPack` reads back to the same creations.
import { Document, isScalar, visit } from 'yaml';
import type { Bodies, Creations, MadeKind } from '../creations/creation.ts';
import { almanacWith } from '../creations/flaws.ts';
import { curioId, ITEMS, isItem, type Ware } from '../items.ts';
import { type Almanac, entryOf } from './almanac.ts';
import type { MoveEffect, Trait } from './effects.ts';
import { LIMITS, PACK_BYTES } from './limits.ts';
import type { Effect, Need, Result, Scene } from './lore.ts';
import { SECTIONS } from './pack.ts';
import { TRAITS } from './traits.ts';

interface Writer {
  almanac: Almanac;
  /** The species that another of the pack evolves into. */
  evolved: Set<string | null>;
  picture(id: string | undefined): string | undefined;
  /** The names of the endings of the quest that is being written. */
  endings?: string[];
}

const unlessEmpty = <T>(list: T[]): T[] | undefined => (list.length > 0 ? list : undefined);
const speciesName = ({ almanac }: Writer, id: string): string => entryOf(almanac.species, id).name;
const itemName = ({ almanac }: Writer, item: Ware): string =>
  isItem(item) ? ITEMS[item].name : entryOf(almanac.curios, curioId(item) ?? '').name;

function moveEffect(effect: MoveEffect): unknown {
  if (effect.is === 'payoff') return { payoff: effect.amount, when: effect.when };
  if (effect.is === 'inflict') return { inflict: effect.status };
  if ('stat' in effect) return { [effect.is]: effect.stat, by: effect.amount };
  if ('pool' in effect) return { [effect.is]: effect.pool, by: effect.amount };
  return 'amount' in effect ? { [effect.is]: effect.amount } : effect.is;
}

function trait(own: Trait): unknown {
  const written = ({ name, when, effect }: Trait) => ({ name, when, effect: moveEffect(effect) });
  const isGames = Object.values(TRAITS).some((each) => JSON.stringify(written(each)) === JSON.stringify(written(own)));
  return isGames ? own.name : written(own);
}

function effects(writer: Writer, list: Effect[]): unknown[] | undefined {
  return unlessEmpty(
    list.flatMap((effect): unknown => {
      if (effect.is === 'next' || effect.is === 'ending') return [];
      if (effect.is === 'money') return { money: effect.amount };
      if (effect.is === 'hurt') return { hurt: effect.hp };
      if (effect.is === 'item')
        return { item: itemName(writer, effect.item), count: effect.count > 1 ? effect.count : undefined };
      if (effect.is !== 'battle') return effect.is;
      return { battle: effect.foe, species: effect.species && speciesName(writer, effect.species) };
    }),
  );
}

function need(writer: Writer, needs: Need): unknown {
  if (needs.is === 'item') return { [needs.spend ? 'spend' : 'item']: itemName(writer, needs.item) };
  return needs.is === 'money' ? { money: needs.amount } : needs.is === 'type' ? { type: needs.type } : undefined;
}

function result(writer: Writer, { text, effects: list }: Result): unknown {
  const last = list.at(-1);
  if (!last) return text;
  return {
    text,
    effects: effects(writer, list),
    ending: last.is === 'ending' ? writer.endings?.[last.ending] : undefined,
    next: last.is === 'next' ? scene(writer, last.scene) : undefined,
  };
}

const scene = (writer: Writer, { title, text, picture, approaches }: Scene, setting?: object): object => ({
  title,
  text,
  picture: writer.picture(picture),
  ...setting,
  approaches: approaches.map(({ label, needs, check, success, failure }) => ({
    label,
    needs: needs && need(writer, needs),
    check,
    success: result(writer, success),
    failure: failure && result(writer, failure),
  })),
});

const ENTRIES: { [Kind in MadeKind]: (body: Bodies[Kind], writer: Writer, id: string) => object } = {
  move({ name, about, type, kind, power, effects: list, tags }) {
    // A fourth effect is one that `status` or `kind: weather` implied.
    const implied = list[LIMITS.moveEffects];
    return {
      name,
      about,
      type,
      kind: implied?.is === 'weather' ? 'weather' : kind,
      status: implied?.is === 'inflict' ? implied.status : undefined,
      power: kind === 'status' ? undefined : power,
      effects: unlessEmpty(list.slice(0, LIMITS.moveEffects).map(moveEffect)),
      tags: unlessEmpty(tags),
    };
  },
  species: ({ name, about, stage, evolvesTo, move, picture, starter, ...rest }, writer, id) => ({
    name,
    about,
    ...rest,
    stage: stage > 1 && !writer.evolved.has(id) ? stage : undefined,
    move: entryOf(writer.almanac.moves, move).name,
    trait: rest.trait ? trait(rest.trait) : undefined,
    evolvesTo: evolvesTo ? speciesName(writer, evolvesTo) : undefined,
    starter: starter || undefined,
    picture: writer.picture(picture),
  }),
  item: ({ name, about, picture, tag, use, price, sold = false, found = false }, writer) => ({
    name,
    about,
    picture: writer.picture(picture),
    helps: tag ?? undefined,
    use: use && ('amount' in use ? { [use.is]: use.amount } : use.is),
    price,
    sold,
    found,
  }),
  scene: (body, writer) =>
    scene(writer, body, { kind: body.kind, where: body.where, seasons: body.seasons, plant: body.plant }),
  character: ({ name, about, role, look, picture, line, teaches, scenes }, writer) => ({
    name,
    about,
    role,
    face: look,
    picture: writer.picture(picture),
    line: line || undefined,
    teaches,
    scenes: scenes.map((each) => scene(writer, each)),
  }),
  place: ({ name, about, picture, depths, species, secret, scene: arrival }, writer) => ({
    name,
    about,
    picture: writer.picture(picture),
    depths,
    species: unlessEmpty(species.map((id) => speciesName(writer, id))),
    secret: secret || undefined,
    scene: arrival ? scene(writer, arrival) : undefined,
  }),
  quest: ({ title, text, giver, look, picture, single, months, scene: opening, endings }, writer) => ({
    title,
    text,
    giver,
    face: look,
    picture: writer.picture(picture),
    single,
    months,
    scene: scene({ ...writer, endings: endings.map(({ name }) => name) }, opening),
    endings: endings.map((ending) => ({ ...ending, effects: effects(writer, ending.effects) })),
  }),
};

const ON_ONE_LINE = 'types stats tags lands where seasons effects needs trait use parts'.split(' ');

function yamlOf(data: object): string {
  const document = new Document(data, { aliasDuplicateObjects: false });
  document.commentBefore = ' A content pack for Ichi Plains.';
  visit(document, {
    Pair(_, { key, value }) {
      if (isScalar(key) && ON_ONE_LINE.includes(String(key.value)) && !isScalar(value))
        Object.assign(value as object, { flow: true });
    },
  });
  return document.toString({ lineWidth: 0 });
}

/** `addresses` has the `data:` address of each picture, by id. A picture that it lacks is left out. */
export function writePack(
  name: string,
  creations: Creations,
  base: Almanac,
  addresses: Record<string, string>,
): string {
  const pictureNames = new Map<string, string>();
  const all = Object.entries(creations);
  const writer: Writer = {
    almanac: almanacWith(base, creations),
    evolved: new Set(all.map(([, { kind, body }]) => (kind === 'species' ? body.evolvesTo : null))),
    picture(id) {
      if (id && addresses[id] && !pictureNames.has(id)) pictureNames.set(id, `picture-${pictureNames.size + 1}`);
      return id && pictureNames.get(id);
    },
  };
  const entry = <Kind extends MadeKind>(kind: Kind, body: Bodies[Kind], id: string) => ENTRIES[kind](body, writer, id);
  const lists = Object.entries(SECTIONS).map(([wanted, section]) => {
    const entries = all
      .filter(([, { kind }]) => kind === wanted)
      .map(([id, { kind, body, shown }]) => ({
        ...entry(kind, body, id),
        hidden: shown || kind === 'place' || kind === 'quest' ? undefined : true,
      }));
    return [section, unlessEmpty(entries)];
  });
  const data = { name, ...Object.fromEntries(lists) };
  const listed = [...pictureNames].map(([id, pictureName]) => [pictureName, addresses[id]]);
  const pictures = listed.length > 0 ? Object.fromEntries(listed) : undefined;
  // The indentation of deep branches can take a full desk past the limit, which JSON does not.
  const roomForNames = 64 * listed.length + 16;
  const fits = new TextEncoder().encode(yamlOf(data)).length + roomForNames <= PACK_BYTES;
  return fits ? yamlOf({ ...data, pictures }) : JSON.stringify({ ...data, pictures });
}
