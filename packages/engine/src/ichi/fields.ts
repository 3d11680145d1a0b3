// The fields that the commands and orders of Ichi Plains share.
import type { ZodType } from 'zod';
import type { Fields } from '../core/fields.ts';
import { TAGS } from './content/almanac.ts';
import { ITEM_IDS, isItem, type Thing, type Ware } from './items.ts';
import { TEXT_LIMITS } from './month/commands.ts';
import { monthMinutes } from './options.ts';

const ID_LENGTH = 80;

const isWare = (text: string): boolean => isItem(text) || /^curio:./.test(text);
const isThing = (text: string): boolean => isItem(text) || /^(manual|curio):./.test(text);

export function ichiFields(fields: Fields) {
  const { string, int, oneOf, limited } = fields;
  // Ids are looked up in plain objects, where `constructor` would find something.
  const id = string.max(ID_LENGTH).refine((text) => !(text in Object.prototype), 'There is no such id');
  return {
    ...fields,
    id,
    place: int.min(0),
    item: oneOf(ITEM_IDS),
    thing: id.refine(isThing, 'There is no such thing') as ZodType<Thing>,
    ware: id.refine(isWare, 'There is no such item') as ZodType<Ware>,
    tag: oneOf(TAGS),
    minutes: monthMinutes(fields),
    name: limited(TEXT_LIMITS.name),
    title: limited(TEXT_LIMITS.title),
    text: limited(TEXT_LIMITS.text),
  };
}

export type IchiFields = ReturnType<typeof ichiFields>;
