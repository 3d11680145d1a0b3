// The buttons that switch between the map and the battles under way.
import type { Battle } from '@monster-trainer/engine/trainer';
import { avatarSvg } from '../../../art/pawn.ts';
import { boxStyle } from '../../../stage/layout/box.ts';
import { Portrait } from '../../../stage/Portrait.tsx';
import { Icon } from '../../../ui/Icon.tsx';
import { STAGE_WORDS } from '../words/stage.ts';
import { battlesOnShow, type ChosenView } from './focus.ts';
import { nameOf, type TrainerScene } from './scene.ts';

/** A title match's button follows the fight, for those who are busy with turns of their own. */
const Score = ({ battle }: { battle: Battle }) => (
  <span class="stage-watch-score" aria-hidden="true">
    {[battle.home, battle.away].map(({ monster: { id, health, stats } }) => (
      <i key={id} style={{ '--left': health / stats.health }} />
    ))}
  </span>
);

function Watched({ scene, battle }: { scene: TrainerScene; battle: Battle }) {
  const player = scene.players[battle.seat];
  return (
    <>
      {player && <Portrait of={player} draw={avatarSvg} />}
      <Icon name={battle.kind === 'title' ? 'crown' : 'duel'} />
      {battle.kind === 'title' && <Score battle={battle} />}
    </>
  );
}

/** Where there is room for only one battle's button: the viewer's own, a title match, or for an onlooker the next in order. */
function nextBattle({ display, me }: TrainerScene, battles: Battle[]): Battle[] {
  const at = battles.findIndex(({ seat }) => seat === display.battle?.seat);
  const others = [...battles.slice(at + 1), ...battles.slice(0, Math.max(0, at))];
  const own = others.find(({ home, away }) => me !== null && [home.seat, away.seat].includes(me));
  const isBusy = me !== null && [display.battle?.home.seat, display.battle?.away.seat].includes(me);
  const next = own ?? others.find(({ kind }) => kind === 'title') ?? (isBusy ? undefined : others[0]);
  return next ? [next] : [];
}

export function Views({ scene, onLook }: { scene: TrainerScene; onLook(chosenView: ChosenView): void }) {
  const { game, display, arena, viewport, targets, size, narrow } = scene;
  const battles = battlesOnShow(game);
  if (battles.length === 0 || targets.length > 0) return null;
  const few = narrow || arena?.low === true;
  // With few, the first button is the way to a battle and the way back, so that it keeps the focus.
  const views = [...(few && !arena ? [] : [null]), ...(few ? nextBattle(scene, battles) : battles)];
  const rail = few ? (arena ? 'corners' : 'foot') : arena ? 'under-plates' : viewport.rail;
  const room = arena?.scenery ?? { x: 0, y: 0, ...size, ...(rail === 'top' && { width: size.width / 2 }) };
  return (
    <div class="stage-views-room" style={boxStyle(room)}>
      <nav class="stage-views" data-rail={rail} aria-label={STAGE_WORDS.views}>
        {views.map((battle, index) => {
          const label = battle ? STAGE_WORDS.watch(nameOf(scene, battle.seat), battle) : undefined;
          return (
            <button
              key={few ? index : (battle?.seat ?? '')}
              type="button"
              class={battle ? 'stage-button stage-watch' : 'stage-button'}
              data-title={battle?.kind === 'title'}
              aria-label={label}
              title={label}
              aria-pressed={few ? undefined : display.battle?.seat === battle?.seat}
              onClick={() => onLook(battle ? { battle: battle.seat } : 'map')}
            >
              {battle ? <Watched scene={scene} battle={battle} /> : STAGE_WORDS.map}
            </button>
          );
        })}
      </nav>
    </div>
  );
}
