import { useMemo } from 'preact/hooks';
import type { Mood } from '../../../art/creature/index.ts';
import { svgUrl } from '../../../ui/Picture.tsx';
import { creatureKey, type MonsterLook, monsterSvg } from './monster.ts';

/** A Monster's picture, redrawn only when something that shows in it changes. */
export function Portrait({ monster, mood = 'idle', alt = '' }: { monster: MonsterLook; mood?: Mood; alt?: string }) {
  const src = useMemo(() => svgUrl(monsterSvg(monster, mood)), [creatureKey(monster), mood]);
  return <img class="portrait" src={src} alt={alt} draggable={false} />;
}
