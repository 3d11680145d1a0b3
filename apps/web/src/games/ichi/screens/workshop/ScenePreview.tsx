// A scene as it is put to a player. Pressing an approach tells what may come of it, and leads on.
import type { Approach, Made, Scene, Tag } from '@monster-trainer/engine/ichi';
import { type Path, prospectFor, scenesOf } from '@monster-trainer/engine/ichi/packs';
import { useState } from 'preact/hooks';
import { Button } from '../../../../ui/Button.tsx';
import { named } from '../../../../ui/text.ts';
import { wordProspect } from '../../words/actions/prospect.ts';
import { OfferButton } from '../move/OfferButton.tsx';
import { SceneCard } from '../move/SceneCard.tsx';
import { startsWith, useEditing } from './part.ts';

const UNAIDED = { lead: false, supply: false };

/** With the effects of the ending that it leads to, as the rules promise them. */
function withEndings(made: Made, approach: Approach): Approach {
  const endings = made.kind === 'quest' ? made.body.endings : [];
  const whole = ({ text, effects }: Approach['success']) => ({
    text,
    effects: effects.flatMap((effect) => (effect.is === 'ending' ? (endings[effect.ending]?.effects ?? []) : effect)),
  });
  return { ...approach, success: whole(approach.success), failure: approach.failure && whole(approach.failure) };
}

function Outcomes({ made, approach, path }: { made: Made; approach: Approach; path: Path }) {
  const { openScene } = useEditing();
  return (['success', 'failure'] as const).map((outcome) => {
    const result = approach[outcome];
    if (!result) return null;
    const last = result.effects.at(-1);
    const ending = last?.is === 'ending' && made.kind === 'quest' ? made.body.endings[last.ending] : undefined;
    return (
      <div key={outcome} class="stack workshop-outcome" data-outcome={outcome}>
        <p dir="auto">
          {approach.check && <b>{outcome === 'success' ? 'Passed. ' : 'Failed. '}</b>}
          {result.text || '…'}
        </p>
        {ending && (
          <p dir="auto">
            <b>{ending.name || 'The end'}.</b> {ending.text}
          </p>
        )}
        {last?.is === 'next' && (
          <Button
            icon="next"
            onClick={() => openScene([...path, outcome, 'effects', result.effects.length - 1, 'scene'])}
          >
            On to {named(last.scene.title || 'the further scene')}
          </Button>
        )}
      </div>
    );
  });
}

export function ScenePreview({ made, scene, path }: { made: Made; scene: Scene; path: Path }) {
  const { almanac } = useEditing();
  const [tried, setTried] = useState<number | null>(null);
  const { kind, body } = made;
  const earlier = scenesOf(made).findLast(([{ picture }, start]) => picture && startsWith(path, start));
  const person = kind === 'character' || kind === 'quest' ? body : null;
  const teaches: Tag | null = (kind === 'character' && body.teaches) || null;
  return (
    <div class="stack workshop-played" tabIndex={-1}>
      <h4 dir="auto">{scene.title || 'Untitled scene'}</h4>
      <SceneCard look={person?.look ?? null} picture={earlier?.[0].picture ?? person?.picture} title={scene.title}>
        {scene.text || '…'}
      </SceneCard>
      {scene.approaches.map((approach, index) => {
        const prospect = prospectFor(almanac, withEndings(made, approach), teaches);
        return (
          <div key={index} class="stack">
            <OfferButton
              wording={wordProspect({ ...prospect, label: approach.label || `Approach ${index + 1}` }, UNAIDED)}
              onChoose={() => setTried(tried === index ? null : index)}
            />
            {tried === index && <Outcomes made={made} approach={approach} path={[...path, 'approaches', index]} />}
          </div>
        );
      })}
      <p class="aside">Press an approach to see where it leads. The odds are those of a trainer with no help.</p>
    </div>
  );
}
