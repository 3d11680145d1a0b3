import { useMemo } from 'preact/hooks';
import { type Creature, type Mood, monsterSvg } from '../../../art/monster/index.ts';
import { svgUrl } from '../../../ui/Picture.tsx';

/** A Monster's picture, redrawn only when something that shows in it changes. */
export function Portrait({ monster, mood = 'idle', alt = '' }: { monster: Creature; mood?: Mood; alt?: string }) {
  const { type, special, look, stats } = monster;
  const src = useMemo(
    () => svgUrl(monsterSvg(monster, mood)),
    [type, special, look, mood, Object.values(stats).join()],
  );
  return <img class="portrait" src={src} alt={alt} draggable={false} />;
}
