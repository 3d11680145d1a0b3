// Saying until when one is away, leaving orders for the months that one misses, and reading what came of them.
import type { MonthOrders, PlayerView, StandingOrders } from '@monster-trainer/engine/ichi';
import { LIMITS } from '@monster-trainer/protocol/table';
import { useState } from 'preact/hooks';
import { Button } from '../../../../ui/Button.tsx';
import { Dialog } from '../../../../ui/Dialog.tsx';
import { wordDay } from '../../../../ui/dates.ts';
import { Select } from '../../../../ui/fields.tsx';
import { toast } from '../../../../ui/toasts.tsx';
import { STOP_REASONS } from '../../words/actions/standing.ts';
import { wordMoney, wordMonth } from '../../words/terms.ts';
import { awayUntilOf, playerViewOf } from '../context.ts';
import type { UiState } from '../ui-state.ts';
import { OrderList, possible, wordMajor, wordMinor } from './OrderList.tsx';
import './post.css';

const BUDGETS = [0, 250, 500, 1000, 2000, 5000];
const USUAL_BUDGET = 1000;

/** The start of each day from tomorrow, by this device's calendar. The last is left off, in case it has 25 hours. */
function daysAhead(now: number): number[] {
  const today = new Date(now);
  return Array.from({ length: LIMITS.awayDays - 1 }, (_, days) =>
    new Date(today.getFullYear(), today.getMonth(), today.getDate() + days + 1).getTime(),
  );
}

const sortedWith = (values: number[], chosen: number | null): number[] =>
  [...new Set([...values, ...(chosen === null ? [] : [chosen])])].sort((one, other) => one - other);

function Report({ playerView, standing: { begun, stopped } }: { playerView: PlayerView; standing: StandingOrders }) {
  if (begun.length === 0 && !stopped) return null;
  return (
    <section class="stack">
      <h3>What came of your orders</h3>
      <ul class="standing-report">
        {begun.map(({ month, major, minor, at }) => (
          <li key={month}>
            <b>{wordMonth(month)}.</b> {wordMajor(playerView, major, at)}. {minor && `${wordMinor(playerView, minor)}.`}
          </li>
        ))}
        {stopped && (
          <li class="warning">
            <b>{wordMonth(stopped.month)}.</b> They stopped, because {STOP_REASONS[stopped.why]}.
          </li>
        )}
      </ul>
    </section>
  );
}

function AwayForm({ ui, playerView }: { ui: UiState; playerView: PlayerView }) {
  const { campaign } = ui;
  const { standing } = playerView.trainer;
  const saidUntil = awayUntilOf(campaign) ?? null;
  const [until, setUntil] = useState(saidUntil);
  // Until they are changed here, the orders follow the campaign, which may be carrying them out.
  const [written, setWritten] = useState<MonthOrders[] | null>(null);
  const [budget, setBudget] = useState(standing?.budget ?? USUAL_BUDGET);
  const months = possible(playerView, written ?? (standing && !standing.stopped ? standing.months : []));
  const save = async () => {
    const changed = written !== null || (months.length > 0 && budget !== standing?.budget);
    // The orders go first, since a bot may play the month the moment that its player is away.
    if (changed && !(await campaign.play({ type: 'setStanding', months, budget }))) return;
    if (until !== saidUntil && !(await campaign.away?.(until))) return;
    if (changed && until === saidUntil) toast(months.length > 0 ? 'Your orders are left.' : 'You have left no orders.');
    ui.show(null);
  };
  const footer = (
    <footer class="away-save">
      <Button look="main" disabled={campaign.sending} onClick={save}>
        Save
      </Button>
    </footer>
  );
  return (
    <Dialog title="Time away" footer={footer} onClose={() => ui.show(null)}>
      {standing && <Report playerView={playerView} standing={standing} />}
      <div class="stack">
        <Select<number | null>
          label="Away until"
          options={[
            [null, 'I am not away'],
            ...sortedWith(daysAhead(campaign.now()), saidUntil).map((day): [number, string] => [day, wordDay(day)]),
          ]}
          value={until}
          onPick={setUntil}
        />
        <p class="aside">
          Everyone sees the day. Until it begins, nobody waits for you and you get no reminders. That goes for this
          month too.
        </p>
      </div>
      <section class="stack">
        <h3>Standing orders</h3>
        <p class="aside">
          A bot follows them in each month that you miss, away or not. They stop if things change, and you are told why.
          With none, your trainer stays in town.
        </p>
        <OrderList
          playerView={playerView}
          months={months}
          onChange={(next) => setWritten(possible(playerView, next))}
        />
        {months.some(({ major }) => major && major.type !== 'challengeGym') && (
          <Select
            label="Spend on supplies, each month"
            options={sortedWith(BUDGETS, budget).map((most): [number, string] => [
              most,
              most === 0 ? 'Nothing' : `Up to ${wordMoney(most)}`,
            ])}
            value={budget}
            onPick={setBudget}
          />
        )}
      </section>
    </Dialog>
  );
}

export function TimeAway({ ui }: { ui: UiState }) {
  const playerView = playerViewOf(ui.campaign);
  return playerView && <AwayForm ui={ui} playerView={playerView} />;
}
