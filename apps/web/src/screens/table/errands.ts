// What a visit does by itself on arrival, because a button or a link on the way here promised it.
import { fitsIn, tidy } from '@monster-trainer/engine/core';
import { LIMITS } from '@monster-trainer/protocol/table';
import { myName } from '../../passes.ts';
import { soloLevel } from '../home/solo-level.ts';
import type { Visit } from './visit.ts';

const SOLO_BOTS = 3;

/** Each step looks at the table first, so that a refresh halfway carries on where it stopped. */
async function startSolo(visit: Visit): Promise<void> {
  const here = await visit.connection.until();
  const name = tidy(myName.peek());
  if (here.table.phase !== 'lobby') return;
  if (!here.seat && !(await visit.sit(name && fitsIn(name, LIMITS.name) ? name : 'Trainer'))) return;
  const { table } = await visit.connection.until();
  for (let seats = table.seating.length; seats <= SOLO_BOTS; seats++)
    await visit.ask({ type: 'addBot', level: soloLevel() });
  await visit.ask({ type: 'start' });
}

export async function runErrands(visit: Visit, link: { ticket?: string; watch: boolean }): Promise<void> {
  const here = await visit.connection.until();
  const { errand } = visit.pass.peek();
  if (errand === 'solo') await startSolo(visit);
  else if (here.seat === null) {
    if (link.ticket) await visit.ask({ type: 'claim', ticket: link.ticket });
    else if (errand === 'sit') await visit.sit();
    else if (link.watch) await visit.watch();
  }
  visit.keep({ errand: undefined });
}
