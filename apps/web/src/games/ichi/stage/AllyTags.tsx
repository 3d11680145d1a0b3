// In a shared fight, a tag beneath each ally: whose it is, how it is faring, and whether the foe is after it.
import { activeOf, type Battle, maxHp } from '@monster-trainer/engine/ichi';
import { pointStyle } from '../../../stage/layout/box.ts';
import { playerAt } from '../../../stage/players.ts';
import { Avatar } from '../../../ui/Avatar.tsx';
import { Icon } from '../../../ui/Icon.tsx';
import { alliesOn } from './allies.ts';
import { type CampaignScene, nameIn } from './scene.ts';
import './ally-tags.css';

export function AllyTags({ scene, battle }: { scene: CampaignScene; battle: Battle }) {
  const roomy = scene.size.width > 200 * (1 + (battle.allies?.length ?? 0));
  return (
    <ul class="ally-tags" aria-label="Side by side">
      {alliesOn(scene.ground, battle, scene.view.seat).map(({ side, foot }) => {
        const legamon = activeOf(side);
        const player = playerAt(scene.players, side.seat);
        const aimedAt = battle.aim === side.seat && !side.out && !scene.display.ending;
        return (
          <li
            key={side.seat}
            style={pointStyle({ x: foot.x, y: scene.ground.left.y })}
            data-aimed={aimedAt}
            data-out={side.out !== undefined}
          >
            {player && <Avatar seat={player} />}
            <span class="unseen">
              {nameIn(scene)(side.seat)}: {legamon.name},{' '}
            </span>
            {legamon.hp}
            <span class={roomy ? undefined : 'unseen'}>/{maxHp(legamon)}</span>
            <span class="unseen">
              {' '}
              hp{aimedAt && ', the foe’s target'}
              {side.out && ', out of the fight'}
            </span>
            {aimedAt && roomy && <Icon name="attack" />}
          </li>
        );
      })}
    </ul>
  );
}
