// One attempt to hand a request to a service, and what its answer asks of us.

export interface Reply {
  /** `unknown`: it may have arrived, so it is not sent again. `gone`: the address must not be used again. */
  is: 'sent' | 'retry' | 'refused' | 'gone' | 'unknown';
  /** How long the service wants to be left alone, and whether at all of its addresses. */
  waitMs: number;
  everywhere: boolean;
}

const PATIENCE_MS = 10_000;
/** The failures that come before any of the request has been sent. */
const NEVER_ARRIVED = [
  'ECONNREFUSED',
  'ENOTFOUND',
  'EAI_AGAIN',
  'ENETUNREACH',
  'EHOSTUNREACH',
  'UND_ERR_CONNECT_TIMEOUT',
];

/** A header of seconds, or an HTTP date. */
function waitIn(header: string | null): number {
  const ms = Number.isNaN(Number(header)) ? Date.parse(header ?? '') - Date.now() : Number(header) * 1000;
  return ms > 0 ? Math.ceil(ms) : 0;
}

function verdictOf(status: number): Reply['is'] {
  if (status < 300) return 'sent';
  if ([401, 403, 404, 410].includes(status)) return 'gone';
  return status === 429 || status >= 500 ? 'retry' : 'refused';
}

export async function post(url: string, request: RequestInit): Promise<Reply> {
  try {
    // A redirect could lead to a host that the operator has not allowed.
    const signal = AbortSignal.timeout(PATIENCE_MS);
    const { status, headers, body } = await fetch(url, { ...request, method: 'POST', redirect: 'manual', signal });
    await body?.cancel();
    const spent = headers.get('x-ratelimit-remaining') === '0';
    const waitMs = Math.max(
      waitIn(headers.get('retry-after')),
      spent ? waitIn(headers.get('x-ratelimit-reset-after')) : 0,
    );
    return { is: verdictOf(status), waitMs, everywhere: headers.has('x-ratelimit-global') };
  } catch (error) {
    const { code } = (error as { cause?: { code?: string } }).cause ?? {};
    return { is: NEVER_ARRIVED.includes(code ?? '') ? 'retry' : 'unknown', waitMs: 0, everywhere: false };
  }
}
