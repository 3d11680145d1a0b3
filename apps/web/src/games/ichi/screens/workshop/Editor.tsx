// One creation's form beside its preview. A narrow screen shows one of the two at a time.
import { type Made, type MadeKind, nameOfMade, type Scene } from '@monster-trainer/engine/ichi';
import { almanacWith, type Flaw, madeFlaws, type Path, scenesOf, shapeFlaws } from '@monster-trainer/engine/ichi/packs';
import type { ComponentType } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { Button } from '../../../../ui/Button.tsx';
import { Form } from '../../../../ui/fields.tsx';
import { count, named } from '../../../../ui/text.ts';
import { tidied } from './blanks.ts';
import type { Collection } from './collection.ts';
import { ItemForm } from './forms/ItemForm.tsx';
import { CharacterForm, EncounterForm, type FormProps, PlaceForm, QuestForm } from './forms/LoreForms.tsx';
import { MoveForm } from './forms/MoveForm.tsx';
import { SceneForm } from './forms/SceneForm.tsx';
import { SpeciesForm } from './forms/SpeciesForm.tsx';
import { Preview } from './Preview.tsx';
import { EditingContext, type Part, partAt } from './part.ts';
import { KINDS, sceneHolding, wordFlaw } from './words.ts';

const FORMS: { [Kind in MadeKind]: ComponentType<FormProps<Kind>> } = {
  place: PlaceForm,
  character: CharacterForm,
  species: SpeciesForm,
  move: MoveForm,
  item: ItemForm,
  scene: EncounterForm,
  quest: QuestForm,
};

const FLAWS_LISTED = 4;
const PREVIEW_MARGIN = 12;

interface EditorProps {
  collection: Collection;
  id: string;
  draft: Made;
  onChange(update: (latest: Made) => Made): void;
  onSaved(): void;
  onBack(): void;
}

export function Editor({ collection, id, draft, onChange, onSaved, onBack }: EditorProps) {
  const { base, creations, addPicture } = collection;
  const frame = useRef<HTMLDivElement>(null);
  const [scenePath, setScenePath] = useState<Path>([]);
  const [previewing, setPreviewing] = useState(false);
  const [tried, setTried] = useState(false);
  const [saving, setSaving] = useState(false);
  /** The selector of what is to be brought into view. Each request is a new object. */
  const [sought, setSought] = useState({ selector: 'h3' });
  useEffect(() => {
    const found = [...(frame.current?.querySelectorAll<HTMLElement>(sought.selector) ?? [])].find(
      (each) => each.offsetParent,
    );
    found?.focus({ preventScroll: true });
    found?.scrollIntoView({ block: found.matches('.workshop-scene, .workshop-played') ? 'start' : 'center' });
  }, [sought]);

  const made = tidied(draft);
  const flawsNow = (): Flaw[] => [...shapeFlaws(made), ...madeFlaws(id, made, base, creations)];
  const flaws = tried ? flawsNow() : [];
  const scenes = scenesOf(made);
  const open = scenes.find(([, path]) => path.join() === scenePath.join()) ?? scenes[0];
  const body: Part<Made['body']> = {
    value: draft.body,
    path: [],
    change: (update) => onChange((latest) => ({ ...latest, body: update(latest.body) }) as Made),
  };

  function openScene(path: Path): void {
    setScenePath(path);
    setSought({ selector: '.workshop-scene, .workshop-played' });
  }

  async function save(): Promise<void> {
    const [flaw] = flawsNow();
    setTried(true);
    if (flaw) {
      setScenePath(sceneHolding(made, flaw)?.[1] ?? scenePath);
      setPreviewing(false);
      setSought({ selector: '[aria-invalid="true"], [data-flaw]' });
    } else if (!saving) {
      setSaving(true);
      if (await collection.save(id, made)) onSaved();
      else setSaving(false);
    }
  }

  function turn(): void {
    setPreviewing(!previewing);
    const [form, preview] =
      scenePath.length > 0 ? ['.workshop-scene', '.workshop-played'] : ['h3', '.workshop-preview > h4'];
    setSought({ selector: previewing ? form : preview });
  }

  /** A preview that is taller than the screen keeps up with whichever part is being written. */
  function follow({ target }: Event): void {
    const preview = frame.current?.querySelector('.workshop-preview');
    const played = preview?.querySelector<HTMLElement>('.workshop-played');
    const inScene = target instanceof Element && target.closest('.workshop-scene');
    preview?.scrollTo({ top: inScene && played ? played.offsetTop - PREVIEW_MARGIN : 0 });
  }

  const KindForm = FORMS[made.kind] as ComponentType<FormProps<MadeKind>>;
  const saved = creations[id];
  const almanac = almanacWith(base, { ...creations, [id]: made });
  return (
    <EditingContext value={{ id, almanac, creations, flaws, addPicture, openScene }}>
      <div ref={frame} class="workshop-editor" data-previewing={previewing}>
        <Form onSubmit={save} class="workshop-sheet">
          <h3 tabIndex={-1}>
            {saved ? `Correct ${named(nameOfMade(saved))}` : `A new ${KINDS[made.kind].one.toLowerCase()}`}
          </h3>
          <div class="stack workshop-form" onFocusIn={follow}>
            <KindForm part={body} scenes={open && <SceneForm made={made} part={partAt<Scene>(body, open[1])} />} />
            {flaws.length > 0 && (
              <div class="warning" data-flaw tabIndex={-1}>
                <b>Before it can be saved:</b>
                <ul class="pack-problems">
                  {flaws.slice(0, FLAWS_LISTED).map((flaw, index) => (
                    <li key={index}>{wordFlaw(made, flaw)}</li>
                  ))}
                  {flaws.length > FLAWS_LISTED && <li>And {count(flaws.length - FLAWS_LISTED, 'more', 'more')}.</li>}
                </ul>
              </div>
            )}
          </div>
          <section class="stack workshop-preview" aria-label="Preview">
            <h4 class="paper-title" tabIndex={-1}>
              As players will see it
            </h4>
            <Preview made={made} open={open} />
          </section>
          <div class="row workshop-bar">
            <Button look="quiet" onClick={onBack}>
              Back
            </Button>
            <span class="workshop-turn">
              <Button icon={previewing ? 'write' : 'preview'} onClick={turn}>
                {previewing ? 'Edit' : 'Preview'}
              </Button>
            </span>
            <Button submit look="main" icon="tick" disabled={saving}>
              Save
            </Button>
          </div>
        </Form>
      </div>
    </EditingContext>
  );
}
