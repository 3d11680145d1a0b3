// The words over the stage. The log tells a screen reader all of it, so these are hidden from one.
import { boxStyle, centreOf, pointStyle, shifted } from '../../../stage/layout/box.ts';
import { bannerFor, floatsFor } from './banners.ts';
import { type CampaignScene, nameIn } from './scene.ts';
import { spotOf } from './stations.ts';

export function Captions({ scene }: { scene: CampaignScene }) {
  const { display, tray, ground, open, name } = scene;
  const { em, scenery, stature } = ground;
  const landed = display.beat?.phase === 'result' ? display.beat : null;
  const banner = landed && bannerFor(landed.event, display.battle, open, nameIn(scene));
  const bannerY = scene.ceremony ? scenery.y + em * 2.6 : scenery.y + Math.max(em * 7.2, scenery.height * 0.26);
  return (
    <div class="stage-captions" aria-hidden="true">
      {tray?.groups.map(({ label, box }, index) => (
        <div
          key={index}
          class="tray-label"
          style={boxStyle({ ...box, y: box.y + box.height - em * 1.25, height: em * 1.2 })}
        >
          {label}
        </div>
      ))}
      {tray?.verdict && (
        <div
          class="stage-outcome"
          data-revealed="true"
          style={pointStyle({ x: centreOf(tray.box).x, y: tray.box.y - em * 0.3 })}
        >
          {tray.verdict}
        </div>
      )}
      {landed &&
        name === 'battle' &&
        floatsFor(landed.event).map(({ side, text, tone }) => (
          <div
            key={landed.start}
            class="stage-damage"
            data-tone={tone}
            style={pointStyle(shifted(spotOf(scene, side), 0, -stature * 0.66))}
          >
            {text}
          </div>
        ))}
      {banner && (
        <div
          key={landed.start}
          class="stage-banner"
          data-late={name === 'evolution'}
          style={{ ...pointStyle({ x: centreOf(scenery).x, y: bannerY }), '--beat': `${landed.ms}ms` }}
        >
          {banner}
        </div>
      )}
    </div>
  );
}
