// The hour, weekday and time zone at which months close, for the lobby and for the host's controls.
import { zoneNamed } from '@monster-trainer/engine/core';
import { DAY_MINUTES, DEADLINE_MINUTES, type DeadlineHour } from '@monster-trainer/engine/ichi';
import { useState } from 'preact/hooks';
import { Button } from '../../../../ui/Button.tsx';
import { ownZone, wordClock } from '../../../../ui/dates.ts';
import { Form, Select, Switch, TextField } from '../../../../ui/fields.tsx';
import { lazily } from '../../../../ui/loading.tsx';
import { WEEKDAYS, wordHour, wordZone } from '../../words/deadline.ts';
import './post.css';

const FirstClosing = lazily(async () => (await import('./FirstClosing.tsx')).FirstClosing);

const HALF_HOURS = Array.from({ length: 48 }, (_, half) => half * 30);
const EVENING = 20;
const SUNDAY = 7;

/** The same hour for months of another length, if they can have one. Only a week has a weekday. */
export function hourFor(minutes: number | null, given: DeadlineHour | undefined): DeadlineHour | undefined {
  if (!given || minutes === null || minutes % DAY_MINUTES !== 0) return undefined;
  const { weekday = SUNDAY, ...daily } = given;
  return minutes === DEADLINE_MINUTES.max ? { ...daily, weekday } : daily;
}

function ZoneField({ zone, onPick }: { zone: string; onPick(zone: string): unknown }) {
  const [typed, setTyped] = useState<string | null>(null);
  const [refused, setRefused] = useState(false);
  const found = typed === null ? zone : zoneNamed(typed);
  const submit = () => {
    setRefused(found === null);
    if (found === null) return;
    if (found !== zone) onPick(found);
    setTyped(null);
  };
  return (
    <div onFocusOut={submit}>
      <Form class="zone-field" onSubmit={submit}>
        <TextField
          label="Time zone"
          value={typed ?? (/^[+-]/.test(zone) ? wordZone(zone) : zone.replaceAll('_', ' '))}
          placeholder="A city, or UTC+2"
          problem={refused ? 'No time zone has that name. Try a big city nearby, or an offset such as UTC+2.' : ''}
          onInput={(text) => {
            setTyped(text);
            setRefused(false);
          }}
        />
        {found && found !== zone && <Button submit>Use {wordZone(found)}</Button>}
      </Form>
    </div>
  );
}

interface HourProps {
  minutes: number | null;
  hour: DeadlineHour | undefined;
  /** Left out for somebody who may only read it. */
  onChange?(hour: DeadlineHour | undefined): unknown;
}

export function HourFields({ minutes, hour, onChange }: HourProps) {
  if (minutes === null || minutes % DAY_MINUTES !== 0 || !(hour || onChange)) return null;
  const usual = () => hourFor(minutes, { zone: zoneNamed(ownZone()) ?? 'UTC', hour: EVENING, minute: 0 });
  const time = hour ? hour.hour * 60 + hour.minute : 0;
  const times = [...new Set([...HALF_HOURS, time])].sort((one, other) => one - other);
  const clockAt = (at: number) => ({ hour: Math.floor(at / 60), minute: at % 60 });
  return (
    <div class="set-hour">
      {onChange && (
        <Switch label="Close at a set hour" on={!!hour} onChange={(on) => onChange(on ? usual() : undefined)} />
      )}
      {hour && onChange && (
        <>
          <div class="post-fields">
            {hour.weekday !== undefined && (
              <Select
                label="Day"
                options={WEEKDAYS.map((name, at): [number, string] => [at + 1, name])}
                value={hour.weekday}
                onPick={(weekday) => onChange({ ...hour, weekday })}
              />
            )}
            <Select
              label="Hour"
              options={times.map((at): [number, string] => [at, wordClock(clockAt(at).hour, clockAt(at).minute)])}
              value={time}
              onPick={(at) => onChange({ ...hour, ...clockAt(at) })}
            />
          </div>
          <ZoneField zone={hour.zone} onPick={(zone) => onChange({ ...hour, zone })} />
        </>
      )}
      {hour && (
        <div class="aside" role="status">
          <p>Months close {wordHour(hour)}.</p>
          <FirstClosing minutes={minutes} hour={hour} />
        </div>
      )}
    </div>
  );
}
