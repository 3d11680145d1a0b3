// A creation's scenes: an outline of how they branch, and the form of the one that is open.
import type { Approach, Made, Scene, Tag } from '@monster-trainer/engine/ichi';
import { LIMITS, type Path, scenesOf } from '@monster-trainer/engine/ichi/packs';
import { Button } from '../../../../../ui/Button.tsx';
import { Confirm } from '../../../../../ui/Confirm.tsx';
import { Select } from '../../../../../ui/fields.tsx';
import { blankApproach, blankResult } from '../blanks.ts';
import { append, at, entriesOf, merge, narrowed, type Part, removeAt, useEditing } from '../part.ts';
import { sceneHolding } from '../words.ts';
import { Needs } from './Effects.tsx';
import { Problem, TAG_OPTIONS, Text } from './fields.tsx';
import { Outcome } from './Outcome.tsx';
import { PictureField } from './PictureField.tsx';

/** A further scene's path is its parent's, and then these many steps from `approaches` to `scene`. */
const STEPS_TO_NEXT = 6;

/** How the scene at a path is come to. */
function wayTo(scenes: [Scene, Path][], path: Path): string {
  if (!path.includes('approaches')) return path[0] === 'scenes' ? `Meeting ${Number(path[1]) + 1}` : 'It begins with';
  const [, index, outcome] = path.slice(-STEPS_TO_NEXT);
  const parent = scenes.find(([, each]) => each.join() === path.slice(0, -STEPS_TO_NEXT).join());
  const approach = parent?.[0].approaches[Number(index)];
  const label = approach?.label || `Approach ${Number(index) + 1}`;
  return approach?.check ? `${label}, ${outcome === 'success' ? 'passed' : 'failed'}` : label;
}

function Outline({ made, open }: { made: Made; open: Path }) {
  const { flaws, openScene } = useEditing();
  const scenes = scenesOf(made);
  const flawed = new Set(flaws.map((flaw) => sceneHolding(made, flaw)?.[1].join()));
  return (
    <ol class="workshop-outline" aria-label="Scenes">
      {scenes.map(([{ title }, path]) => (
        <li key={path.join()} style={{ '--depth': path.filter((step) => step === 'approaches').length }}>
          <button type="button" aria-current={path.join() === open.join()} onClick={() => openScene(path)}>
            <bdi class="aside">{wayTo(scenes, path)}</bdi>
            <bdi>{title || 'Untitled scene'}</bdi>
            {flawed.has(path.join()) && <span class="tag bad">To mend</span>}
          </button>
        </li>
      ))}
    </ol>
  );
}

function ApproachForm({
  made,
  part,
  title,
  onRemove,
}: {
  made: Made;
  part: Part<Approach>;
  title: string;
  onRemove?(): void;
}) {
  const { check, failure } = part.value;
  return (
    <fieldset class="stack workshop-box" aria-label={title}>
      <div class="row spread">
        <h4>{title}</h4>
        {onRemove && (
          <Confirm
            look="quiet"
            text="Remove"
            label={`Remove ${title.toLowerCase()}`}
            question="Its outcomes go with it, and any scenes that they lead to."
            onConfirm={onRemove}
          />
        )}
      </div>
      <Text label="Words on its button" part={at(part, 'label')} limit={LIMITS.title} />
      <div class="pair">
        <Select<Tag | undefined>
          label="Skill check"
          options={[[undefined, 'None: it always works'], ...TAG_OPTIONS]}
          value={check}
          onPick={(tag) => merge(part, { check: tag, failure: failure ?? blankResult() })}
        />
        <Needs part={at(part, 'needs')} />
      </div>
      <Outcome title={check ? 'If it works' : 'What happens'} made={made} part={at(part, 'success')} />
      {check && failure && <Outcome title="If it fails" made={made} part={narrowed(at(part, 'failure'), failure)} />}
    </fieldset>
  );
}

/** `made` is the whole creation as it would be saved, and `part` the scene that is open. */
export function SceneForm({ made, part }: { made: Made; part: Part<Scene> }) {
  const approaches = at(part, 'approaches');
  const { length } = approaches.value;
  return (
    <div class="stack workshop-scene" key={part.path.join()} tabIndex={-1}>
      {scenesOf(made).length > 1 && <Outline made={made} open={part.path} />}
      <Text label="Scene’s title" part={at(part, 'title')} limit={LIMITS.title} />
      <Text long label="What the trainer comes upon" part={at(part, 'text')} limit={LIMITS.text} />
      <PictureField part={at(part, 'picture')} hint="It stays up in further scenes that have none of their own." />
      <Problem part={approaches} />
      {entriesOf(approaches).map((approach, index) => (
        <ApproachForm
          key={index}
          made={made}
          part={approach}
          title={`Approach ${index + 1}`}
          onRemove={length > 1 ? () => removeAt(approaches, index) : undefined}
        />
      ))}
      {length < LIMITS.approaches && (
        <Button onClick={() => append(approaches, blankApproach())}>Add an approach</Button>
      )}
    </div>
  );
}
