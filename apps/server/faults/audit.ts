// The checks of the fault run: what clients were told, against what is stored and what the replay shows.
import { type MonsterTrainer, monsterTrainer } from '@monster-trainer/engine/trainer';
import { openReplay, type ReplayFrame, trainerRoom, verifyDice, wordVerdict } from '@monster-trainer/protocol';
import { loadRegistry } from '../src/registry.ts';
import { exportReplay } from '../src/replay/export.ts';
import type { StoredMove } from '../src/store/records.ts';
import type { Store } from '../src/store/store.ts';
import { digestOf, moveEventsOf, type Witness } from './witness.ts';

export const FAULTS = ['lost', 'doubled', 'changed', 'unfair', 'unfinished', 'crashed'] as const;

export interface Fault {
  kind: (typeof FAULTS)[number];
  detail: string;
}

export interface Evidence {
  witness: Pick<Witness, 'code' | 'acknowledged' | 'moveEvents' | 'tables' | 'commitment' | 'failure'>;
  stored: StoredMove[];
  frames: ReplayFrame<MonsterTrainer>[];
}

export async function evidenceOf(store: Store, witness: Witness): Promise<Evidence> {
  const stored: StoredMove[] = [];
  let frames: ReplayFrame<MonsterTrainer>[] = [];
  try {
    for await (const { move } of store.history(witness.code)) stored.push(move);
    frames = openReplay(
      JSON.stringify(await exportReplay({ store, registry: await loadRegistry() }, witness.code)),
      trainerRoom,
    );
  } catch (error) {
    witness.failure ??= `it cannot be read back: ${error}`;
  }
  return { witness, stored, frames };
}

export function audit({ witness, stored, frames }: Evidence): Fault[] {
  const faults: Fault[] = [];
  const found = (kind: Fault['kind'], detail: string) => faults.push({ kind, detail: `${witness.code}: ${detail}` });

  const answered = new Set<number>();
  for (const { by, request, move } of witness.acknowledged) {
    const act = stored[move]?.act;
    if (answered.has(move) || !act || digestOf(act) !== digestOf({ by, command: request }))
      found('lost', `${request.type} was acknowledged as move ${move}, and is not stored there`);
    answered.add(move);
  }
  // Players who gave up may have left a request unanswered.
  for (const { act, number } of witness.failure ? [] : stored) {
    if (act?.by && !answered.has(number)) found('doubled', `no request was answered with move ${number}`);
  }

  for (const [move, versions] of witness.moveEvents) {
    const frame = frames[move];
    if (!frame) found('lost', `move ${move} was seen, and is not in the replay`);
    else if (versions.size > 1 || !versions.has(moveEventsOf(frame))) found('changed', `the events of move ${move}`);
  }
  for (const [move, versions] of witness.tables) {
    const frame = frames[move];
    if (frame && (versions.size > 1 || !versions.has(digestOf(frame.table))))
      found('changed', `the table after move ${move}`);
  }

  const verdict = verifyDice(frames, monsterTrainer, witness.commitment);
  if (witness.failure || verdict.is === 'unfinished') found('unfinished', witness.failure ?? 'it is not over');
  else if (verdict.is !== 'fair') found('unfair', wordVerdict(verdict));
  return faults;
}
