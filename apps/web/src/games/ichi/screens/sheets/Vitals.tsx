// A legamon's health, dice, Bond and ailments, drawn so that they can be read at a glance.
import { type Almanac, entryOf, type Legamon, maxHp, poolOf, STATS, type Stat } from '@monster-trainer/engine/ichi';
import { Icon } from '../../../../ui/Icon.tsx';
import { HealthMeter, Meter } from '../../../../ui/Meter.tsx';
import { STAT_NAMES, STATUS_NAMES } from '../../words/terms.ts';

/** The way to the next level, or to the league. */
export const Progress = ({ name, value, most }: { name: string; value: number; most: number }) => (
  <span class="gauge">
    <Meter share={value / most} colour="var(--gold)" />
    {`${value}/${most} ${name}`}
  </span>
);

export const Health = ({ legamon }: { legamon: Legamon }) => (
  <span class="gauge">
    <HealthMeter left={legamon.hp} most={maxHp(legamon)} />
    {`${legamon.hp}/${maxHp(legamon)} hp`}
  </span>
);

export const Bond = ({ bond, spelt }: { bond: number; spelt?: boolean }) => (
  <span class="bond" title="Bond">
    <Icon name="health" />
    <span class={spelt ? '' : 'unseen'}>Bond </span>
    {bond}
  </span>
);

/** A die is solid while it can be spent, hollow once it has been, and struck out while a Consequence has it. */
function Pool({ legamon, stat }: { legamon: Legamon; stat: Stat }) {
  const pool = poolOf(legamon, stat);
  const left = { hd: pool, stamina: legamon.stamina, fd: legamon.focus }[stat];
  const lost = legamon.stats[stat] - pool;
  return (
    <span class={`dice-pool dice-${stat}`}>
      <span>{STAT_NAMES[stat]}</span>
      <span role="img" aria-label={`${left} of ${pool} dice${lost > 0 ? `, and ${lost} lost until a full rest` : ''}`}>
        {Array.from({ length: legamon.stats[stat] }, (_, die) => (
          <i key={die} class={die >= pool ? 'lost' : die >= left ? 'spent' : ''} />
        ))}
      </span>
    </span>
  );
}

export const Pools = ({ legamon }: { legamon: Legamon }) => (
  <span class="dice-pools">
    {STATS.map((stat) => (
      <Pool key={stat} legamon={legamon} stat={stat} />
    ))}
  </span>
);

export function Ailments({ legamon }: { legamon: Legamon }) {
  const ailments = [
    ...(legamon.hp === 0 ? ['Fainted'] : []),
    ...(legamon.struggling ? ['Struggling'] : []),
    ...legamon.statuses.map((status) => STATUS_NAMES[status]),
  ];
  return (
    <>
      {ailments.map((ailment) => (
        <span key={ailment} class="tag bad">
          {ailment}
        </span>
      ))}
    </>
  );
}

/** What its faints have cost it, until a full rest. */
export function consequencesOf(almanac: Almanac, legamon: Legamon): string[] {
  return [
    ...STATS.filter((stat) => legamon.losses[stat] > 0).map((stat) => `−${legamon.losses[stat]} ${STAT_NAMES[stat]}`),
    ...legamon.forgotten.map((move) => `${entryOf(almanac.moves, move).name} forgotten`),
    ...(legamon.faints > 0 ? [`+${legamon.faints} to its next roll for Consequences`] : []),
    ...(legamon.struggling ? ['another faint risks its life'] : []),
  ];
}
