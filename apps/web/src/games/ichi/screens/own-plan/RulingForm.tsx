// Setting the check, the factors and the stakes. Everything starts filled in, so one press can roll.

import {
  type Factor,
  PEER_BOUNDS,
  type PlanEffect,
  type PlanView,
  peerCheck,
  ruledCheck,
  stakeOf,
  TAGS,
  type Tag,
} from '@monster-trainer/engine/ichi';
import { Button } from '../../../../ui/Button.tsx';
import { useDraft } from '../../../../ui/draft.ts';
import { Picks, Select, Switch } from '../../../../ui/fields.tsx';
import { signed, TAG_NAMES, wordBonus, wordOdds } from '../../words/terms.ts';
import type { CampaignContext } from '../context.ts';
import { firstGuess } from './first-guess.ts';
import { StakeTags } from './parts.tsx';
import { StakesField } from './StakesField.tsx';

/** The printed factors, which a referee may allow where the game has not counted them. */
const PRINTED: Record<string, Factor> = {
  legamon: { name: 'a legamon’s help', amount: 1 },
  move: { name: 'a relevant move', amount: 1 },
  item: { name: 'a fitting item', amount: 1 },
  knack: { name: 'the Knack', amount: 2 },
};

const MERITS = [
  { amount: -1, name: 'a long shot', short: 'Long shot' },
  { amount: 0, name: '', short: 'Fair' },
  { amount: 1, name: 'a good plan', short: 'Good' },
  { amount: 2, name: 'an inspired plan', short: 'Inspired' },
];

interface Terms {
  tag: Tag;
  sure: boolean;
  without: number[];
  allowed: string[];
  merit: number;
  /** −1 for none. */
  listed: number;
  gains: PlanEffect[];
  risks: PlanEffect[];
}

const toggled = <T,>(list: T[], item: T): T[] =>
  list.includes(item) ? list.filter((each) => each !== item) : [...list, item];

const Chip = ({ on, text, onChange }: { on: boolean; text: string; onChange(): void }) => (
  <label>
    <input type="checkbox" checked={on} onChange={onChange} />
    {text}
  </label>
);

interface RulingFormProps {
  campaign: CampaignContext;
  plan: PlanView;
  onReturn(): void;
}

export function RulingForm({ campaign, plan, onReturn }: RulingFormProps) {
  const { id, situation, checks } = plan;
  const referee = campaign.referee !== null;
  const guess = firstGuess(plan.text, situation);
  const first: Terms = {
    ...guess,
    listed: guess.listed ?? -1,
    sure: false,
    without: [],
    allowed: [],
    merit: 0,
    gains: [],
    risks: [],
  };
  const [terms, setTerms] = useDraft(`ruling:${id}`, first, (stored) => typeof stored === 'object');
  const set = (change: Partial<Terms>) => setTerms((latest) => ({ ...latest, ...change }));
  const { tag, sure, without, allowed, merit, listed, gains, risks } = terms;

  const own = checks[tag];
  const uncounted = Object.entries(PRINTED).filter(([why]) => !own.bonuses.some((bonus) => bonus.why === why));
  const factors = [
    ...uncounted.flatMap(([why, factor]) => (allowed.includes(why) ? factor : [])),
    ...MERITS.flatMap(({ amount, name }) => (amount === merit && name ? { name, amount } : [])),
  ];
  const check = referee ? ruledCheck(own, without, factors) : peerCheck(own, merit);
  const outcomes = situation.listed.flatMap(({ label, free }, at): [number, string][] =>
    referee || free ? [[at, label]] : [],
  );
  const outcome = situation.listed[listed];
  const roll = () =>
    referee
      ? campaign.order({
          type: 'rulePlan',
          plan: id,
          tag: sure ? null : tag,
          without,
          factors,
          listed: outcome ? listed : null,
          gains,
          risks,
        })
      : campaign.play({ type: 'judgePlan', plan: id, tag, favour: merit, listed });

  const side = { campaign, plan };
  return (
    <>
      <div class="ruling">
        <div class="stack">
          {!sure && (
            <div class="ruling-skills">
              <Picks
                label="The check"
                look="tiles"
                picks={TAGS.map((each) => ({
                  value: each,
                  content: (
                    <>
                      {TAG_NAMES[each]}{' '}
                      <span class="aside">{(referee ? checks[each] : peerCheck(checks[each], 0)).target} in 6</span>
                    </>
                  ),
                }))}
                value={tag}
                onPick={(each) => set({ tag: each, without: [] })}
              />
            </div>
          )}
          {!sure && referee && (
            <fieldset class="picks">
              <legend class="label">What counts</legend>
              <div class="plan-chips">
                {own.bonuses.map((bonus, at) => (
                  <Chip
                    key={wordBonus(bonus)}
                    on={!without.includes(at)}
                    text={wordBonus(bonus)}
                    onChange={() => set({ without: toggled(without, at) })}
                  />
                ))}
                {uncounted.map(([why, { name, amount }]) => (
                  <Chip
                    key={why}
                    on={allowed.includes(why)}
                    text={`${signed(amount)} for ${name}`}
                    onChange={() => set({ allowed: toggled(allowed, why) })}
                  />
                ))}
              </div>
            </fieldset>
          )}
          {!sure && (
            <Picks
              label="The plan itself"
              picks={MERITS.filter(({ amount }) => referee || amount <= PEER_BOUNDS.favour).map(
                ({ amount, short }) => ({
                  value: amount,
                  content: amount === 0 ? short : `${short} ${signed(amount)}`,
                }),
              )}
              value={merit}
              onPick={(amount) => set({ merit: amount })}
            />
          )}
          {referee && <Switch label="It needs no roll" on={sure} onChange={(on) => set({ sure: on })} />}
        </div>
        <div class="stack">
          <Select
            label="The stakes are those of"
            options={referee ? [...outcomes, [-1, 'Nothing listed: only mine']] : outcomes}
            value={listed}
            onPick={(at) => set({ listed: at })}
          />
          <StakesField
            {...side}
            passed
            label="If it works"
            listed={outcome?.pass ?? []}
            effects={gains}
            onChange={referee ? (next) => set({ gains: next }) : undefined}
          />
          {!sure && (
            <StakesField
              {...side}
              passed={false}
              label="If it fails"
              listed={outcome?.fail ?? []}
              effects={risks}
              onChange={referee ? (next) => set({ risks: next }) : undefined}
            />
          )}
        </div>
      </div>
      <div class="ruling-bar">
        <p class="ruling-stakes">
          <span class="aside">Works:</span>
          <StakeTags stakes={[...(outcome?.pass ?? []), ...gains.map(stakeOf)]} none="nothing" />
          {!sure && <span class="aside">Fails:</span>}
          {!sure && <StakeTags stakes={[...(outcome?.fail ?? []), ...risks.map(stakeOf)]} none="nothing" />}
        </p>
        <Button look="main" icon="dice" disabled={!referee && !outcome} onClick={roll}>
          {sure ? 'Let it work' : `Roll ${wordOdds(check)}`}
        </Button>
        <Button onClick={onReturn}>Send it back…</Button>
      </div>
    </>
  );
}
