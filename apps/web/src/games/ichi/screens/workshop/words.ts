// What the forms call things.
import type { Made, MadeKind } from '@monster-trainer/engine/ichi';
import { type Flaw, scenesOf } from '@monster-trainer/engine/ichi/packs';
import type { IconName } from '../../../../ui/icon-names.ts';
import { capital } from '../../../../ui/text.ts';
import { startsWith } from './part.ts';

export const KINDS: Record<MadeKind, { one: string; many: string; icon: IconName }> = {
  place: { one: 'Place', many: 'Places', icon: 'city' },
  character: { one: 'Character', many: 'Characters', icon: 'people' },
  species: { one: 'Species', many: 'Species', icon: 'hunt' },
  move: { one: 'Move', many: 'Moves', icon: 'attack' },
  item: { one: 'Item', many: 'Items', icon: 'coins' },
  scene: { one: 'Scene', many: 'Scenes', icon: 'scene' },
  quest: { one: 'Quest', many: 'Quests', icon: 'seek' },
};

/** What follows from letting one loose. */
export const RELEASES: Partial<Record<MadeKind, string>> = {
  species: 'It will live wild on the routes of its country, and have a page in every Legamonicon.',
  move: 'Gym towns will sell its Manual, and legamon of its type may learn it.',
  item: 'Shops will sell it and trainers may find it, as its form says.',
  scene: 'Any trainer may come upon it on the trail.',
  character: 'Any trainer may meet them on the trail.',
};

const STEPS: Record<string, string> = {
  approaches: 'approach',
  endings: 'ending',
  effects: 'effect',
  label: 'button',
  about: 'description',
  stats: 'dice',
  success: 'outcome',
  evolvesTo: 'next stage',
  giver: 'who asks',
  move: 'first move',
};

export const sceneHolding = (made: Made, { path }: Flaw) =>
  scenesOf(made).findLast(([, start]) => startsWith(path, start));

/** "The Ledge, approach 2, failure, text: this is blank." */
export function wordFlaw(made: Made, flaw: Flaw): string {
  const [scene, start = []] = sceneHolding(made, flaw) ?? [];
  const within = flaw.path
    .slice(start.length)
    .map((step) => (typeof step === 'number' ? ` ${step + 1}` : `, ${STEPS[String(step)] ?? String(step)}`));
  const where = `${scene && start.length > 0 ? scene.title || 'Untitled scene' : ''}${within.join('')}`.replace(
    /^, /,
    '',
  );
  return capital(`${where && `${where}: `}${flaw.cause}.`);
}
