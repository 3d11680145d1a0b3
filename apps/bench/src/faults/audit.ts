// The checks of the fault run: what clients were told, against what is stored and what the replay shows.
import { hears, type Shapes } from '@monster-trainer/engine/core';
import { openReplay, type ReplayFrame, verifyDice, wordVerdict } from '@monster-trainer/protocol/table';
import type { HostedGame } from '../../../server/src/manifest.ts';
import { exportReplay } from '../../../server/src/replay/export.ts';
import type { StoredMove } from '../../../server/src/store/records.ts';
import type { Store } from '../../../server/src/store/store.ts';
import { REGISTRY } from '../table-recorder.ts';
import { type ClientLog, digestOf, moveEventsOf } from './client-log.ts';

export const FAULTS = ['lost', 'doubled', 'changed', 'unfair', 'miscounted', 'unfinished', 'crashed'] as const;

export interface Fault {
  kind: (typeof FAULTS)[number];
  detail: string;
}

export interface Evidence {
  seen: Pick<ClientLog, 'code' | 'ruleset' | 'acknowledged' | 'moveEvents' | 'tables' | 'commitment' | 'failure'>;
  stored: StoredMove[];
  frames: ReplayFrame<Shapes>[];
  /** The names of the seats that won, or null if the stored game is not over. */
  winners: string[] | null;
}

function gameIn({ ruleset }: Evidence['seen']): HostedGame {
  const game = REGISTRY.get(ruleset);
  if (!game) throw new Error(`The server does not host ${ruleset}`);
  return game;
}

export async function evidenceOf(store: Store, seen: ClientLog): Promise<Evidence> {
  const stored: StoredMove[] = [];
  let frames: ReplayFrame<Shapes>[] = [];
  let winners: Evidence['winners'] = null;
  try {
    for await (const { move, table } of store.history(seen.code)) {
      stored.push(move);
      const outcome = table.state && gameIn(seen).ruleset.outcome(table.state);
      winners = outcome?.winners.flatMap((seat) => table.seats[seat]?.name ?? []) ?? null;
    }
    frames = openReplay(
      JSON.stringify(await exportReplay({ store, registry: REGISTRY }, seen.code)),
      gameIn(seen).mirror,
    );
  } catch (error) {
    seen.failure ??= `it cannot be read back: ${error}`;
  }
  return { seen, stored, frames, winners };
}

/** What a spectator and each seat should have heard of a move. A finished game's replay has all of its events. */
const hearingsOf = ({ notices, events, table }: ReplayFrame<Shapes>, stored?: StoredMove): string[] =>
  [null, ...table.seating].map((viewer) =>
    moveEventsOf({ notices, events: events.filter((_, at) => hears(stored?.events[at]?.to ?? 'all', viewer)) }),
  );

export function audit({ seen, stored, frames }: Evidence): Fault[] {
  const faults: Fault[] = [];
  const found = (kind: Fault['kind'], detail: string) => faults.push({ kind, detail: `${seen.code}: ${detail}` });

  const answered = new Set<number>();
  for (const { by, request, move } of seen.acknowledged) {
    const act = stored[move]?.act;
    if (answered.has(move) || !act || digestOf(act) !== digestOf({ by, command: request }))
      found('lost', `${request.type} was acknowledged as move ${move}, and is not stored there`);
    answered.add(move);
  }
  // Players who gave up may have left a request unanswered.
  for (const { act, number } of seen.failure ? [] : stored) {
    if (act?.by && !answered.has(number)) found('doubled', `no request was answered with move ${number}`);
  }

  for (const [move, versions] of seen.moveEvents) {
    const frame = frames[move];
    if (!frame) found('lost', `move ${move} was seen, and is not in the replay`);
    else if ([...versions].some((version) => !hearingsOf(frame, stored[move]).includes(version)))
      found('changed', `the events of move ${move}`);
  }
  for (const [move, versions] of seen.tables) {
    const frame = frames[move];
    if (frame && (versions.size > 1 || !versions.has(digestOf(frame.table))))
      found('changed', `the table after move ${move}`);
  }

  const verdict = verifyDice(frames, gameIn(seen).ruleset, seen.commitment);
  if (seen.failure || verdict.is === 'unfinished') found('unfinished', seen.failure ?? 'it is not over');
  else if (verdict.is !== 'fair') found('unfair', wordVerdict(verdict));
  return faults;
}
