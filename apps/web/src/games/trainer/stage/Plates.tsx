// The words of a battle: who is fighting, how they stand, and the round.

import { type Battle, otherSide, type Side, temperamentOf, titleLegs } from '@monster-trainer/engine/trainer';
import { faceSvg } from '../../../art/face/index.ts';
import { avatarSvg } from '../../../art/pawn.ts';
import { boxStyle } from '../../../stage/layout/box.ts';
import { PlateName } from '../../../stage/PlateName.tsx';
import { Portrait } from '../../../stage/Portrait.tsx';
import { Icon } from '../../../ui/Icon.tsx';
import { STAGE_WORDS } from '../words/stage.ts';
import { specialEffectWords, TEMPERAMENT_NAMES, TYPE_NAMES } from '../words/terms.ts';
import type { BattleLayout } from './layout/arena.ts';
import { nameOf, type TrainerScene } from './scene.ts';

interface Props {
  scene: TrainerScene;
  battle: Battle;
}

function ownerWords({ scene, battle, side }: Props & { side: Side }): string {
  const { seat, rival, monster } = battle[side];
  if (seat) return nameOf(scene, seat);
  if (rival) return rival.name;
  return monster.legendary ? STAGE_WORDS.legendary : STAGE_WORDS.wild;
}

function Chips({ scene, battle, side }: Props & { side: Side }) {
  const { seat, rival, monster, suffered, wearied } = battle[side];
  const foe = battle[otherSide(side)];
  const traits = [
    ...(seat || scene.formerRules ? [] : [TEMPERAMENT_NAMES[temperamentOf(monster)]]),
    ...(rival ? [STAGE_WORDS.rank(rival.rank)] : []),
  ];
  return (
    <div class="stage-chips">
      {traits.length > 0 && <span class="stage-chip stage-trait">{traits.join(', ')}</span>}
      {foe.rival && monster.fame > 0 && <span class="stage-chip stage-trait">{STAGE_WORDS.fame(monster.fame)}</span>}
      {battle.advantage === side && <span class="stage-chip stage-boon">{STAGE_WORDS.advantage}</span>}
      {wearied > 0 && <span class="stage-chip">{STAGE_WORDS.tired(wearied)}</span>}
      {suffered > 0 && <span class="stage-chip">{specialEffectWords(foe.monster.special, suffered)}</span>}
    </div>
  );
}

function Plate(props: Props & { side: Side }) {
  const { scene, battle, side } = props;
  const { seat, rival, monster } = battle[side];
  const { name, health, stats, type } = monster;
  const player = seat ? scene.players[seat] : undefined;
  const filled = { scale: `${health / stats.health} 1` };
  return (
    <div class="stage-fighter">
      <div class="stage-plate" data-great={monster.legendary || (battle.kind === 'title' && rival !== null)}>
        {player && <Portrait of={player} draw={avatarSvg} />}
        {rival && <Portrait of={rival.look} draw={faceSvg} />}
        <div class="stage-plate-text">
          <div class="stage-plate-line">
            <span class="stage-kind" title={TYPE_NAMES[type]}>
              <Icon name={type} />
            </span>
            <PlateName name={name} />
            <span class="stage-points" aria-hidden="true">
              {health}/{stats.health}
            </span>
          </div>
          <div class="stage-health" data-low={health * 4 <= stats.health}>
            <meter class="stage-unseen" aria-label={STAGE_WORDS.healthOf(name)} max={stats.health} value={health} />
            <span class="stage-health-lost" style={filled} />
            <span class="stage-health-left" style={filled} />
          </div>
          <div class="stage-plate-line stage-small">
            <bdi class="stage-owner">{ownerWords(props)}</bdi>
            <span>{TYPE_NAMES[type]}</span>
          </div>
        </div>
      </div>
      <Chips {...props} />
    </div>
  );
}

function Round({ scene: { game, formerRules }, battle: { kind, round, seat, away } }: Props) {
  const { duelRounds, lastBattleRound } = game.rulings;
  const last = kind === 'duel' ? duelRounds : lastBattleRound;
  // A leg that has just been won is in the list already.
  const leg = 1 + (game.trainers[seat]?.legs.filter(({ foe }) => foe !== away.monster.id).length ?? 0);
  return (
    <div class="stage-round" data-title={kind === 'title'}>
      <span>{kind === 'title' ? STAGE_WORDS.leg(leg, titleLegs(game)) : STAGE_WORDS.round}</span>{' '}
      <strong>
        {kind === 'title' && <small>{STAGE_WORDS.round} </small>}
        {round}
        {!formerRules && last - round < duelRounds && <small>/{last}</small>}
      </strong>
    </div>
  );
}

export function Plates({ scene, arena, battle }: Props & { arena: BattleLayout }) {
  return (
    <section
      class="stage-plates trainer-plates"
      data-low={arena.low}
      style={boxStyle(arena.scenery)}
      aria-label={STAGE_WORDS.battleOf(nameOf(scene, battle.seat))}
    >
      <Plate scene={scene} battle={battle} side={arena.left} />
      <Round scene={scene} battle={battle} />
      <Plate scene={scene} battle={battle} side={otherSide(arena.left)} />
    </section>
  );
}
