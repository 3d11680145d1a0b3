// What each Type leaves in the air when its blow lands, so that the Type can be told from the blow.
import type { Monster } from '@monster-trainer/engine/trainer';
import { Easing } from '@tweenjs/tween.js';
import { arch, fading, part } from '../../../../stage/animation.ts';
import { shifted } from '../../../../stage/layout/box.ts';
import { spray } from '../../../../stage/pixi/particles.ts';
import { cord, inked } from '../../../../stage/pixi/picture.ts';
import { DUST, prop, shockwave } from '../../../../stage/pixi/props.ts';
import type { BlowContext } from './effects.ts';
import { SWEAT } from './props.ts';

const FEATHER = prop('feather', (context) => {
  inked(context, 'M16 84C10 40 50 10 92 8 90 50 62 88 16 84Z', '#fffdf6', 5);
  inked(context, 'M6 94 70 30', null, 4);
});
const SHADOW_CUT = prop('shadow cut', (context) =>
  inked(context, 'M94 6Q62 62 6 94Q48 48 94 6Z', '#3b2470', 2, '#d9c4ff'),
);
const CRACK = prop(
  'crack',
  (context) =>
    cord(context, 'M6 22 44 12 62 26 100 14 132 28 156 12 194 22M62 26 50 36M132 28 150 36', '#ffb24d', 2.5, 2.5),
  200,
  42,
);
const WAVE = prop('breaker', (context) => {
  inked(context, 'M4 96C16 60 22 10 62 8 90 8 98 36 80 44 76 28 56 34 60 58 62 78 80 90 96 96Z', '#58aeea', 2.5);
  inked(context, 'M30 44C38 14 74 8 84 30', null, 5, '#eaf8ff');
});
const CLOD = prop('clod', (context) => inked(context, 'M12 62 26 18 66 10 92 46 72 88 30 86Z', '#a9794a', 8));

const MARKS: Record<Monster['type'], (blow: BlowContext, ground: BlowContext['foe']) => void> = {
  flying({ batch, foe, stature, share }) {
    spray(batch, [FEATHER], foe, share, {
      count: 8,
      reach: stature * 0.55,
      fall: stature * 0.15,
      width: stature * 0.22,
    });
  },
  stealthy({ batch, foe, stature, share }) {
    for (const [index, way] of [1, -1].entries()) {
      const scale = part(share, index * 0.12, 0.15 + index * 0.12);
      batch.draw(SHADOW_CUT, foe, stature * 0.85, { scale, scaleX: way, alpha: fading(share) });
    }
  },
  lumbering({ batch, stature, share }, ground) {
    batch.draw(CRACK, ground, stature, { scaleX: part(share, -0.1, 0.2), alpha: fading(share) });
    batch.draw(shockwave('#fff3d6'), ground, stature, { scale: 0.5 + share, scaleY: 0.22, alpha: fading(share) });
    spray(batch, [DUST], ground, share, { count: 8, reach: stature * 0.6, tall: 0.12, width: stature * 0.24 });
  },
  amphibious({ batch, foe, stature, share, facing }, ground) {
    const risen = {
      anchorY: 0.96,
      scaleX: facing,
      scaleY: Easing.Back.Out(part(share, 0, 0.35)),
      alpha: fading(share) * 0.9,
    };
    batch.draw(WAVE, shifted(ground, facing * stature * (share * 0.3 - 0.25), 0), stature * 0.65, risen);
    spray(batch, [SWEAT], foe, share, { count: 9, reach: stature * 0.55, fall: stature * 0.3, width: stature * 0.13 });
  },
  digging({ batch, stature, share }, ground) {
    for (const along of [-1, -0.6, -0.2, 0.2, 0.6, 1]) {
      const at = shifted(
        ground,
        along * stature * (0.15 + share * 0.35),
        -arch(share) * stature * (0.8 - Math.abs(along) * 0.45),
      );
      batch.draw(CLOD, at, stature * 0.17, { turn: along * share * 8, scale: 1 - part(share, 0.8, 1) });
    }
  },
};

export const drawTypeMark = (blow: BlowContext, ground: BlowContext['foe']): void => MARKS[blow.type](blow, ground);
