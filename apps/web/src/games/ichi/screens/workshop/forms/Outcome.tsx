// What comes of an approach: its telling, its effects, and what it leads to.
import type { Effect, Made, Result } from '@monster-trainer/engine/ichi';
import { LIMITS, scenesOf } from '@monster-trainer/engine/ichi/packs';
import { useState } from 'preact/hooks';
import { Button } from '../../../../../ui/Button.tsx';
import { Question } from '../../../../../ui/Confirm.tsx';
import { Select } from '../../../../../ui/fields.tsx';
import { named } from '../../../../../ui/text.ts';
import { blankScene } from '../blanks.ts';
import { at, narrowed, type Part, useEditing } from '../part.ts';
import { Effects, isSequel } from './Effects.tsx';
import { Choice, Problem, speciesOptions, Text } from './fields.tsx';

type Sequel = [text: string, effect: Effect | null];

function sequelsIn(made: Made, canBranch: boolean): Sequel[] {
  const endings = made.kind === 'quest' ? made.body.endings : [];
  return [
    [made.kind === 'quest' ? 'The quest is left unfinished' : 'The scene is over', null],
    ...endings.map(
      ({ name }, ending): Sequel => [`Ending ${ending + 1}${name && `: ${name}`}`, { is: 'ending', ending }],
    ),
    ...(canBranch ? [['A further scene', { is: 'next', scene: blankScene() }] satisfies Sequel] : []),
    ['A calm wild legamon', { is: 'battle', foe: 'wild' }],
    ['An angry wild legamon', { is: 'battle', foe: 'angry' }],
    ['A battle with a trainer', { is: 'battle', foe: 'trainer' }],
    ['A battle with bandits', { is: 'battle', foe: 'bandits' }],
    ['Stuck in a pit', { is: 'pit' }],
    ['Taken by bandits', { is: 'taken' }],
  ];
}

const keyOf = (effect: Effect | null | undefined): string =>
  effect?.is === 'battle' ? effect.foe : effect?.is === 'ending' ? `ending ${effect.ending}` : (effect?.is ?? 'over');

function Then({ made, effects }: { made: Made; effects: Part<Effect[]> }) {
  const { almanac, openScene } = useEditing();
  const [doubted, setDoubted] = useState<string | null>(null);
  const last = at(effects, effects.value.length - 1);
  const sequel = effects.value.find(isSequel);
  const depth = effects.path.filter((step) => step === 'approaches').length;
  const hasRoom = depth < LIMITS.branchDepth && scenesOf(made).length < LIMITS.scenes;
  const sequels = sequelsIn(made, hasRoom || sequel?.is === 'next');
  function choose(key: string): void {
    const effect = sequels.find(([, each]) => keyOf(each) === key)?.[1];
    effects.change((latest) => [...latest.filter((each) => !isSequel(each)), ...(effect ? [effect] : [])]);
  }
  const further = sequel?.is === 'next' ? sequel.scene : null;
  const isWritten = further !== null && JSON.stringify(further) !== JSON.stringify(blankScene());
  return (
    <>
      <div class="pair">
        <Select
          label="Then"
          options={sequels.map(([text, effect]) => [keyOf(effect), text])}
          value={doubted ?? keyOf(sequel)}
          onPick={isWritten ? setDoubted : choose}
        />
        {sequel?.is === 'battle' && (sequel.foe === 'wild' || sequel.foe === 'angry') && (
          <Choice
            label="Of which species"
            part={at(narrowed(last, sequel), 'species')}
            options={[[undefined, 'Whatever lives there'], ...speciesOptions(almanac)]}
          />
        )}
      </div>
      {sequel && <Problem part={last} />}
      {further && (
        <div>
          <Button icon="write" onClick={() => openScene([...last.path, 'scene'])}>
            {further.title ? `Go to ${named(further.title)}` : 'Write the further scene'}
          </Button>
        </div>
      )}
      {doubted !== null && (
        <Question
          question="The further scene will be deleted, with every scene that it leads to."
          yes="Yes, delete it"
          onConfirm={() => choose(doubted)}
          onClose={() => setDoubted(null)}
        />
      )}
    </>
  );
}

export function Outcome({ title, made, part }: { title: string; made: Made; part: Part<Result> }) {
  return (
    <fieldset class="stack workshop-outcome" data-outcome={String(part.path.at(-1))} aria-label={title}>
      <Text long label={title} part={at(part, 'text')} limit={LIMITS.text} />
      <Effects part={at(part, 'effects')} allows={(is) => is !== 'friend' || made.kind === 'character'} />
      <Then made={made} effects={at(part, 'effects')} />
    </fieldset>
  );
}
