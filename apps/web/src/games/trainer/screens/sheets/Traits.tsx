// The small pieces of a Monster's sheet, which finds, teams and the gallery all show.
import { type Monster, STATS, temperamentOf } from '@monster-trainer/engine/trainer';
import { Icon } from '../../../../ui/Icon.tsx';
import { TEMPERAMENT_NAMES, TERMS, TYPE_NAMES } from '../../words/terms.ts';
import './traits.css';

/** How well rivals have learned to read a Monster. `brief` leaves only the number. */
export function Fame({ monster: { fame }, brief }: { monster: Monster; brief?: boolean }) {
  if (fame === 0) return null;
  return (
    <span class={brief ? 'fame' : 'tag fame'} title={`Rivals read it ${fame} in 6`}>
      <Icon name="watch" />
      <span class={brief ? 'unseen' : undefined}>Fame </span>
      {fame}
    </span>
  );
}

export const TypeTag = ({ monster: { type } }: { monster: Monster }) => (
  <span class={`tag ${type}`}>
    <Icon name={type} />
    {TYPE_NAMES[type]}
  </span>
);

/** A `foe` chooses its moves by its temperament. A player's Monster has none. */
export const Traits = ({ monster, foe }: { monster: Monster; foe?: boolean }) => (
  <span class="traits">
    {monster.legendary && <span class="tag gold">Legendary</span>}
    <TypeTag monster={monster} />
    <span class="tag special-tag">{TERMS[monster.special]}</span>
    {foe && <span class="tag">{TEMPERAMENT_NAMES[temperamentOf(monster)]}</span>}
    <Fame monster={monster} />
  </span>
);

export const StatLine = ({ monster }: { monster: Monster }) => (
  <span class="stat-line">
    {STATS.map((stat) => (
      <span key={stat} class={stat} title={TERMS[stat]}>
        <Icon name={stat} />
        <span class="unseen">{TERMS[stat]} </span>
        {stat === 'health' && monster.health < monster.stats.health && `${monster.health}/`}
        {monster.stats[stat]}
      </span>
    ))}
  </span>
);
