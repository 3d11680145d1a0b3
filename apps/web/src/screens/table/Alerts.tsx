// Asking to be told, while away, when the game wants me.
import { changeAlerts } from '@monster-trainer/client';
import type { AlertKind, AlertsChange, AlertsStatus } from '@monster-trainer/protocol';
import { useEffect, useState } from 'preact/hooks';
import { BASE } from '../../route.ts';
import { Button } from '../../ui/Button.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { Form, Switch, TextField } from '../../ui/fields.tsx';
import { wordFailure } from '../../words/refusals.ts';
import { canPush, subscribeToPush } from './push.ts';
import type { Visit } from './visit.ts';

const GAME_KINDS: [AlertKind, string][] = [['turn', 'It is my turn']];
const CAMPAIGN_KINDS: [AlertKind, string][] = [
  ['month', 'A new month begins'],
  ['deadline', 'A deadline is near, and I have not finished'],
  ['beacon', 'A player lights a beacon'],
  ['turn', 'My IPRIC match is waiting'],
];

interface ChannelProps {
  status: AlertsStatus;
  change(change: Omit<AlertsChange, 'token'>): Promise<void>;
}

function Push({ status: { on, pushKey }, change, onProblem }: ChannelProps & { onProblem(text: string): void }) {
  if (on.push) return <Button onClick={() => change({ remove: 'push' })}>Stop notifications</Button>;
  if (!pushKey) return <p class="aside">This server has notifications turned off.</p>;
  if (!canPush()) return <p class="aside">Notifications need HTTPS, and on an iPhone this page on the home screen.</p>;
  const subscribe = () =>
    subscribeToPush(pushKey).then(
      (add) => change({ add }),
      (error: Error) => onProblem(error.message),
    );
  return (
    <Button look="main" icon="bell" onClick={subscribe}>
      Notify this device
    </Button>
  );
}

function Webhook({ status: { on }, change }: ChannelProps) {
  const [url, setUrl] = useState('');
  if (on.webhook)
    return <Button onClick={() => change({ remove: 'webhook' })}>{`Stop posting to ${on.webhook}`}</Button>;
  return (
    <Form class="inline-form" onSubmit={() => change({ add: { channel: 'webhook', url } })}>
      <TextField label="Discord webhook address" value={url} onInput={setUrl} />
      <Button submit>Post there</Button>
    </Form>
  );
}

function AlertsForm({ visit }: { visit: Visit }) {
  const [status, setStatus] = useState<AlertsStatus | null>(null);
  const [problem, setProblem] = useState('');
  const change: ChannelProps['change'] = async (asked) => {
    setProblem('');
    await changeAlerts(BASE, visit.code, { ...asked, token: visit.pass.peek().token }).then(setStatus, (error) =>
      setProblem(wordFailure(error)),
    );
  };
  useEffect(() => void change({}), []);
  const toggle = (kinds: AlertKind[], kind: AlertKind, on: boolean) =>
    change({ kinds: on ? [...kinds, kind] : kinds.filter((other) => other !== kind) });
  return (
    <div class="stack">
      {status?.hosts.length === 0 && <p>Whoever runs this server has not turned alerts on.</p>}
      {status && status.hosts.length > 0 && (
        <>
          <p>Be told when this game wants you, on one device, in a chat channel, or both.</p>
          <Push status={status} change={change} onProblem={setProblem} />
          <Webhook status={status} change={change} />
        </>
      )}
      {status && (status.on.push || status.on.webhook) && (
        <div>
          <h3>Tell me when</h3>
          {(visit.campaign ? CAMPAIGN_KINDS : GAME_KINDS).map(([kind, label]) => (
            <Switch
              key={kind}
              label={label}
              on={status.kinds.includes(kind)}
              onChange={(on) => toggle(status.kinds, kind, on)}
            />
          ))}
        </div>
      )}
      <p class="problem" role="alert">
        {problem}
      </p>
    </div>
  );
}

export function Alerts({ visit }: { visit: Visit }) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button icon="bell" onClick={() => setOpen(true)}>
        Alerts
      </Button>
      {open && (
        <Dialog title="Alerts" onClose={() => setOpen(false)}>
          <AlertsForm visit={visit} />
        </Dialog>
      )}
    </>
  );
}
