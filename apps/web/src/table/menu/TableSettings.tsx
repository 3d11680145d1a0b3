// The host's settings that may change at any time.
import type { Settings } from '@monster-trainer/protocol/table';
import { Picks, picksOf, Switch } from '../../ui/fields.tsx';
import { isHost, type TableProps } from '../session.ts';

const TIMERS = [
  { value: null, content: 'Off' },
  { value: 20, content: '20 s' },
  { value: 45, content: '45 s' },
  { value: 120, content: '2 min' },
  { value: 600, content: '10 min' },
];

const BOT_SPEEDS = picksOf({ relaxed: 'Relaxed', brisk: 'Brisk', instant: 'Instant' });

export function TableSettings({ session, snapshot }: TableProps) {
  const { settings } = snapshot.table;
  const disabled = !isHost(snapshot);
  const set = (change: Partial<Settings>) => session.request({ type: 'setSettings', settings: change });
  return (
    <>
      {session.capabilities.turnTimers && (
        <Picks
          label="Time for each decision, before a bot makes it"
          picks={TIMERS}
          value={settings.turnSeconds}
          disabled={disabled}
          onPick={(turnSeconds) => set({ turnSeconds })}
        />
      )}
      <Picks
        label="Bots’ speed"
        picks={BOT_SPEEDS}
        value={settings.botSpeed}
        disabled={disabled}
        onPick={(botSpeed) => set({ botSpeed })}
      />
      <div>
        <Switch
          label="Latecomers may take a seat"
          on={settings.lateJoin}
          disabled={disabled}
          onChange={(lateJoin) => set({ lateJoin })}
        />
        <Switch
          label="No coach or hints, for anyone"
          on={!!settings.coachForbidden}
          disabled={disabled}
          onChange={(coachForbidden) => set({ coachForbidden })}
        />
        <Switch
          label="List on the home page"
          on={settings.listed}
          disabled={disabled}
          onChange={(listed) => set({ listed })}
        />
        <Switch
          label="Lock: nobody new gets in"
          on={settings.locked}
          disabled={disabled}
          onChange={(locked) => set({ locked })}
        />
      </div>
    </>
  );
}
