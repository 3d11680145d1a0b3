import type { Mood } from '../../../art/creature/index.ts';
import { useDrawing } from '../../../ui/use-drawing.ts';
import { creatureKey, type MonsterLook, monsterSvg } from './monster.ts';

interface Props {
  monster: MonsterLook;
  mood?: Mood;
  alt?: string;
  /** One of many, which may come a moment late. */
  lazy?: boolean;
}

/** A Monster's picture, redrawn only when something that shows in it changes. */
export function Portrait({ monster, mood = 'idle', alt = '', lazy }: Props) {
  const drawing = useDrawing(mood + creatureKey(monster), () => monsterSvg(monster, mood), lazy);
  return <img class="portrait" {...drawing} alt={alt} />;
}
