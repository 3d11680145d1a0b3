// The small pieces of a Monster's sheet, which finds, teams and the gallery all show.
import { type Monster, STATS } from '@monster-trainer/engine/trainer';
import { Icon } from '../../../../ui/Icon.tsx';
import { TERMS, TYPE_NAMES } from '../../words/terms.ts';
import './traits.css';

export const Traits = ({ monster: { type, special } }: { monster: Pick<Monster, 'type' | 'special'> }) => (
  <span class="traits">
    <span class={`tag ${type}`}>
      <Icon name={type} />
      {TYPE_NAMES[type]}
    </span>
    <span class="tag">{TERMS[special]}</span>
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
