// What a session does by itself on joining, because a button or a link on the way here promised it.
import { fitsIn, tidy } from '@monster-trainer/engine/core';
import { LIMITS } from '@monster-trainer/protocol/table';
import { soloLevel } from '../../site/home/solo-level.ts';
import { myName } from '../credentials.ts';
import type { Session } from '../session.ts';

const SOLO_BOTS = 3;

/** Each step looks at the table first, so that a refresh halfway carries on where it stopped. */
async function startSolo(session: Session): Promise<void> {
  const snapshot = await session.connection.until();
  const name = tidy(myName.peek());
  if (snapshot.table.phase !== 'lobby') return;
  if (!snapshot.seat && !(await session.sit(name && fitsIn(name, LIMITS.name) ? name : 'Trainer'))) return;
  const { table } = await session.connection.until();
  for (let seats = table.seating.length; seats <= SOLO_BOTS; seats++)
    await session.request({ type: 'addBot', level: soloLevel() });
  await session.request({ type: 'start' });
}

export async function runJoinActions(session: Session, link: { ticket?: string; watch: boolean }): Promise<void> {
  const snapshot = await session.connection.until();
  const { joinAction } = session.credentials.peek();
  if (joinAction === 'solo') await startSolo(session);
  else if (snapshot.seat === null) {
    if (link.ticket) await session.request({ type: 'claim', ticket: link.ticket });
    else if (joinAction === 'sit') await session.sit();
    else if (link.watch) await session.watch();
  }
  session.remember({ joinAction: undefined });
}
