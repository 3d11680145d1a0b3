// Words that come and go with the dice. They are not announced, because the game's log says it all in full.
import { successes } from '@monster-trainer/engine/core';
import { otherSide } from '@monster-trainer/engine/trainer';
import { boxStyle, centreOf, pointStyle, shifted } from '../../../stage/layout/box.ts';
import { bannerWords, endingWords, rollWords, STAGE_WORDS } from '../words/stage.ts';
import { explainPool } from '../words/terms.ts';
import type { DiceOnTable } from './display.ts';
import type { BattleLayout } from './layout/arena.ts';
import type { TrainerTray } from './layout/tray.ts';
import { nameOf, type TrainerScene } from './scene.ts';

const topOf = ({ box }: TrainerTray) => ({ x: box.x + box.width / 2, y: box.y });

function DiceCaptions({ scene, tray, dice }: { scene: TrainerScene; tray: TrainerTray; dice: DiceOnTable }) {
  const { event, revealed } = dice;
  const [purpose, outcome] = rollWords(event, nameOf(scene, event.seat)) ?? [];
  const [left, right] = tray.groups;
  return (
    <>
      <div class="stage-outcome" data-revealed={revealed} style={pointStyle(topOf(tray))}>
        {revealed ? outcome : purpose}
      </div>
      {tray.groups.map(({ roll, box, caption, wing }) => (
        <div key={wing}>
          {roll.faces.length === 0 && (
            <div class="stage-pool" data-wing={wing} style={boxStyle(box)}>
              {STAGE_WORDS.noDice}
            </div>
          )}
          <div class="stage-pool" data-wing={wing} style={boxStyle(caption)}>
            {explainPool(roll.pool)}
          </div>
        </div>
      ))}
      {left && right && (
        <div class="stage-score" style={pointStyle({ x: topOf(tray).x, y: centreOf(left.box).y })}>
          {revealed ? STAGE_WORDS.score(successes(left.roll.faces), successes(right.roll.faces)) : STAGE_WORDS.versus}
        </div>
      )}
    </>
  );
}

function Damage({ arena, dice: { event, revealed, start } }: { arena: BattleLayout; dice: DiceOnTable }) {
  if (!revealed || event.type !== 'attacked' || event.damage === 0) return null;
  const at = shifted(arena.spots[otherSide(event.side)], 0, -arena.stature * 0.62);
  return (
    <div key={start} class="stage-damage" style={pointStyle(at)}>
      {STAGE_WORDS.damage(event.damage)}
    </div>
  );
}

function Banner({ scene }: { scene: TrainerScene }) {
  const { display, arena, size } = scene;
  const { beat, battle, ending } = display;
  const news = beat && bannerWords(beat.event, (seat) => nameOf(scene, seat));
  const text = news ?? (battle && ending && endingWords(battle, ending));
  if (!text) return null;
  const y = arena ? arena.scenery.y + Math.max(arena.em * 6, arena.scenery.height * 0.3) : size.height * 0.2;
  return (
    <div key={text} class="stage-banner" data-small={!arena} style={pointStyle({ x: size.width / 2, y })}>
      {text}
    </div>
  );
}

export function Captions({ scene }: { scene: TrainerScene }) {
  const { display, arena, tray, asideTray } = scene;
  return (
    <div class="stage-captions">
      {tray && display.dice && <DiceCaptions scene={scene} tray={tray} dice={display.dice} />}
      {arena && display.battle && !display.dice && !display.ending && (
        <div class="stage-pool" style={boxStyle(arena.tray)}>
          {STAGE_WORDS.toAct(display.battle[display.battle.next].monster.name)}
        </div>
      )}
      {asideTray && (
        <div class="stage-aside" style={pointStyle(topOf(asideTray))}>
          {display.aside?.revealed ? STAGE_WORDS.obeys : STAGE_WORDS.obedience}
        </div>
      )}
      {arena && display.dice && <Damage arena={arena} dice={display.dice} />}
      <Banner scene={scene} />
    </div>
  );
}
