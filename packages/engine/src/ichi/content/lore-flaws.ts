// Whether scenes can be played: each has a way out, and each effect stands where the rules can carry it out.

import type { Approach, Effect, Encounter, Lore, Result, Scene } from './lore.ts';
import { each, type Flaw, flawIf, under } from './lore-paths.ts';

const strands = ({ is }: Effect): boolean => is === 'pit' || is === 'taken';

export const effectsOf = ({ success, failure }: Approach): Effect[] => [
  ...success.effects,
  ...(failure?.effects ?? []),
];

const resultFlaws = ({ effects }: Result): Flaw[] =>
  effects.flatMap((effect, index) => [
    ...flawIf(
      (effect.is === 'battle' || effect.is === 'next' || effect.is === 'ending' || strands(effect)) &&
        index < effects.length - 1,
      ['effects', index],
      `${effect.is} ends the encounter, so it must be the last effect`,
    ),
    ...(effect.is === 'next' ? under(['effects', index, 'scene'], sceneFlaws(effect.scene)) : []),
  ]);

const approachFlaws = ({ check, success, failure }: Approach): Flaw[] =>
  [
    flawIf(check && !failure, ['check'], 'a check can be failed, so this approach needs a failure'),
    flawIf(failure && !check, ['failure'], 'this can never happen, since the approach has no check'),
    under(['success'], resultFlaws(success)),
    failure ? under(['failure'], resultFlaws(failure)) : [],
  ].flat();

export function sceneFlaws({ approaches }: Scene): Flaw[] {
  const safe = approaches.some((approach) => !approach.needs && !effectsOf(approach).some(strands));
  return [
    ...flawIf(!safe, ['approaches'], 'at least one approach must need nothing and risk neither pit nor taken'),
    ...approaches.flatMap((approach, index) => under(['approaches', index], approachFlaws(approach))),
  ];
}

export function encounterFlaws(encounter: Encounter): Flaw[] {
  const { kind, plant, approaches } = encounter;
  const befriends = approaches.flatMap(effectsOf).some(({ is }) => is === 'friend');
  return [
    flawIf(plant && kind !== 'obstacle' && kind !== 'trap', ['plant'], 'only an obstacle or a trap can be a plant'),
    flawIf(befriends, ['approaches'], 'only a recurring character can become a friend'),
    sceneFlaws(encounter),
  ].flat();
}

/** A plea, a threat's stage and a rescue are each left by the rules' own way, so these must not end them otherwise. */
const keptFrom =
  (...barred: Effect['is'][]) =>
  (scene: Scene): Flaw[] => [
    ...sceneFlaws(scene),
    ...scene.approaches
      .flatMap(effectsOf)
      .flatMap(({ is }) => flawIf(barred.includes(is), ['approaches'], `${is} has no place in this kind of scene`)),
  ];

const callFlaws = keptFrom('battle', 'pit', 'taken', 'delay', 'shortcut');

export const loreFlaws = (lore: Lore): Flaw[] => [
  ...each('encounters', lore.encounters, encounterFlaws),
  ...each('characters', lore.characters, ({ scenes }) =>
    scenes.flatMap((scene, index) => under(['scenes', index], sceneFlaws(scene))),
  ),
  ...each('pleas', lore.pleas, callFlaws),
  ...each('threats', lore.threats, ({ stages }) =>
    stages.flatMap((stage, index) => under(['stages', index], callFlaws(stage))),
  ),
  ...each('rescues', lore.rescues, keptFrom('pit', 'taken', 'delay', 'shortcut', 'next')),
];
