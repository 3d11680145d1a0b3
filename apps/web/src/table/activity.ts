// Telling the table that somebody is really at this page. An open tab alone says nothing.
import { isMember } from './members.ts';
import type { Session } from './session.ts';

const SIGNS = ['pointerdown', 'pointermove', 'keydown', 'wheel', 'visibilitychange'] as const;
/** Well inside the table's patience, and at once for somebody whom it has missed. */
const REPORT_EVERY_MS = { usually: 15_000, missed: 1000 };

/** Returns a function that stops it. */
export function reportActivity(session: Session): () => void {
  let reportedAt = performance.now();
  const report = () => {
    const snapshot = session.snapshot.peek();
    if (document.hidden || !snapshot || !isMember(snapshot) || snapshot.table.phase === 'over') return;
    const { table, presence, person } = snapshot;
    const missed =
      presence.idle.includes(person) ||
      table.lender === person ||
      (table.host === person && presence.overdue.includes('host'));
    if (performance.now() - reportedAt < REPORT_EVERY_MS[missed ? 'missed' : 'usually']) return;
    reportedAt = performance.now();
    // It fails only when the connection has ended, which has a screen of its own.
    session.connection.send({ type: 'active' }).catch(() => {});
  };
  for (const sign of SIGNS) document.addEventListener(sign, report, { capture: true, passive: true });
  return () => {
    for (const sign of SIGNS) document.removeEventListener(sign, report, { capture: true });
  };
}
