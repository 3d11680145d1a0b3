// The host's choices in the lobby. Everyone else reads them.

import { DEADLINE_MINUTES, DEFAULT_OPTIONS, type Options } from '@monster-trainer/engine/ichi';
import type { PackSummary } from '@monster-trainer/protocol/table';
import { useState } from 'preact/hooks';
import examplePack from '../../../../../../../docs/examples/pack.yaml?url';
import { Button } from '../../../../ui/Button.tsx';
import { FileButton } from '../../../../ui/FileButton.tsx';
import { Picks, Select, Switch } from '../../../../ui/fields.tsx';
import { Icon } from '../../../../ui/Icon.tsx';
import { count, listOf } from '../../../../ui/text.ts';
import { wordDuration } from '../../words/terms.ts';
import { HourFields, hourFor } from '../post/HourFields.tsx';

const HOUR = 60;
const DAY = 24 * HOUR;
const DEADLINES = [
  DEADLINE_MINUTES.min,
  15,
  20,
  30,
  HOUR,
  3 * HOUR,
  12 * HOUR,
  DAY,
  2 * DAY,
  3 * DAY,
  5 * DAY,
  DEADLINE_MINUTES.max,
];

const PRESETS = [
  { name: 'Live', about: 'Together, in an evening', minutes: 15 },
  { name: 'By post', about: 'Whenever each can', minutes: DEFAULT_OPTIONS.deadlineMinutes ?? 2 * DAY },
].map(({ name, about, minutes }) => ({
  value: minutes,
  content: (
    <>
      {name}
      <span class="aside">{about}</span>
      <span class="aside">{wordDuration(minutes)} a month</span>
    </>
  ),
}));

interface OptionsProps {
  options: Options;
  host: boolean;
  /** If it returns a promise, the form shows the change until that settles. */
  onChange(options: Options): unknown;
  pack: PackSummary | null;
  /** Null takes the pack away. Resolves with what is wrong with the file. */
  onPack(bytes: Uint8Array | null): Promise<string[]>;
}

function wordContents({ species, moves, encounters, others = 0 }: PackSummary): string {
  const kinds = [
    [species, 'species', 'species'],
    [moves, 'move'],
    [encounters, 'encounter'],
    [others, 'other creation'],
  ] as const;
  return listOf(kinds.flatMap(([amount, one, many]) => (amount > 0 ? count(amount, one, many) : [])));
}

function PackField({ host, pack, onPack }: Pick<OptionsProps, 'host' | 'pack' | 'onPack'>) {
  const [busy, setBusy] = useState(false);
  const [problems, setProblems] = useState<string[]>([]);
  const send = async (file: File | null) => {
    setBusy(true);
    setProblems([]);
    try {
      setProblems(await onPack(file && new Uint8Array(await file.arrayBuffer())));
    } catch {
      setProblems(['The file could not be read.']);
    }
    setBusy(false);
  };
  return (
    <fieldset class="stack">
      <legend class="label">Content pack</legend>
      <p role="status">
        {busy ? 'One moment…' : !pack && 'None: the plains as they come.'}
        {!busy && pack && (
          <>
            <b>
              <bdi>{pack.name}</bdi>
            </b>{' '}
            adds {wordContents(pack)}.
          </>
        )}
      </p>
      {problems.length > 0 && (
        <div class="warning" role="alert">
          <b>Nothing has changed, because:</b>
          <ul class="pack-problems">
            {problems.map((problem, index) => (
              <li key={index}>{problem}</li>
            ))}
          </ul>
        </div>
      )}
      {host && (
        <div class="row">
          <FileButton accept=".yaml,.yml,.json,.txt" busy={busy} onFile={send}>
            <Icon name="book" />
            {pack ? 'Load another' : 'Load a pack'}
          </FileButton>
          {pack && (
            <Button label="Remove the pack" disabled={busy} onClick={() => send(null)}>
              Remove
            </Button>
          )}
          <a class="button quiet" href="packs" target="_blank" rel="noopener">
            <Icon name="write" />
            Pack editor
          </a>
          <a class="button quiet" href={examplePack} download="pack.yaml">
            <Icon name="download" />
            Example pack
          </a>
        </div>
      )}
    </fieldset>
  );
}

export function OptionsForm({ options: agreed, host, onChange, pack, onPack }: OptionsProps) {
  // While changes are on their way the form shows them, so that a second does not undo the first.
  const [unsent, setUnsent] = useState<Options | null>(null);
  const options = unsent ?? agreed;
  const { deadlineMinutes } = options;
  const set = async (change: Partial<Options>) => {
    const next = { ...options, ...change };
    setUnsent(next);
    await onChange(next);
    setUnsent((latest) => (latest === next ? null : latest));
  };
  const setDeadline = (minutes: number | null) =>
    set({ deadlineMinutes: minutes, deadlineHour: hourFor(minutes, options.deadlineHour) });
  const lengths = [...new Set([...DEADLINES, deadlineMinutes ?? DAY])].sort((one, other) => one - other);
  return (
    <>
      <Picks<number | null>
        hideLabel
        label="Preset"
        look="tiles"
        picks={PRESETS}
        value={deadlineMinutes}
        disabled={!host}
        onPick={setDeadline}
      />
      <div>
        <Select<number | null>
          label="Each month’s deadline"
          options={[
            ...lengths.map((minutes): [number, string] => [minutes, wordDuration(minutes)]),
            [null, 'None: the host closes it'],
          ]}
          value={deadlineMinutes}
          disabled={!host}
          onPick={setDeadline}
        />
        <p class="aside">A month closes sooner once everyone is done.</p>
      </div>
      <HourFields
        minutes={deadlineMinutes}
        hour={options.deadlineHour}
        onChange={host ? (deadlineHour) => set({ deadlineHour }) : undefined}
      />
      <div>
        <Switch
          label="One action a month, for a big table"
          on={options.oneAction}
          disabled={!host}
          onChange={(oneAction) => set({ oneAction })}
        />
        <Switch
          label="Legamon retire home, and never die"
          on={options.retire}
          disabled={!host}
          onChange={(retire) => set({ retire })}
        />
      </div>
      <PackField host={host} pack={pack} onPack={onPack} />
    </>
  );
}
