// One attempt to hand a request to a service, and what its answer asks of us.
import http, { type IncomingMessage } from 'node:http';
import https from 'node:https';

export interface OutgoingRequest {
  url: string;
  headers: Record<string, string | number>;
  body: string | Buffer;
  /** The statuses with which this service says that an address no longer exists. */
  gone: number[];
}

export interface DeliveryResult {
  /**
   * `unknown`: it may have arrived, so it is not sent again. `gone`: the address must not be used again.
   * `denied`: the service turned down this server, which says nothing of the address.
   */
  is: 'sent' | 'retry' | 'denied' | 'refused' | 'gone' | 'unknown';
  /** How long the service asks us to wait, and whether that applies to all of its addresses. */
  waitMs: number;
  everywhere: boolean;
}

const PATIENCE_MS = 10_000;
const LONGEST_WAIT_MS = 24 * 3_600_000;

/** A header of seconds, or an HTTP date. */
function waitIn(header: string | string[] = '0'): number {
  const ms = Number.isNaN(Number(header)) ? Date.parse(String(header)) - Date.now() : Number(header) * 1000;
  return ms > 0 ? Math.min(Math.ceil(ms), LONGEST_WAIT_MS) : 0;
}

function verdictOf(status: number, gone: number[]): DeliveryResult['is'] {
  if (status < 300) return 'sent';
  if (gone.includes(status)) return 'gone';
  if (status === 401 || status === 403) return 'denied';
  return status === 408 || status === 429 || status >= 500 ? 'retry' : 'refused';
}

function replyOf({ statusCode = 0, headers }: IncomingMessage, gone: number[]): DeliveryResult {
  const spent = headers['x-ratelimit-remaining'] === '0';
  const waitMs = Math.max(waitIn(headers['retry-after']), spent ? waitIn(headers['x-ratelimit-reset-after']) : 0);
  return { is: verdictOf(statusCode, gone), waitMs, everywhere: 'x-ratelimit-global' in headers };
}

/**
 * Not `fetch`, whose errors do not say whether the connection had opened. Each request has a connection of its own,
 * so that a failure before it opens, whatever the cause, means that nothing arrived. No redirect is followed.
 */
export function post({ url, headers, body, gone }: OutgoingRequest, patienceMs = PATIENCE_MS): Promise<DeliveryResult> {
  const secure = new URL(url).protocol === 'https:';
  const options = { method: 'POST', headers, agent: false, signal: AbortSignal.timeout(patienceMs) };
  return new Promise((resolve) => {
    let opened = false;
    (secure ? https : http)
      .request(url, options)
      .on('socket', (socket) =>
        socket.once(secure ? 'secureConnect' : 'connect', () => {
          opened = true;
        }),
      )
      .on('response', (response) => {
        resolve(replyOf(response, gone));
        response.destroy();
      })
      .on('error', () => resolve({ is: opened ? 'unknown' : 'retry', waitMs: 0, everywhere: false }))
      .end(body);
  });
}
