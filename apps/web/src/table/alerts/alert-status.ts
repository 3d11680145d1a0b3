// How a player's alerts stand, and telling them on arrival if theirs have failed.
import { changeAlerts } from '@monster-trainer/client/core';
import type { AlertFailure, AlertsChange, Channel } from '@monster-trainer/protocol/table';
import { useEffect } from 'preact/hooks';
import { BASE } from '../../route.ts';
import { toast } from '../../ui/toasts.tsx';
import type { Session } from '../session.ts';
import { renewPush } from './push.ts';

const FAILURES: Record<Channel, Record<AlertFailure, string>> = {
  push: {
    gone: 'Your notifications are off, because your device stopped taking them.',
    signedOut: 'Your notifications are off, because the device that got them was signed out.',
    denied: 'Your last notification did not arrive: your browser’s push service turned this server down.',
    undelivered: 'Your last notification could not be delivered.',
  },
  webhook: {
    gone: 'Alerts to your webhook are off, because it no longer exists.',
    signedOut: 'Alerts to your webhook are off, because the device that added it was signed out.',
    denied: 'The last alert to your webhook did not arrive: its service turned this server down.',
    undelivered: 'The last alert to your webhook could not be delivered.',
  },
};

export const wordAlertFailure = (channel: Channel, failure: AlertFailure): string => FAILURES[channel][failure];

export const changeMyAlerts = (session: Session, change: Omit<AlertsChange, 'token'>) =>
  changeAlerts(BASE, session.code, { ...change, token: session.credentials.peek().token });

async function checkAlerts(session: Session): Promise<void> {
  const [{ failures }] = await Promise.all([changeMyAlerts(session, {}), renewPush()]);
  const channel = failures.webhook ? 'webhook' : 'push';
  const failure = failures[channel];
  if (failure) toast(`${wordAlertFailure(channel, failure)} See Alerts, in the table menu.`);
}

/** A failed alert cannot announce itself, so the page looks once each time that a game under way is opened. */
export function useAlertCheck(session: Session): void {
  const snapshot = session.snapshot.value;
  const playing = !!snapshot?.seat && snapshot.table.phase === 'playing';
  // If the server cannot be asked, it is asked again when the game is next opened.
  useEffect(() => void (playing && checkAlerts(session).catch(() => {})), [playing]);
}
