// One side of a ruling's stakes: what the listed outcome brings, and whatever the referee adds to it.
import {
  ITEM_IDS,
  isHarm,
  isTrailEffect,
  PLAN_LIMITS,
  type PlanEffect,
  type PlanView,
  type Stake,
  stakeOf,
  type Ware,
} from '@monster-trainer/engine/ichi';
import { Button } from '../../../../ui/Button.tsx';
import { Select } from '../../../../ui/fields.tsx';
import { capital } from '../../../../ui/text.ts';
import { wordStake } from '../../words/actions/prospect.ts';
import type { CampaignContext } from '../context.ts';
import { StakeTags } from './parts.tsx';

const EFFECTS: PlanEffect[] = [
  { is: 'xp', amount: 2 },
  { is: 'money', amount: 200 },
  { is: 'rank', amount: 5 },
  { is: 'item', item: 'rope', count: 1 },
  ...(['bond', 'heal', 'rumour', 'manual', 'shortcut', 'joins'] as const).map((is) => ({ is })),
  { is: 'hurt', hp: 3 },
  { is: 'money', amount: -200 },
  { is: 'rank', amount: -5 },
  ...(['injury', 'poison', 'loseItem', 'delay', 'pit'] as const).map((is) => ({ is })),
  ...(['wild', 'angry', 'trainer', 'bandits'] as const).map((foe) => ({ is: 'battle' as const, foe })),
];

const AMOUNTS = {
  xp: [1, 2, 3, 5, 8, 10, 20],
  money: [50, 100, 200, 300, 500, 1000, 2000, 5000],
  rank: [1, 2, 3, 5, 10, 20],
  hurt: [1, 2, 3, 5, 8, 12, 20],
};

/** The referee's own come first, and then players' designs. */
function curiosOf({ open, referee }: CampaignContext): { item: Ware; name: string }[] {
  const made = Object.entries(referee?.creations ?? {}).flatMap(([id, { kind, body }]) =>
    kind === 'item' ? [[id, body] as const] : [],
  );
  const all = { ...Object.fromEntries(made), ...open.almanac.curios };
  return Object.entries(all).map(([id, { name }]) => ({ item: `curio:${id}`, name }));
}

/** The same effect in each size, or of each item. */
function variantsOf(campaign: CampaignContext, effect: PlanEffect): PlanEffect[] {
  if (effect.is === 'hurt') return AMOUNTS.hurt.map((hp) => ({ ...effect, hp }));
  if (effect.is === 'item')
    return [...curiosOf(campaign), ...ITEM_IDS.map((item) => ({ item }))].map((ware) => ({
      is: 'item',
      count: effect.count,
      ...ware,
    }));
  if (!('amount' in effect)) return [];
  return AMOUNTS[effect.is].map((size) => ({ ...effect, amount: Math.sign(effect.amount) * size }));
}

const word = (effect: PlanEffect): string => capital(wordStake(stakeOf(effect)));

/** A created item may share its name with another. */
const keyOf = (effect: PlanEffect): string => (effect.is === 'item' ? effect.item : word(effect));

interface StakesFieldProps {
  campaign: CampaignContext;
  plan: PlanView;
  passed: boolean;
  label: string;
  listed: Stake[];
  effects: PlanEffect[];
  /** Without it they are only shown. */
  onChange?(effects: PlanEffect[]): void;
}

export function StakesField({ campaign, plan, passed, label, listed, effects, onChange }: StakesFieldProps) {
  const sighted = campaign.referee?.trainers[plan.seat]?.expedition?.leg.at === 'sighting';
  const possible = EFFECTS.filter(
    (effect) => (plan.situation.at === 'trail' || !isTrailEffect(effect)) && (sighted || effect.is !== 'joins'),
  );
  // Gains come first under success, and harms under failure.
  const offered = possible.toSorted((a, b) => (passed ? 0 : Number(isHarm(stakeOf(b))) - Number(isHarm(stakeOf(a)))));
  return (
    <fieldset class="plan-stakes" data-passed={passed}>
      <legend class="label">{label}</legend>
      <p class="row">
        <StakeTags stakes={listed} />
        {listed.length + effects.length === 0 && <span class="aside">Nothing more</span>}
      </p>
      {effects.map((effect, index) => {
        const variants = variantsOf(campaign, effect);
        return (
          <div key={index} class="plan-stake">
            {variants.length > 0 ? (
              <Select
                hideLabel
                label={`Instead of ${word(effect)}`}
                options={variants.map((each) => [keyOf(each), word(each)])}
                value={keyOf(effect)}
                onPick={(key) =>
                  onChange?.(effects.with(index, variants.find((each) => keyOf(each) === key) ?? effect))
                }
              />
            ) : (
              <b>{word(effect)}</b>
            )}
            <Button
              label={`Remove ${word(effect)}`}
              look="quiet"
              onClick={() => onChange?.(effects.toSpliced(index, 1))}
            >
              Remove
            </Button>
          </div>
        );
      })}
      {onChange && effects.length < PLAN_LIMITS.stakes && (
        <Select
          hideLabel
          label={`Add: ${label}`}
          options={[
            [-1, 'Add…'],
            ...offered.map((each, at): [number, string] => [at, each.is === 'item' ? 'An item' : word(each)]),
          ]}
          value={-1}
          onPick={(at) => onChange([...effects, ...offered.slice(at, at + 1)])}
        />
      )}
    </fieldset>
  );
}
