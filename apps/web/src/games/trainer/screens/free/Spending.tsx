// Spending the whole team's marks in one step, and coins on marks or Study.

import {
  FOCUSES,
  type Focus,
  improved,
  markCost,
  markPrice,
  offered,
  STATS,
  studyCost,
  trainerOf,
} from '@monster-trainer/engine/trainer';
import { useState } from 'preact/hooks';
import { UndoRow } from '../../../../table/play/undo.tsx';
import { Button } from '../../../../ui/Button.tsx';
import { Dialog } from '../../../../ui/Dialog.tsx';
import { useDraft } from '../../../../ui/draft.ts';
import { Picks, Switch } from '../../../../ui/fields.tsx';
import { Icon } from '../../../../ui/Icon.tsx';
import { capital, count, named } from '../../../../ui/text.ts';
import { Portrait } from '../../art/Portrait.tsx';
import { wordOutlay } from '../../words/actions/team.ts';
import { wordRefusal } from '../../words/offers/refusals.ts';
import { TERMS } from '../../words/terms.ts';
import type { PlayerSeat } from '../player-seat.ts';
import { Traits } from '../sheets/Traits.tsx';
import { budgetOf, isAffordable, isFocus, type Outlay, type Plans, withDie } from './budget.ts';
import './free.css';

const FOCUS_PICKS = ['keep' as const, ...FOCUSES].map((value) => ({ value, content: capital(value) }));

interface RaisingProps {
  mySeat: PlayerSeat;
  outlay: Outlay;
  plans: Plans;
  withCoins: boolean;
  onChange(plans: Plans): void;
}

function Raising({ mySeat: { game, seat }, outlay, plans, withCoins, onChange }: RaisingProps) {
  const { monster, dice, marks, coins } = outlay;
  const raised = improved(monster, dice);
  const plan = plans[monster.id];
  const focus = (value: Focus | 'keep' | null) =>
    onChange({ ...plans, [monster.id]: isFocus(value) ? value : undefined });
  return (
    <li class="raising">
      <header>
        <Portrait monster={raised} />
        <h3>
          <bdi>{monster.name}</bdi>
        </h3>
        <span class="aside">
          {monster.marks - marks} of {count(monster.marks, 'mark')} left
          {coins > 0 && `, and ${count(coins, 'coin')} spent`}
        </span>
        <Traits monster={raised} />
      </header>
      <Picks<Focus | 'keep' | null>
        hideLabel
        label={`A plan for ${named(monster.name)}`}
        picks={FOCUS_PICKS}
        value={plan === undefined ? 'keep' : isFocus(plan) ? plan : null}
        onPick={focus}
      />
      <div class="raises">
        {STATS.map((stat) => {
          const next = withDie(plans, outlay, stat);
          const cost = count(markCost(game.rulings, monster, stat, dice[stat]), 'mark');
          const step = stat === 'wildness' ? '−1' : '+1';
          return (
            <Button
              key={stat}
              repeatable
              label={`${TERMS[stat]} ${raised.stats[stat]}: ${step} for ${cost}`}
              disabled={!isAffordable(budgetOf(game, trainerOf(game, seat), next, withCoins))}
              onClick={() => onChange(next)}
            >
              <small>{TERMS[stat]}</small>
              <span class={stat} data-raised={dice[stat] > 0}>
                {dice[stat] > 0 ? <s>{monster.stats[stat]}</s> : <Icon name={stat} />}
                {raised.stats[stat]}
              </span>
              <small>{cost}</small>
            </Button>
          );
        })}
      </div>
    </li>
  );
}

function Study({ mySeat: { game, seat, play } }: { mySeat: PlayerSeat }) {
  const trainer = trainerOf(game, seat);
  const choices = offered(game, seat, 'study');
  if (choices.some(({ shut }) => shut?.code === 'needsCity')) return null;
  return (
    <section class="studies">
      <h3>Study, at once</h3>
      {choices.map(({ command, shut }) => (
        <Button key={command.skill} disabled={!!shut} onClick={() => play(command)}>
          {TERMS[command.skill]} {trainer.skills[command.skill] + 1}d{' '}
          <small>
            {shut?.code === 'topSkill'
              ? 'is too high'
              : `for ${count(studyCost(game, trainer, command.skill), 'coin')}`}
          </small>
        </Button>
      ))}
    </section>
  );
}

const isPlans = (stored: unknown): boolean =>
  typeof stored === 'object' && stored !== null && Object.values(stored).every(isFocus);

export function Spending({ mySeat, onClose }: { mySeat: PlayerSeat; onClose(): void }) {
  const { game, seat } = mySeat;
  const trainer = trainerOf(game, seat);
  // A focus that the player has used is theirs again next time, so that raising a team is then one press.
  const [habits, setHabits] = useDraft<Plans>('focuses', {}, isPlans);
  const [plans, setPlans] = useState(habits);
  const [withCoins, setWithCoins] = useDraft('plans-use-coins', false);
  const budget = budgetOf(game, trainer, plans, withCoins);
  const spent = budget.filter(({ marks, coins }) => marks + coins > 0);
  const total = (of: 'marks' | 'coins') => spent.reduce((sum, outlay) => sum + outlay[of], 0);
  const price = markPrice(game, trainer);
  const busy = offered(game, seat, 'spendMarks').find(({ shut }) => shut?.code === 'inBattle')?.shut;
  const spend = async () => {
    setHabits(Object.fromEntries(Object.entries(plans).filter(([, plan]) => isFocus(plan))));
    onClose();
    for (const { monster, dice } of spent) await mySeat.play({ type: 'spendMarks', monster: monster.id, dice });
  };
  return (
    <Dialog footer={<UndoRow />} title="Spend marks" onClose={onClose}>
      <p class="aside">
        Pick a plan, or press a stat for each die. It does not use your turn.{' '}
        {price === null
          ? 'In a city, coins can make up for missing marks.'
          : `Here a missing mark costs ${count(price, 'coin')}, and you have ${trainer.coins - total('coins')}.`}
      </p>
      {price !== null && trainer.coins >= price && (
        <Switch label="Plans spend my coins too" on={withCoins} onChange={setWithCoins} />
      )}
      <ul class="stack">
        {budget.map((outlay) => (
          <Raising
            key={outlay.monster.id}
            mySeat={mySeat}
            outlay={outlay}
            plans={plans}
            withCoins={withCoins}
            onChange={setPlans}
          />
        ))}
      </ul>
      <Study mySeat={mySeat} />
      <footer class="free-footer">
        {busy && <p class="problem">{wordRefusal(busy)}</p>}
        {!isAffordable(budget) && <p class="problem">That is more than you can pay for now.</p>}
        <Button
          look="main"
          icon="upgrade"
          disabled={!!busy || spent.length === 0 || !isAffordable(budget)}
          onClick={spend}
        >
          Spend {wordOutlay(total('marks'), total('coins')) || 'nothing yet'}
        </Button>
      </footer>
    </Dialog>
  );
}
