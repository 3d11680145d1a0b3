// The group chats of the fault run's tables, and the check that none is sent a post twice.
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';
import { GROUP } from '../../../server/src/alerts/group/chats.ts';
import type { Store } from '../../../server/src/store/store.ts';
import type { Fault } from './audit.ts';

/** How long a post waits for its answer, so that a kill can fall between the two. */
const HOLD_MS = 200;

export interface ChatPost {
  code: string;
  /** As in the server's queue. */
  key: string;
}

/** Null for the greeting, which is not queued. */
function keyOf(content: string): string | null {
  const edition = /Gazette, No\. (\d+)/.exec(content)?.[1];
  return edition ? `gazette ${edition}` : content.includes('At the table') ? 'result over' : null;
}

/** A stand-in for the chat service, on loopback. Each table's webhook is its code. */
export class FaultChats {
  readonly received: ChatPost[] = [];
  /** Called with a post that has not been answered yet. */
  onPost = () => {};
  readonly #server = createServer(async (request, response) => {
    // A request that a kill has cut short has not arrived.
    const body = (await json(request).catch(() => null)) as { content: string } | null;
    const key = body && keyOf(body.content);
    setTimeout(() => response.writeHead(204).end(), key ? HOLD_MS : 0);
    if (!key) return;
    this.received.push({ code: request.url?.slice(1) ?? '', key });
    this.onPost();
  });

  static async open(): Promise<FaultChats> {
    const chats = new FaultChats();
    await once(chats.#server.listen(0, '127.0.0.1'), 'listening');
    return chats;
  }

  get origin(): string {
    return `http://127.0.0.1:${(this.#server.address() as AddressInfo).port}`;
  }

  /** What a table's host sends to set it. */
  settingFor(code: string) {
    return { webhook: `${this.origin}/${code}`, kinds: ['result', 'gazette'] };
  }

  close(): void {
    this.#server.close().closeAllConnections();
  }
}

export interface ChatEvidence {
  /** The games that ended. */
  ended: string[];
  received: ChatPost[];
  /** `waiting` is false once the server has taken it for sending. */
  queued: (ChatPost & { waiting: boolean })[];
}

export async function chatEvidenceOf(store: Store, { received }: FaultChats, ended: string[]): Promise<ChatEvidence> {
  const rows = await store.db.selectFrom('alerts').select(['code', 'key', 'due']).where('person', '=', GROUP).execute();
  return { ended, received, queued: rows.map(({ code, key, due }) => ({ code, key, waiting: due !== null })) };
}

const nameOf = ({ code, key }: ChatPost): string => `${code}: the post “${key}”`;

/** Those that were taken for sending, and whose server was killed before they arrived. The design allows it. */
export function postsCutOff({ received, queued }: ChatEvidence): number {
  const arrived = new Set(received.map(nameOf));
  return queued.filter((post) => !post.waiting && !arrived.has(nameOf(post))).length;
}

export function auditChats({ ended, received, queued }: ChatEvidence): Fault[] {
  const faults: Fault[] = [];
  const rows = new Map(queued.map((post) => [nameOf(post), post]));
  const arrived = new Set<string>();
  for (const name of received.map(nameOf)) {
    if (arrived.has(name)) faults.push({ kind: 'doubled', detail: `${name} arrived twice` });
    else if (rows.get(name)?.waiting !== false)
      faults.push({ kind: 'doubled', detail: `${name} arrived, and could be sent again` });
    arrived.add(name);
  }
  for (const name of ended.map((code) => nameOf({ code, key: 'result over' })))
    if (!rows.has(name)) faults.push({ kind: 'lost', detail: `${name} was never queued` });
  return faults;
}
