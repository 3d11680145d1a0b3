// The creations, and their drafts. Each opens in the editor.
import {
  type Almanac,
  type Creation,
  MADE_KINDS,
  type Made,
  type MadeKind,
  nameOfMade,
} from '@monster-trainer/engine/ichi';
import { almanacWith, fold, linksOf } from '@monster-trainer/engine/ichi/packs';
import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { uploadUrl } from '../../../../art/uploads.ts';
import { Button } from '../../../../ui/Button.tsx';
import { Confirm } from '../../../../ui/Confirm.tsx';
import { useLastingDraft } from '../../../../ui/draft.ts';
import { TextField } from '../../../../ui/fields.tsx';
import { Icon } from '../../../../ui/Icon.tsx';
import { listOf, named } from '../../../../ui/text.ts';
import { toast } from '../../../../ui/toasts.tsx';
import { Face } from '../../art/Face.tsx';
import { Glyph } from '../../art/Glyph.tsx';
import { LegamonPicture } from '../../art/LegamonPicture.tsx';
import { Blank } from '../papers/parts.tsx';
import { blankOf, newId } from './blanks.ts';
import type { Collection } from './collection.ts';
import { Editor } from './Editor.tsx';
import { KINDS } from './words.ts';
import './workshop.css';

const PAGE = 12;

interface Drafts {
  open: string | null;
  /** What has been typed and not saved, the latest last. */
  unsaved: Record<string, Made>;
}

const NO_DRAFTS: Drafts = { open: null, unsaved: {} };

export const useDrafts = () =>
  useLastingDraft('creations', NO_DRAFTS, (stored) => Object(stored) === stored && 'unsaved' in Object(stored));

function Thumb({ id, made: { kind, body }, almanac }: { id: string; made: Made; almanac: Almanac }) {
  if ('picture' in body && body.picture) return <img class="workshop-thumb" src={uploadUrl(body.picture)} alt="" />;
  if (kind === 'species') return <LegamonPicture almanac={almanac} species={id} class="workshop-thumb" />;
  if (kind === 'character' || kind === 'quest') return <Face look={body.look} class="workshop-thumb" />;
  return (
    <span class="workshop-thumb">
      {kind === 'move' ? <Glyph name={`type:${body.type}`} /> : <Icon name={KINDS[kind].icon} />}
    </span>
  );
}

interface CatalogueProps {
  collection: Collection;
  /** What stands in place of an empty list. */
  empty: string;
  /** A saved creation's standing, and what else can be done with it. */
  tagOf?(id: string, creation: Creation): ComponentChildren;
  actions?(id: string, creation: Creation): ComponentChildren;
  /** Above and below the list, and not while a form is open. */
  header?: ComponentChildren;
  children?: ComponentChildren;
}

