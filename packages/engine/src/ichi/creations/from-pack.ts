// What a pack holds, as creations.
import { type Pack, SECTIONS } from '../content/pack.ts';
import type { Creation, Creations, Made, MadeKind } from './creation.ts';
import { relinked } from './links.ts';

const KINDS = Object.keys(SECTIONS) as MadeKind[];

/** A species keeps the id that it has in the pack. */
const ownId = (kind: MadeKind, id: string): string => (kind === 'species' ? id : `${id}-${kind}`);

/** Each comes after all that it names. `idFor` must give every entry an id of its own. */
export function creationsOf(pack: Pack, idFor: (kind: MadeKind, id: string) => string = ownId): Creations {
  const linked = (kind: MadeKind, id: string) => (pack[SECTIONS[kind]]?.[id] ? idFor(kind, id) : id);
  const stageOf = ([, body]: [string, object]) => ('stage' in body ? Number(body.stage) : 0);
  return Object.fromEntries(
    KINDS.flatMap((kind) =>
      Object.entries<Made['body']>(pack[SECTIONS[kind]] ?? {})
        .toSorted((a, b) => stageOf(b) - stageOf(a))
        .map(([id, body]): [string, Creation] => {
          const made = relinked({ kind, body } as Made, (link) => linked(link.kind, link.id));
          const staged = kind === 'place' || kind === 'quest';
          const shown = !staged && !pack.hidden?.[SECTIONS[kind]]?.includes(id);
          return [idFor(kind, id), { ...made, shown, ...(staged && { due: true }) }];
        }),
    ),
  );
}
