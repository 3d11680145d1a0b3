// Asking to be told, while away, when the game wants me.
import {
  type AlertKind,
  type AlertsChange,
  type AlertsStatus,
  type Channel,
  NOT_AN_ADDRESS,
  readAddress,
} from '@monster-trainer/protocol/table';
import { useEffect, useState } from 'preact/hooks';
import { Button } from '../../ui/Button.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { Form, Switch, TextField } from '../../ui/fields.tsx';
import type { Session } from '../session.ts';
import { wordFailure } from '../words/refusals.ts';
import { changeMyAlerts, wordAlertFailure } from './alert-status.ts';
import { canPush, subscribeToPush } from './push.ts';

interface ChannelProps {
  status: AlertsStatus;
  /** Resolves with whether it went through. */
  change(change: Omit<AlertsChange, 'token'>): Promise<boolean>;
  onProblem(text: string): void;
}

function Failure({ status: { on, failures }, change, channel }: ChannelProps & { channel: Channel }) {
  const failure = failures[channel];
  if (!failure) return null;
  return (
    <div class="warning stack">
      <p>{wordAlertFailure(channel, failure)}</p>
      {!on[channel] && <Button onClick={() => change({ remove: channel })}>Leave them off</Button>}
    </div>
  );
}

function Push({ status: { on, pushKey, failures }, change, onProblem }: ChannelProps) {
  const stop = on.push && <Button onClick={() => change({ remove: 'push' })}>Stop notifications</Button>;
  if (stop && !failures.push) return stop;
  if (!pushKey) return stop || <p class="aside">This server has notifications turned off.</p>;
  if (!canPush())
    return stop || <p class="aside">Notifications need HTTPS, and on an iPhone this page on the home screen.</p>;
  const subscribe = () =>
    subscribeToPush(pushKey, !!failures.push).then(
      (add) => change({ add }),
      (error: Error) => onProblem(error.message),
    );
  return (
    <>
      <Button look="main" icon="bell" onClick={subscribe}>
        Notify this device
      </Button>
      {stop}
    </>
  );
}

function Webhook({ status: { on }, change, onProblem }: ChannelProps) {
  // Not a stored draft: the address is a secret, and is pasted rather than typed.
  const [typed, setTyped] = useState('');
  if (on.webhook)
    return <Button onClick={() => change({ remove: 'webhook' })}>{`Stop posting to ${on.webhook}`}</Button>;
  const add = async () => {
    const url = readAddress(typed);
    if (!url) onProblem(NOT_AN_ADDRESS);
    else if (await change({ add: { channel: 'webhook', url } })) setTyped('');
  };
  return (
    <Form class="inline-form" onSubmit={add}>
      <TextField label="Discord webhook address" value={typed} onInput={setTyped} />
      <Button submit>Post there</Button>
    </Form>
  );
}

function AlertsForm({ session }: { session: Session }) {
  const [status, setStatus] = useState<AlertsStatus | null>(null);
  const [problem, setProblem] = useState('');
  const change: ChannelProps['change'] = async (asked) => {
    setProblem('');
    const answer = await changeMyAlerts(session, asked).catch((error) => setProblem(wordFailure(error)));
    if (answer) setStatus(answer);
    return !!answer;
  };
  const channel = status && { status, change, onProblem: setProblem };
  useEffect(() => void change({}), []);
  const toggle = (kinds: AlertKind[], kind: AlertKind, on: boolean) =>
    change({ kinds: on ? [...kinds, kind] : kinds.filter((other) => other !== kind) });
  return (
    <div class="stack">
      {status?.hosts.length === 0 && <p>Whoever runs this server has not turned alerts on.</p>}
      {channel && channel.status.hosts.length > 0 && (
        <>
          <p>Be told when this game wants you, on one device, in a chat channel, or both.</p>
          <Failure {...channel} channel="push" />
          <Push {...channel} />
          <Failure {...channel} channel="webhook" />
          <Webhook {...channel} />
        </>
      )}
      {status && (status.on.push || status.on.webhook) && (
        <div>
          <h3>Tell me when</h3>
          {session.wording.alerts.map(([kind, label]) => (
            <Switch
              key={kind}
              label={label}
              on={status.kinds.includes(kind)}
              onChange={(on) => toggle(status.kinds, kind, on)}
            />
          ))}
          <p class="aside">You are also told when the game ends, stops for want of players, or starts again.</p>
        </div>
      )}
      <p class="problem" role="alert">
        {problem}
      </p>
    </div>
  );
}

export function Alerts({ session }: { session: Session }) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button icon="bell" onClick={() => setOpen(true)}>
        Alerts
      </Button>
      {open && (
        <Dialog title="Alerts" onClose={() => setOpen(false)}>
          <AlertsForm session={session} />
        </Dialog>
      )}
    </>
  );
}
