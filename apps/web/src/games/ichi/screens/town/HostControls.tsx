// What only the host may do to the calendar. Each order names the month that the host was looking at.

import { type Order, periodOf } from '@monster-trainer/engine/ichi';
import { Button } from '../../../../ui/Button.tsx';
import { Confirm } from '../../../../ui/Confirm.tsx';
import { Dialog } from '../../../../ui/Dialog.tsx';
import { Picks } from '../../../../ui/fields.tsx';
import { count } from '../../../../ui/text.ts';
import { wordHour } from '../../words/deadline.ts';
import { wordDuration, wordPeriod } from '../../words/terms.ts';
import { TimeLeft } from '../Calendar.tsx';
import type { CampaignContext } from '../context.ts';
import { HourFields, hourFor } from '../post/HourFields.tsx';
import type { UiState } from '../ui-state.ts';

const HOUR = 60;
const DAY = 24 * HOUR;
const DEADLINES = [10, 30, HOUR, 6 * HOUR, DAY, 2 * DAY, 4 * DAY, 7 * DAY];

interface OrderProps {
  campaign: CampaignContext;
  give(order: Order): unknown;
}

const EndCampaign = ({ campaign: { open }, give }: OrderProps) => (
  <Confirm
    icon="exit"
    text="End the campaign"
    subject={`${open.phase} ${wordPeriod(periodOf(open))}`}
    question="The campaign will end for everyone, and cannot be taken up again."
    onConfirm={() => give({ type: 'endCampaign', ...periodOf(open) })}
  />
);

export const AfterTheCrown = ({ campaign, give }: OrderProps) => (
  <div class="row">
    <Button irreversible icon="next" onClick={() => give({ type: 'carryOn', ...periodOf(campaign.open) })}>
      Carry on for another year
    </Button>
    <EndCampaign campaign={campaign} give={give} />
  </div>
);

function Deadline({ campaign, span }: { campaign: CampaignContext; span: string }) {
  const { open } = campaign;
  const { deadlineMinutes: minutes, deadlineHour: hour } = open.options;
  const lengths = [...new Set([...DEADLINES, ...(minutes === null ? [] : [minutes])])].sort((a, b) => a - b);
  const picks = [
    ...lengths.map((value) => ({ value, content: wordDuration(value) })),
    { value: null, content: 'None' },
  ];
  const period = periodOf(open);
  const fate =
    minutes === null
      ? 'stay open until everyone is done'
      : hour
        ? `close in about ${wordDuration(minutes)}, ${wordHour(hour)}`
        : `close ${wordDuration(minutes)} from now`;
  return (
    <>
      <Picks<number | null>
        label="Deadline for the months to come"
        picks={picks}
        value={minutes}
        onPick={(picked) => campaign.order({ type: 'setDeadline', minutes: picked, hour: hourFor(picked, hour) })}
      />
      <HourFields
        minutes={minutes}
        hour={hour}
        onChange={(picked) => campaign.order({ type: 'setDeadline', minutes, hour: picked })}
      />
      {open.phase !== 'crowned' && (
        <>
          <p>
            {open.closing && `Time is up for this ${span}, and bots are finishing what was under way.`}
            {!open.closing && `This ${span} ${open.closesAt === null ? 'has no deadline.' : 'keeps its deadline: '}`}
            {!open.closing && open.closesAt !== null && (
              <TimeLeft campaign={campaign} until={open.closesAt} of="Closes" />
            )}
          </p>
          <Confirm
            icon="timer"
            text={minutes === null ? `Lift this ${span}’s deadline` : `Give this ${span} ${wordDuration(minutes)}`}
            disabled={open.closing || (minutes === null && open.closesAt === null)}
            subject={`${wordPeriod(period)} ${minutes}`}
            question={`${wordPeriod(period)} will ${fate}, whatever time it has left.`}
            onConfirm={() => campaign.order({ type: 'setDeadline', minutes, hour, restart: true, ...period })}
          />
        </>
      )}
    </>
  );
}

export function HostControls({ ui }: { ui: UiState }) {
  const { campaign } = ui;
  const { open } = campaign;
  const give = async (order: Order) => {
    if (await campaign.order(order)) ui.show(null);
  };
  const period = periodOf(open);
  const span = open.phase === 'league' ? 'round' : 'month';
  const unfinished =
    open.phase === 'league'
      ? 'Bots will finish its matches.'
      : `${count(open.waiting.length, 'trainer has', 'trainers have')} not finished. A bot will finish whatever is under way, and anyone who never started stays put.`;
  return (
    <Dialog title="Host’s controls" onClose={() => ui.show(null)}>
      <Deadline campaign={campaign} span={span} />
      {open.phase === 'crowned' ? (
        <AfterTheCrown campaign={campaign} give={give} />
      ) : (
        <div class="row">
          <Confirm
            icon="next"
            text={`Close the ${span}`}
            disabled={open.closing}
            subject={wordPeriod(period)}
            question={`${wordPeriod(period)} will close now. ${unfinished}`}
            onConfirm={() => give({ type: 'closeMonth', ...period })}
          />
          <EndCampaign campaign={campaign} give={give} />
        </div>
      )}
    </Dialog>
  );
}
