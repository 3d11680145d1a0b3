// A round's choices as cards, which come in face down and are turned over together. The log tells of each as it is played.
import { type Almanac, activeOf, type Battle, type Side, sideFor } from '@monster-trainer/engine/ichi';
import { centreOf, pointStyle } from '../../../stage/layout/box.ts';
import { Glyph } from '../art/Glyph.tsx';
import { typeTint } from '../art/TypeTag.tsx';
import type { GlyphName } from '../glyph-names.ts';
import { moveName } from '../words/terms.ts';
import { alliesOn } from './allies.ts';
import type { RevealBeat } from './display.ts';
import type { Choice, RevealedChoice } from './reveal.ts';
import { type CampaignScene, nameIn } from './scene.ts';
import { spotOf } from './stations.ts';
import './reveal.css';

type Face = [glyph: GlyphName, text: string, tint?: string];

const FACES: Record<Exclude<Choice['is'], 'move' | 'strike'>, Face> = {
  breather: ['battle:breather', 'Breather'],
  item: ['battle:pack', 'Item'],
  block: ['thing:block', 'Block'],
  switch: ['battle:switch', 'Switch'],
  befriend: ['battle:befriend', 'Befriend'],
  run: ['battle:run', 'Run'],
  sleep: ['type:dark', 'Asleep'],
};

function faceOf(choice: Choice, almanac: Almanac, side: Side): Face {
  if (choice.is === 'strike')
    return [`type:${almanac.species[activeOf(side).species]?.types[0] ?? 'normal'}`, 'Strike'];
  if (choice.is !== 'move') return FACES[choice.is];
  const type = almanac.moves[choice.move]?.type ?? 'normal';
  return [`type:${type}`, moveName(almanac, choice.move), typeTint(type)];
}

export function Reveal({ scene, battle, reveal }: { scene: CampaignScene; battle: Battle; reveal: RevealBeat }) {
  const { ground, open, view } = scene;
  const { scenery, stature, em, left } = ground;
  const allies = alliesOn(ground, battle, view.seat);
  const across = ({ side, ally }: RevealedChoice) =>
    (allies.find((one) => one.side.seat === ally)?.foot ?? spotOf(scene, side)).x;
  const overhead = left.y - stature * 0.9;
  // A low stage has no room over their heads, so the cards lie where the dice will be thrown.
  const low = overhead < scenery.y + em * 8;
  const at = { x: centreOf(scenery).x, y: low ? scenery.y + scenery.height - em * 2.9 : overhead };
  return (
    <div
      class="battle-reveal"
      data-low={low}
      aria-hidden="true"
      style={{ ...pointStyle(at), '--beat': `${reveal.ms}ms` }}
    >
      {reveal.choices
        .toSorted((one, other) => across(one) - across(other))
        .map(({ side, ally, choice }) => {
          const [glyph, text, background] = faceOf(choice, open.almanac, ally ? sideFor(battle, ally) : battle[side]);
          return (
            <p key={side + ally} style={{ background }}>
              {ally && <bdi>{nameIn(scene)(ally)}</bdi>}
              <Glyph name={glyph} />
              <b>{text}</b>
            </p>
          );
        })}
    </div>
  );
}
