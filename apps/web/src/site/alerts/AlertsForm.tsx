// Choosing where and when to be told that a game wants me: for a whole profile, or for one game.
import { changeProfileAlerts } from '@monster-trainer/client/core';
import type { AlertKind, AlertsChange, AlertsStatus, Channel } from '@monster-trainer/protocol/table';
import { useContext } from 'preact/hooks';
import { BASE } from '../../route.ts';
import { OfferedGames } from '../../table/lobby/GamePicks.tsx';
import { DEFAULT_WORDING } from '../../table/words/defaults.ts';
import { Button } from '../../ui/Button.tsx';
import { count } from '../../ui/text.ts';
import { TemporaryAddress } from '../TemporaryAddress.tsx';
import { wordAlertFailure } from './failures.ts';
import { ALERTS_OFF, KindSwitches, Problem, WebhookForm } from './parts.tsx';
import { canPush, subscribeToPush } from './push.ts';
import { type Settings, useSettings } from './use-settings.ts';

export type AlertSettings = Settings<AlertsStatus, AlertsChange>;
type ChannelProps = AlertSettings & { status: AlertsStatus };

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

const CannotPush = () =>
  isSecureContext ? (
    <>
      <p class="aside">This browser takes no notifications. An iPhone takes them only in the installed app.</p>
      <a class="button" href="install" target="_self">
        Install the app
      </a>
    </>
  ) : (
    <p class="aside">Notifications need an https address.</p>
  );

function Push({ status: { on, pushKey, failures }, change, onProblem }: ChannelProps) {
  const stop = on.push && <Button onClick={() => change({ remove: 'push' })}>Stop notifications</Button>;
  if (stop && !failures.push) return stop;
  if (!pushKey || !canPush()) return stop || <CannotPush />;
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

const Webhook = ({ status: { on }, change, onProblem }: ChannelProps) =>
  on.webhook ? (
    <Button onClick={() => change({ remove: 'webhook' })}>{`Stop posting to ${on.webhook}`}</Button>
  ) : (
    <WebhookForm onAdd={(url) => change({ add: { channel: 'webhook', url } })} onProblem={onProblem} />
  );

interface AlertsFormProps {
  settings: AlertSettings;
  about: string;
  labels: [AlertKind, string][];
}

export function AlertsForm({ settings, about, labels }: AlertsFormProps) {
  const { status, problem, change } = settings;
  if (!status) return <Problem text={problem} />;
  if (status.hosts.length === 0) return <p>{ALERTS_OFF}</p>;
  const { on, kinds, otherDevices = 0 } = status;
  const channel = { ...settings, status };
  return (
    <div class="stack">
      <p>{about}</p>
      <Failure {...channel} channel="push" />
      <Push {...channel} />
      {otherDevices > 0 && <p class="aside">Notifications are on for {count(otherDevices, 'other device')}.</p>}
      <Failure {...channel} channel="webhook" />
      <Webhook {...channel} />
      <Problem text={problem} />
      {(on.push || on.webhook || otherDevices > 0) && (
        <>
          <TemporaryAddress>
            Alerts will link to the new one, where your recovery phrase brings your games back.
          </TemporaryAddress>
          <div>
            <h3>Tell me when</h3>
            <KindSwitches labels={labels} kinds={kinds} onChange={(kinds) => change({ kinds })} />
            <p class="aside">You are also told when a game ends, stops for want of players, or starts again.</p>
          </div>
        </>
      )}
    </div>
  );
}

export function ProfileAlerts() {
  const settings: AlertSettings = useSettings((change) => changeProfileAlerts(BASE, change));
  const all = useContext(OfferedGames).flatMap(({ wording }) => wording?.alerts ?? DEFAULT_WORDING.alerts);
  const labels = all.filter(([kind], index) => all.findIndex(([first]) => first === kind) === index);
  const about = 'Be told when any of your games wants you: on this device, in a chat channel of your own, or both.';
  return <AlertsForm settings={settings} about={about} labels={labels} />;
}
