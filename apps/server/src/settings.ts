// The operator's settings, read from the environment and checked before anything starts.
import * as z from 'zod';
import { originOf } from './alerts/hosts.ts';

const whole = (min: number, max: number) => z.coerce.number().int().min(min).max(max);

const publicUrl = z
  .url({ protocol: /^https?$/, error: 'expected an address such as https://games.example.org' })
  .transform((text) => {
    const { origin, pathname } = new URL(text);
    return `${origin}${pathname.replace(/\/*$/, '/')}`;
  });

const origins = z.string().transform((text, context) =>
  text
    .split(/[\s,]+/)
    .filter(Boolean)
    .flatMap((entry) => {
      const origin = originOf(entry);
      if (!origin) context.addIssue(`"${entry}" is not a host, such as discord.com or *.push.apple.com`);
      return origin ?? [];
    }),
);

const contact = z.url({ protocol: /^(https|mailto)$/, error: 'expected mailto:you@example.org, or an https address' });

const environment = z.object({
  PORT: whole(0, 65_535).default(2567),
  HOST: z.string().optional(),
  DATA_DIR: z.string().default('./data'),
  DATABASE_URL: z.url({ protocol: /^postgres(ql)?$/, error: 'expected postgres://user:password@host/name' }).optional(),
  REDIS_URL: z.url({ protocol: /^rediss?$/, error: 'expected redis://host:6379' }).optional(),
  PROCESS_NAME: z
    .string()
    .regex(/^[\w-]{1,40}$/, 'expected up to 40 letters, digits and hyphens, as the proxy knows this process')
    .optional(),
  METRICS_TOKEN: z.string().min(16, 'expected at least 16 characters').optional(),
  PUBLIC_URL: publicUrl.optional(),
  TRUST_PROXY: z.string().default('loopback'),
  LOG_LEVEL: z
    .string()
    .toLowerCase()
    .pipe(z.enum(['debug', 'info', 'warn', 'error', 'silent']))
    .default('warn'),
  ALERT_HOSTS: origins.default([]),
  ALERT_CONTACT: contact.optional(),
  HOST_GRACE_SECONDS: z.coerce.number().min(0).max(86_400).default(60),
  MESSAGES_PER_SECOND: whole(1, 1e6).default(100),
  REQUESTS_PER_MINUTE: whole(1, 1e9).default(1200),
  SPECTATORS_PER_ADDRESS: whole(1, 1e6).default(100),
  GAMES_PER_HOUR: whole(1, 1e9).default(120),
  GUESSES_PER_HOUR: whole(1, 1e9).default(200),
});

export type Settings = z.output<typeof environment>;

/** A fault in how the server was started, which its message alone explains. */
export class StartError extends Error {}

/** A blank setting counts as not set. */
export function readSettings(env: Record<string, string | undefined>): Settings {
  const given = Object.entries(env).flatMap(([name, value]) => (value?.trim() ? [[name, value.trim()]] : []));
  const { data, error } = environment.safeParse(Object.fromEntries(given));
  if (data) return data;
  const lines = error.issues.map(({ path, message }) => `${String(path[0])}=${env[String(path[0])]}: ${message}`);
  throw new StartError(lines.join('\n'));
}