export function Catalogue({ collection, empty, tagOf, actions, header, children }: CatalogueProps) {
  const { creations, base } = collection;
  const [{ open, unsaved }, setDrafts] = useDrafts();
  const [search, setSearch] = useState('');
  const [listed, setListed] = useState(PAGE);
  const [saved, setSaved] = useState<string | null>(null);
  const all: Record<string, Made> = { ...creations, ...unsaved };

  const edit = (id: string, made?: Made) =>
    setDrafts((drafts) => ({ open: id, unsaved: made ? { ...drafts.unsaved, [id]: made } : drafts.unsaved }));
  // By the time that the server has answered, another form may be open.
  const drop = (id: string) =>
    setDrafts(({ open, unsaved: { [id]: _, ...others } }) => ({ open: open === id ? null : open, unsaved: others }));

  const draft = open === null ? undefined : all[open];
  if (open !== null && draft) {
    const change = (update: (latest: Made) => Made) =>
      setDrafts((drafts) => ({
        ...drafts,
        unsaved: { ...drafts.unsaved, [open]: update(drafts.unsaved[open] ?? draft) },
      }));
    const isUntouched =
      !creations[open] &&
      !/"(name|title|about|text|label|picture)":"[^"]/.test(JSON.stringify({ ...draft.body, trait: null }));
    return (
      <Editor
        key={open}
        collection={collection}
        id={open}
        draft={{ kind: draft.kind, body: draft.body } as Made}
        onChange={change}
        onSaved={() => {
          setSaved(open);
          setSearch('');
          drop(open);
        }}
        onBack={() => (isUntouched ? drop(open) : setDrafts((drafts) => ({ ...drafts, open: null })))}
      />
    );
  }

  async function remove(id: string): Promise<void> {
    const users = Object.values(all).filter((made) => linksOf(made).some((link) => link.id === id));
    if (users.length > 0)
      toast(`It is named by ${listOf(users.map((made) => named(nameOfMade(made) || 'a draft')))}. Change that first.`);
    else if (await collection.remove(id)) drop(id);
  }

  const urgency = (id: string) => (id === saved ? 2 : Number(id in unsaved));
  const found = Object.entries(all)
    .filter(([, made]) => fold(`${KINDS[made.kind].many} ${nameOfMade(made)}`).includes(fold(search)))
    .reverse()
    .sort(([one], [other]) => urgency(other) - urgency(one));
  const almanac = almanacWith(base, all);
  const begin = (kind: MadeKind) => edit(newId(), blankOf(kind));
  return (
    <div class="papers">
      {header}
      <fieldset>
        <legend class="label">Make something new</legend>
        <div class="workshop-kinds">
          {MADE_KINDS.map((kind) => (
            <Button
              key={kind}
              icon={KINDS[kind].icon}
              label={`New ${KINDS[kind].one.toLowerCase()}`}
              onClick={() => begin(kind)}
            >
              {KINDS[kind].one}
            </Button>
          ))}
        </div>
      </fieldset>
      {(Object.keys(all).length > PAGE || search) && (
        <TextField label="Find by name or kind" value={search} onInput={setSearch} />
      )}
      {found.length === 0 && <Blank>{search ? 'Nothing is called that.' : empty}</Blank>}
      <ul class="paper-cards" aria-label="Creations">
        {found.slice(0, listed).map(([id, made]) => {
          const creation = creations[id];
          const name = nameOfMade(made).trim() || 'Unnamed';
          return (
            <li key={id} class="paper-card workshop-entry" ref={id === saved ? showSaved : undefined} tabIndex={-1}>
              <div class="workshop-heading">
                <Thumb id={id} made={made} almanac={almanac} />
                <div>
                  <h3 dir="auto">{name}</h3>
                  <p class="row aside">
                    {KINDS[made.kind].one}
                    {creation && tagOf?.(id, creation)}
                    {id in unsaved && <span class="tag gold">{creation ? 'Unsaved changes' : 'Draft'}</span>}
                  </p>
                </div>
              </div>
              <div class="row">
                <Button label={`Edit ${name}`} onClick={() => edit(id)}>
                  Edit
                </Button>
                <Button
                  look="quiet"
                  label={`Copy ${name}`}
                  onClick={() => edit(newId(), { kind: made.kind, body: made.body } as Made)}
                >
                  Copy
                </Button>
                <Confirm
                  look="quiet"
                  text={id in unsaved ? 'Discard' : 'Delete'}
                  label={`${id in unsaved ? 'Discard' : 'Delete'} ${name}`}
                  question={
                    id in unsaved ? 'What has not been saved will be lost.' : `${named(name)} will be gone for good.`
                  }
                  onConfirm={() => (id in unsaved ? drop(id) : remove(id))}
                />
              </div>
              {creation && actions && <div class="row">{actions(id, creation)}</div>}
            </li>
          );
        })}
      </ul>
      {found.length > listed && (
        <Button onClick={() => setListed(listed + 2 * PAGE)}>Show more of the {found.length}</Button>
      )}
      {children}
    </div>
  );
}

/** The form that had the focus has just gone. */
function showSaved(card: HTMLElement | null): void {
  card?.focus();
}
