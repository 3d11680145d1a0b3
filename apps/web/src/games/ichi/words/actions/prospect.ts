// One way to meet what has turned up on the trail: what it needs, its chance, and what it may bring.
import { type Effect, ITEMS, type Need, type Prospect } from '@monster-trainer/engine/ichi';
import { listOf } from '../../../../ui/text.ts';
import { wordMoney } from '../terms.ts';
import type { Wording } from './action.ts';

const EFFECTS: Record<Exclude<Effect['is'], 'money'>, string> = {
  overcome: 'XP',
  helped: 'Rank and thanks',
  remnant: 'a remnant',
  friend: 'a friend',
  injury: 'an injury',
  delay: 'a lost day',
  shortcut: 'a day saved',
  poison: 'Poison',
  bond: 'Bond',
  heal: 'healing',
  loseItem: 'a lost item',
  rumour: 'a rumour',
  manual: 'a Manual',
  pit: 'being stuck',
  taken: 'capture',
  hurt: 'damage',
  item: 'an item',
  battle: 'a battle',
  wear: 'a weaker foe',
  soothe: 'a calmer foe',
  story: 'a turn in the story',
  folk: 'their regard',
  next: 'more to come',
};

const wordEffects = (effects: Effect['is'][], money: string): string[] => [
  ...new Set(effects.map((effect) => (effect === 'money' ? money : EFFECTS[effect]))),
];

function wordNeed(need: Need): string {
  if (need.is === 'money') return `Costs ${wordMoney(need.amount)}`;
  if (need.is === 'type') return `With your ${need.type} legamon`;
  if (need.is !== 'item') return `Needs ${need.says}`;
  return `${need.spend ? 'Uses up' : 'With your'} ${ITEMS[need.item].name}`;
}

export const wordProspect = ({ label, needs, check, gains, risks, costs }: Prospect): Wording => ({
  label,
  check,
  chance: check ? undefined : { is: 1, of: 'no roll' },
  notes: [
    ...(needs ? [wordNeed(needs)] : []),
    ...(costs.length > 0
      ? [`${check ? 'Even if it works' : 'Means'}: ${listOf(wordEffects(costs, 'lost money'))}`]
      : []),
  ],
  gains: wordEffects(gains, 'money'),
  risks: wordEffects(
    risks.filter((risk) => !costs.includes(risk)),
    'lost money',
  ),
});
