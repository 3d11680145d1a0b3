// What only the host may do to the calendar.
import type { Order } from '@monster-trainer/engine/ichi';
import { Button } from '../../../ui/Button.tsx';
import { Confirm } from '../../../ui/Confirm.tsx';
import { Dialog } from '../../../ui/Dialog.tsx';
import { Picks } from '../../../ui/fields.tsx';
import { count } from '../../../words/terms.ts';
import type { Sitting } from '../../sitting.ts';
import { wordDuration } from '../../words/terms.ts';
import type { Desk } from '../desk.ts';

const HOUR = 60;
const DAY = 24 * HOUR;
const DEADLINES = [10, 30, HOUR, 6 * HOUR, DAY, 2 * DAY, 4 * DAY, 7 * DAY];

export const AfterTheCrown = ({ sitting }: { sitting: Sitting }) => (
  <div class="row">
    <Button look="main" icon="crown" onClick={() => sitting.order({ type: 'endCampaign' })}>
      End the campaign
    </Button>
    <Button icon="next" onClick={() => sitting.order({ type: 'carryOn' })}>
      Carry on for another year
    </Button>
  </div>
);

export function HostControls({ desk }: { desk: Desk }) {
  const { sitting } = desk;
  const { phase, options, waiting } = sitting.open;
  const order = async (given: Order) => {
    if (await sitting.order(given)) desk.show(null);
  };
  const current = options.deadlineMinutes;
  const lengths = [...new Set([...DEADLINES, ...(current === null ? [] : [current])])].sort((a, b) => a - b);
  const picks = [
    ...lengths.map((value) => ({ value, content: wordDuration(value) })),
    { value: null, content: 'None' },
  ];
  const span = phase === 'league' ? 'round' : 'month';
  return (
    <Dialog title="Host’s controls" onClose={() => desk.show(null)}>
      <Picks<number | null>
        label="Deadline for each month"
        picks={picks}
        value={current}
        onPick={(minutes) => sitting.order({ type: 'setDeadline', minutes })}
      />
      <p class="aside">A month closes when everyone is done, at its deadline, or when you close it.</p>
      {phase === 'crowned' ? (
        <AfterTheCrown sitting={sitting} />
      ) : (
        <div class="row">
          <Confirm
            icon="timer"
            text={`Close the ${span}`}
            question={`${count(waiting.length, 'trainer has', 'trainers have')} not finished. A bot will finish whatever is under way, and anyone who never started stays put.`}
            onConfirm={() => order({ type: 'closeMonth' })}
          />
          <Confirm
            icon="exit"
            text="End the campaign"
            question="The campaign will end for everyone, and cannot be taken up again."
            onConfirm={() => order({ type: 'endCampaign' })}
          />
        </div>
      )}
    </Dialog>
  );
}
