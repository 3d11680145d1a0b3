// The ways to a player's alerts and to the table's chat. Their forms are fetched when first opened.
import { DialogButton } from '../../ui/DialogButton.tsx';
import { lazily } from '../../ui/loading.tsx';
import type { Session } from '../session.ts';

const TableAlerts = lazily(async () => (await import('./TableAlerts.tsx')).TableAlerts);
const GroupChat = lazily(async () => (await import('../../site/alerts/GroupChat.tsx')).GroupChat);

export const Alerts = ({ session }: { session: Session }) => (
  <DialogButton icon="bell" title="Alerts">
    <TableAlerts session={session} />
  </DialogButton>
);

export const TableChat = ({ session }: { session: Session }) => (
  <DialogButton icon="chat" title="Post to Discord">
    <GroupChat of={{ code: session.code }} token={session.credentials.value.token} />
  </DialogButton>
);
