// The name plates of a battle, as it has been shown so far.

import {
  activeOf,
  BATTLE_STATS,
  type Battle,
  isAble,
  type Legamon,
  maxHp,
  otherSide,
  type Pool,
  poolSize,
  type SideName,
} from '@monster-trainer/engine/ichi';
import { boxStyle } from '../../../stage/layout/box.ts';
import { PlateName } from '../../../stage/PlateName.tsx';
import { playerAt } from '../../../stage/players.ts';
import { Avatar } from '../../../ui/Avatar.tsx';
import { capital } from '../../../ui/text.ts';
import { Face } from '../art/Face.tsx';
import { Glyph } from '../art/Glyph.tsx';
import { TypeTag, typeTint } from '../art/TypeTag.tsx';
import { wordTrait } from '../words/effects.ts';
import { STATUS_NAMES, signed, typeName } from '../words/terms.ts';
import { ownerOf } from './banners.ts';
import { TRAY_EMS } from './layout/ground.ts';
import { type CampaignScene, nameIn } from './scene.ts';

/** More pips than this would not fit on a phone's plate, and are given as numbers. */
const MOST_PIPS = 8;

function Pips({ pool, legamon, roomy }: { pool: Pool; legamon: Legamon; roomy: boolean }) {
  const [left, of] = [legamon[pool], poolSize(legamon, pool)];
  const drawn = poolSize(legamon, 'stamina') + poolSize(legamon, 'focus') <= MOST_PIPS + (roomy ? 5 : 0);
  const count = Math.max(left, of);
  return (
    <span
      class="battle-pips"
      data-pool={pool}
      role="img"
      aria-label={`${capital(pool)} ${left} of ${of}`}
      title={capital(pool)}
    >
      {pool === 'stamina' ? 'S' : 'F'}
      {Array.from({ length: drawn ? count : 1 }, (_, index) => (
        <i key={index} data-spent={index >= left} />
      ))}
      {!drawn && `${left}/${of}`}
    </span>
  );
}

function Plate({ scene, battle, name }: { scene: CampaignScene; battle: Battle; name: SideName }) {
  const side = battle[name];
  const legamon = activeOf(side);
  const most = maxHp(legamon);
  const filled = { scale: `${Math.min(1, legamon.hp / most)} 1` };
  const player = playerAt(scene.players, side.seat);
  const owner = ownerOf(battle, name, nameIn(scene));
  const { form } = side;
  const species = scene.open.almanac.species[legamon.species];
  const trait = species?.trait;
  const choosing =
    battle.home.seat !== null && battle.away.seat !== null && battle.awaiting.length > 0 && !battle.replacing;
  const syrums = Object.entries(side.syrums[legamon.id] ?? {}).flatMap(([letter, left]) =>
    left ? letter.toUpperCase() : [],
  );
  return (
    <section class="battle-fighter" aria-label={`${owner}: ${legamon.name}`}>
      <div class="stage-plate" data-acting={!scene.display.ending && battle.awaiting.includes(name)}>
        <div class="stage-plate-text" key={legamon.id}>
          <div class="stage-plate-line">
            <PlateName name={legamon.name} />
            <span class="battle-types">
              {species?.types.map((type) => (
                <span
                  key={type}
                  role="img"
                  aria-label={typeName(type)}
                  title={typeName(type)}
                  style={{ background: typeTint(type) }}
                >
                  <Glyph name={`type:${type}`} />
                </span>
              ))}
            </span>
          </div>
          <div class="battle-level">
            <span class="stage-small">Lv {legamon.level}</span>
            <div class="stage-health" data-low={legamon.hp * 4 <= most}>
              <div class="stage-health-lost" style={filled} />
              <div class="stage-health-left" style={filled} />
            </div>
          </div>
          <div class="stage-plate-line">
            <span class="battle-pools">
              <Pips pool="stamina" legamon={legamon} roomy={scene.size.width > 560} />
              <Pips pool="focus" legamon={legamon} roomy={scene.size.width > 560} />
            </span>
            <span class="stage-points">
              {legamon.hp}/{most}
              <span class="unseen"> hp</span>
            </span>
          </div>
        </div>
      </div>
      <div class="battle-chips">
        <span class="battle-chip">
          {player ? <Avatar seat={player} /> : side.name && <Face look={side.look} />}
          <bdi class="stage-owner">{owner}</bdi>
          {side.team.length > 1 && (
            <span
              class="battle-team"
              role="img"
              aria-label={`${side.team.filter(isAble).length} of ${side.team.length} able`}
            >
              {side.team.map((one) => (
                <i key={one.id} data-spent={!isAble(one)} />
              ))}
            </span>
          )}
        </span>
        {trait && scene.size.width > 560 && (
          <span class="battle-chip" title={wordTrait(trait, species?.types[0] ?? null)}>
            {trait.name}
          </span>
        )}
        {choosing && !battle.awaiting.includes(name) && <span class="battle-chip">Ready</span>}
        {BATTLE_STATS.filter((stat) => form[stat] !== 0).map((stat) => (
          <span key={stat} class={`stage-chip${form[stat] > 0 ? ' stage-boon' : ''}`}>
            {signed(form[stat])} {stat}
          </span>
        ))}
        {form.trapped > 0 && <span class="stage-chip">Trapped {form.trapped}</span>}
        {form.winding && <span class="stage-chip stage-boon">Wound up</span>}
        {[...legamon.statuses.map((status) => STATUS_NAMES[status]), ...(legamon.struggling ? ['Struggling'] : [])].map(
          (ill) => (
            <span key={ill} class="stage-chip">
              {ill}
            </span>
          ),
        )}
        {syrums.length > 0 && <span class="stage-chip stage-boon">Syrum {syrums.join(' ')}</span>}
      </div>
    </section>
  );
}

export function Plates({ scene, battle }: { scene: CampaignScene; battle: Battle }) {
  return (
    <div class="stage-plates battle-plates" style={boxStyle(scene.ground.scenery)}>
      <Plate scene={scene} battle={battle} name={scene.left} />
      <div class="stage-round">
        Round <strong>{Math.max(1, battle.round)}</strong>
      </div>
      <Plate scene={scene} battle={battle} name={otherSide(scene.left)} />
      {battle.field && (
        <div class="battle-field battle-chip" style={{ bottom: `${scene.ground.em * (TRAY_EMS + 0.2)}px` }}>
          <TypeTag type={battle.field.type} /> +{scene.open.rulings.weatherBonus} for {battle.field.rounds}{' '}
          {battle.field.rounds === 1 ? 'round' : 'rounds'}
        </div>
      )}
    </div>
  );
}
