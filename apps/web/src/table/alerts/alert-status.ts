// How a player's alerts stand, and telling them on arrival if theirs have failed.
import { changeAlerts, changeProfileAlerts } from '@monster-trainer/client/core';
import type { AlertsChange } from '@monster-trainer/protocol/table';
import { useEffect } from 'preact/hooks';
import { BASE } from '../../route.ts';
import { wordAlertFailure } from '../../site/alerts/failures.ts';
import { renewPush } from '../../site/alerts/push.ts';
import { toast } from '../../ui/toasts.tsx';
import type { Session } from '../session.ts';

export const changeMyAlerts = (session: Session, change: Omit<AlertsChange, 'token'>) =>
  changeAlerts(BASE, session.code, { ...change, token: session.credentials.peek().token });

async function checkAlerts(session: Session): Promise<void> {
  const [ofGame, ofProfile] = await Promise.all([
    changeMyAlerts(session, {}),
    session.credentials.peek().token ? null : changeProfileAlerts(BASE, {}),
    renewPush(),
  ]);
  const failures = { ...ofGame.failures, ...ofProfile?.failures };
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
