// The creations of the example pack, by name, and a campaign whose referee has made them.
import { readFileSync } from 'node:fs';
import { readPack } from '../content/read-pack.ts';
import { type Made, nameOfMade } from '../creations/creation.ts';
import { creationsOf } from '../creations/from-pack.ts';
import type { Frontier } from './frontier.ts';

export const SINKHOLE = readFileSync(new URL('../../../../../docs/examples/sinkhole.yaml', import.meta.url), 'utf8');

export function packIn(text: string) {
  const read = readPack(Buffer.from(text));
  if ('problems' in read) throw new Error(read.problems.join('\n'));
  return read;
}

export const MADE = creationsOf(packIn(SINKHOLE).pack, (kind, id) => `made-${kind}${id.slice('pack-'.length)}`);
export const NAMES = Object.values(MADE).map(nameOfMade);

/** A creation of the example, with some of its fields changed. */
export const changed = (id: string, changes: object = {}) =>
  ({ kind: MADE[id]?.kind, body: { ...MADE[id]?.body, ...changes } }) as Made;

export function withAllMade(table: Frontier): Frontier {
  for (const id of Object.keys(MADE)) table.order({ type: 'make', id, made: changed(id) });
  return table;
}
