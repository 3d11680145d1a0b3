// The trainer's routine: what is done at camp, in the morning and at the month's end, without their being asked.
import type { Routine } from '@monster-trainer/engine/ichi';
import { useState } from 'preact/hooks';
import { Picks, picksOf } from '../../../../ui/fields.tsx';
import type { CampaignContext } from '../context.ts';
import './trail.css';

const SUPPERS = picksOf<Routine['supper']>({ kebble: 'Eat Kebble', forage: 'Forage', ask: 'Ask me' });
const MORNINGS = picksOf<Routine['morning']>({ go: 'Go on', ask: 'Ask me' });

const MATCHES = picksOf<Routine['matches']>({ heal: 'Light a fire', save: 'Save matches' });
const MONTH_ENDS = picksOf<Routine['monthEnd']>({ end: 'End my month', ask: 'Ask me' });

const SUMMARIES = {
  supper: { kebble: 'eat Kebble', forage: 'forage', ask: 'ask at camp' },
  morning: { go: 'go on each morning', ask: 'ask each morning' },
};

export function RoutineForm({ campaign, routine }: { campaign: CampaignContext; routine: Routine }) {
  const [opened, open] = useState(false);
  // A change made while another is on its way builds on that one.
  const latest = campaign.unanswered.findLast((command) => command.type === 'setRoutine') ?? routine;
  const set = (change: Partial<Routine>) => campaign.play({ ...latest, ...change, type: 'setRoutine' });
  return (
    <div class="routine">
      <button type="button" class="button quiet unfolder" aria-expanded={opened} onClick={() => open(!opened)}>
        <span>
          <b>Routine:</b> {SUMMARIES.supper[routine.supper]}, {SUMMARIES.morning[routine.morning]}
        </span>
      </button>
      {opened && (
        <div>
          <Picks label="At camp" picks={SUPPERS} value={routine.supper} onPick={(supper) => set({ supper })} />
          <Picks
            label="When a warm meal would heal"
            picks={MATCHES}
            value={routine.matches}
            onPick={(matches) => set({ matches })}
          />
          <Picks label="Each morning" picks={MORNINGS} value={routine.morning} onPick={(morning) => set({ morning })} />
          <Picks
            label="With no action left"
            picks={MONTH_ENDS}
            value={routine.monthEnd}
            onPick={(monthEnd) => set({ monthEnd })}
          />
          <p class="aside">
            You are always asked when something is at stake. To turn back at will, be asked each morning.
          </p>
        </div>
      )}
    </div>
  );
}
