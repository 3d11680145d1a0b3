// A stand-in for a browser: it keeps cookies as one does, and calls the API as the web app does.
import { AsyncLocalStorage } from 'node:async_hooks';
import { joinTable } from '@monster-trainer/client';
import { PROFILE_HEADER } from '@monster-trainer/protocol/table';
import { parseSetCookie, stringifyCookie } from 'cookie';

const acting = new AsyncLocalStorage<CookieBrowser>();

/** Gives each browser's requests its cookies, until the function returned is called. */
export function keepCookies(): () => void {
  const bare = globalThis.fetch;
  globalThis.fetch = async (url, init) => {
    const browser = acting.getStore();
    if (!browser) return bare(url, init);
    const headers = { cookie: stringifyCookie(browser.cookies), ...browser.headers, ...init?.headers };
    const response = await bare(url, { ...init, headers });
    for (const { name, value, maxAge } of response.headers.getSetCookie().map((line) => parseSetCookie(line))) {
      if (maxAge === 0) delete browser.cookies[name];
      else browser.cookies[name] = value;
    }
    return response;
  };
  return () => {
    globalThis.fetch = bare;
  };
}

export class CookieBrowser {
  cookies: Record<string, string | undefined> = {};

  constructor(
    public url: string,
    readonly headers: Record<string, string> = {},
  ) {}

  /** Whatever `act` asks of the server, now or later, comes from this browser. */
  run<T>(act: () => T): T {
    return acting.run(this, act);
  }

  async call(path: string, body?: object, method = body ? 'POST' : 'GET') {
    const headers = { 'content-type': 'application/json', [PROFILE_HEADER]: '1' };
    const init = { method, headers, body: body && JSON.stringify(body) };
    const response = await this.run(() => fetch(`${this.url}api/${path}`, init));
    return { status: response.status, body: await response.json(), setCookie: response.headers.getSetCookie() };
  }

  /** The code of the refusal, or `ok`. */
  async outcome(path: string, body?: object): Promise<string> {
    const answer = (await this.call(path, body)).body as { error?: { code: string } } | null;
    return answer?.error?.code ?? 'ok';
  }

  async connect(code: string) {
    const connection = this.run(() => joinTable(this.url, code, {}));
    await connection.until();
    return connection;
  }
}
