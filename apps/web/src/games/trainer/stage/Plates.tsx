// The words of a battle: who is fighting, how they stand, and the round.
import { type Battle, otherSide, type Side } from '@monster-trainer/engine/trainer';
import { emblemSvg } from '../../../art/counter.ts';
import { rivalSvg } from '../../../art/rival.ts';
import { boxStyle } from '../../../stage/layout/box.ts';
import { Portrait } from '../../../stage/Portrait.tsx';
import { STAGE_WORDS } from '../words/stage.ts';
import { specialEffectWords, TYPE_NAMES } from '../words/terms.ts';
import type { BattleLayout } from './layout/arena.ts';
import { nameOf, type TrainerScene } from './scene.ts';

function Plate({ scene, battle, side }: { scene: TrainerScene; battle: Battle; side: Side }) {
  const { seat, rival, monster, suffered } = battle[side];
  const { name, health, stats, type } = monster;
  const { ending, beat } = scene.display;
  const player = seat ? scene.players[seat] : undefined;
  const owner = seat ? nameOf(scene, seat) : rival ? STAGE_WORDS.rival(rival.name, rival.rank) : STAGE_WORDS.wild;
  const undecided = beat?.event.type === 'battleBegan' && beat.phase === 'roll';
  const width = `${(100 * health) / stats.health}%`;
  return (
    <div class="stage-fighter">
      <div class="stage-plate" data-acting={battle.next === side && !ending && !undecided}>
        {player && <Portrait of={player.counter} draw={emblemSvg} />}
        {rival && <Portrait of={rival.look} draw={rivalSvg} />}
        <div class="stage-plate-text">
          <div class="stage-plate-line">
            <bdi class="stage-name">{name}</bdi>
            <span class="stage-points" aria-hidden="true">
              {health}/{stats.health}
            </span>
          </div>
          <div class="stage-health" data-low={health * 4 <= stats.health}>
            <meter class="stage-unseen" aria-label={STAGE_WORDS.healthOf(name)} max={stats.health} value={health} />
            <span class="stage-health-lost" style={{ width }} />
            <span class="stage-health-left" style={{ width }} />
          </div>
          <div class="stage-plate-line stage-small">
            <bdi class="stage-owner">{owner}</bdi>
            <span>{TYPE_NAMES[type]}</span>
          </div>
        </div>
      </div>
      <div class="stage-chips">
        {battle.advantage === side && <span class="stage-chip stage-boon">{STAGE_WORDS.advantage}</span>}
        {suffered > 0 && (
          <span class="stage-chip">{specialEffectWords(battle[otherSide(side)].monster.special, suffered)}</span>
        )}
      </div>
    </div>
  );
}

export function Plates({ scene, arena, battle }: { scene: TrainerScene; arena: BattleLayout; battle: Battle }) {
  const { fierceRound, fierceDamage } = scene.game.rulings;
  return (
    <section
      class="stage-plates"
      style={boxStyle(arena.scenery)}
      aria-label={STAGE_WORDS.battleOf(nameOf(scene, battle.seat))}
    >
      <Plate scene={scene} battle={battle} side={arena.left} />
      <div class="stage-round" data-fierce={battle.round >= fierceRound}>
        {STAGE_WORDS.round} <strong>{battle.round}</strong>
        {battle.round >= fierceRound && STAGE_WORDS.fierce(fierceDamage)}
      </div>
      <Plate scene={scene} battle={battle} side={otherSide(arena.left)} />
    </section>
  );
}
