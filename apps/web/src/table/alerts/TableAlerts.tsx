// Alerts, as they are set at a table: the profile's, or this game's own for a browser that has no profile.
import { useRef } from 'preact/hooks';
import { type AlertSettings, AlertsForm, ProfileAlerts } from '../../site/alerts/AlertsForm.tsx';
import { useSettings } from '../../site/alerts/use-settings.ts';
import type { Session } from '../session.ts';
import { changeMyAlerts } from './alert-status.ts';

export function TableAlerts({ session }: { session: Session }) {
  const settings: AlertSettings = useSettings((change) => changeMyAlerts(session, change));
  const about = 'Be told when this game wants you, on one device, in a chat channel, or both.';
  const own = <AlertsForm settings={settings} about={about} labels={session.wording.alerts} />;
  // Once shown it stays, so that turning the last one off does not take the form from under the finger.
  const hasOwn = useRef(false);
  hasOwn.current ||= Object.keys({ ...settings.status?.on, ...settings.status?.failures }).length > 0;
  if (session.credentials.value.token) return own;
  return (
    <>
      <ProfileAlerts />
      {hasOwn.current && (
        <section class="stack" aria-label="For this game only">
          <h3>For this game only</h3>
          {own}
        </section>
      )}
    </>
  );
}
