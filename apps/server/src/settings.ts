// The operator's settings, read from the environment and checked before anything starts.
import * as z from 'zod';
import * as form from './setting-forms.ts';

const environment = z.object({
  PORT: form.whole(0, 65_535).default(2567),
  HOST: form.host.optional(),
  DATA_DIR: z.string().transform(form.fromHome).default('./data'),
  DATABASE_URL: form.serviceUrl(/^postgres(ql)?:\/\//, 'postgres://user:password@host/name').optional(),
  REDIS_URL: form.serviceUrl(/^rediss?:\/\//, 'redis://host:6379').optional(),
  PROCESS_NAME: z
    .string()
    .regex(/^[\w-]{1,40}$/, 'expected up to 40 letters, digits and hyphens, as the proxy knows this process')
    .optional(),
  METRICS_TOKEN: z.string().min(16, 'expected at least 16 characters').optional(),
  PUBLIC_URL: form.publicUrl.optional(),
  TRUST_PROXY: form.proxies.optional(),
  LOG_LEVEL: form.logLevel.default('warn'),
  ALERT_HOSTS: form.origins.prefault(''),
  ALERT_CONTACT: form.contact.optional(),
  HOST_GRACE_SECONDS: form.seconds(86_400).default(60),
  PATIENCE_SECONDS: form
    .seconds(86_400)
    .refine((seconds) => seconds > 0, 'expected more than 0 seconds')
    .default(60),
  STORED_MB_PER_DAY: form.whole(1, 1e9).default(500),
  MESSAGES_PER_SECOND: form.whole(1, 1e6).default(100),
  CONNECTIONS: form.whole(1, 1e9).default(20_000),
  CONNECTIONS_PER_ADDRESS: form.whole(1, 1e9).default(1000),
  REQUESTS_PER_MINUTE: form.whole(1, 1e9).default(1200),
  SPECTATORS_PER_ADDRESS: form.whole(1, 1e6).default(100),
  GAMES_PER_HOUR: form.whole(1, 1e9).default(120),
  GUESSES_PER_HOUR: form.whole(1, 1e9).default(200),
});

export type Settings = z.output<typeof environment>;

export const SETTING_NAMES = environment.keyof().options;

/** A fault in how the server was started, which its message alone explains. */
export class StartError extends Error {}

/** Messages end up in logs, so they hold no secret. */
function shown(name: string, value: string): string {
  if (name.endsWith('_TOKEN')) return '…';
  return name.endsWith('_URL') ? form.withoutPassword(value) : value;
}

/** A blank setting counts as not set. `flags` has the name to blame for each that came from the command line. */
export function readSettings(env: Record<string, string | undefined>, flags: Record<string, string> = {}): Settings {
  const typed = SETTING_NAMES.map((name) => [name, form.unquoted(env[name] ?? '')] as const);
  const given = Object.fromEntries(typed.filter(([, value]) => value));
  const { data, error } = environment.safeParse(given);
  if (data) return data;
  const lines = error.issues.map(({ path, message }) => {
    const name = String(path[0]);
    return `${flags[name] ?? name}=${shown(name, given[name] ?? '')}: ${message}`;
  });
  throw new StartError(lines.join('\n'));
}
