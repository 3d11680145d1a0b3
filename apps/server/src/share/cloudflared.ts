// One run of cloudflared as a quick tunnel: its flags, and what its log says.
import { fork } from 'node:child_process';
import { devNull } from 'node:os';
import { createInterface } from 'node:readline';

const flagsFor = (origin: string): string[] => [
  'tunnel',
  // The rules in the user's own config.yml would take the place of --url, and publish something else.
  ...['--config', devNull],
  ...['--loglevel', 'info'],
  // An update restarts it, at another address.
  '--no-autoupdate',
  // Some releases try only QUIC for a quick tunnel, which a network without UDP blocks.
  ...['--protocol', 'auto'],
  // It would wait 30 s for sockets that the server has closed already.
  ...['--grace-period', '1s'],
  ...['--url', origin],
];

/** Each would make it run another kind of tunnel, or lead somewhere else. */
const OVERRIDING = ['TUNNEL_NAME', 'TUNNEL_HELLO_WORLD', 'TUNNEL_UNIX_SOCKET'];

/** Its errors name api.trycloudflare.com, which is the service that hands addresses out. */
const ADDRESS = /https:\/\/(?!api\.)[a-z\d-]+\.trycloudflare\.com/;
const CONNECTED = /Registered tunnel connection/;
/** Cloudflare no longer knows the tunnel. A new one may be told so at first too, and cloudflared retries for ever. */
const DISOWNED = /Register tunnel error.*Unauthorized/;
/** Routine lines, and the complaint about the empty config file that it is given. */
const ROUTINE = /^\S+ (INF|DBG) |was empty$|^\s*$/;

export interface TunnelListener {
  /** With a closing slash. It is logged before any connection is made. */
  onAddress(url: string): void;
  onConnected(): void;
}

export interface TunnelEnd {
  /** The code of the error, if the program could not be started. */
  failure?: string;
  /** The last thing that it complained of. */
  complaint?: string;
}

export interface TunnelRun {
  ended: Promise<TunnelEnd>;
  stop(): void;
}

export function runCloudflared(origin: string, listener: TunnelListener): TunnelRun {
  const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !OVERRIDING.includes(name)));
  const keeper = fork(new URL('./tunnel-keeper.js', import.meta.url), ['cloudflared', ...flagsFor(origin)], {
    env,
    execArgv: [],
    stdio: ['ignore', 'pipe', 'pipe', 'ipc'],
  });
  const stop = () => void (keeper.connected && keeper.disconnect());
  const seen: TunnelEnd & { pid?: number; address?: string; connected?: boolean } = {};

  function read(line: string): void {
    const address = ADDRESS.exec(line)?.[0];
    if (address && !seen.address) {
      seen.address = address;
      listener.onAddress(`${address}/`);
    } else if (CONNECTED.test(line) && !seen.connected) {
      seen.connected = true;
      listener.onConnected();
    } else if (!ROUTINE.test(line)) seen.complaint = line.replace(/^\S+ [A-Z]{3} /, '');
    if (seen.connected && DISOWNED.test(line)) stop();
  }

  const logs = [keeper.stdout, keeper.stderr].flatMap((input) => (input ? createInterface({ input }) : []));
  const drained = logs.map((log) => new Promise((resolve) => log.on('line', read).once('close', resolve)));
  keeper.on('message', (message: object) => Object.assign(seen, message));
  const exited = new Promise<void>((resolve) => {
    keeper.on('error', ({ message }) => resolve(void Object.assign(seen, { complaint: message })));
    keeper.once('exit', (_code, signal) => {
      try {
        if (signal && seen.pid) process.kill(seen.pid, 'SIGKILL');
      } catch {
        // It was killed along with its keeper.
      }
      resolve();
    });
  });
  return { ended: Promise.all([exited, ...drained]).then(() => seen), stop };
}
