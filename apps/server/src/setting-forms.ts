// The forms that a setting's value can take, read as people type them.
import { isIP } from 'node:net';
import { homedir } from 'node:os';
import * as z from 'zod';
import { originOf, USUAL_ORIGINS } from './alerts/hosts.ts';

/** Docker's `--env-file` and Windows' `set` keep the quotes round a value. */
export const unquoted = (text: string): string =>
  text
    .trim()
    .replace(/^(?:"(.*)"|'(.*)'|“(.*)”|‘(.*)’)$/s, '$1$2$3$4')
    .trim();

/** No shell expands the `~` of `--data-dir=~/games`, or of a line in a service's file. */
export const fromHome = (path: string): string => path.replace(/^~(?=$|[/\\])/, homedir);

/** Up to the last `@`, since a password that makes an address unreadable may hold anything. */
export const withoutPassword = (text: string): string =>
  text.replace(/^(.*?\/\/[^:]*:|[^:/]*:(?!\/\/)).*@/s, '$1…@').replace(/(password=).*/is, '$1…');

const entriesOf = (text: string): string[] => text.split(/[\s,;]+/).filter(Boolean);

/** Full-width letters and digits become plain ones. */
const word = z.string().normalize('NFKC').toLowerCase();

function numberLike(pattern: RegExp, min: number, max: number, what: string) {
  const expected = `expected ${what} from ${min} to ${max}`;
  return word
    .regex(pattern, expected)
    .transform((text) => Number(text.replace(/[,_ ]/g, '')))
    .refine((number) => number >= min && number <= max, expected);
}

/** `1.000` is refused: it is one to some people and a thousand to others. */
export const whole = (min: number, max: number) =>
  numberLike(/^(\d+|\d{1,3}([,_ ]\d{3})+)$/, min, max, 'a whole number');

export const seconds = (max: number) => numberLike(/^\d+(\.\d{1,2})?$/, 0, max, 'a number of seconds');

export const host = word
  .transform((text) => text.replace(/^\[(.*)\]$/, '$1'))
  .refine(
    (text) => isIP(text) || /^[\w.-]+$/.test(text),
    'expected an address of this computer with no port or http://, such as 127.0.0.1',
  );

export const publicUrl = z
  .url({ protocol: /^https?$/, error: 'expected an address that begins with https:// or http://' })
  .transform((text) => {
    const { origin, pathname } = new URL(text);
    return `${origin}${pathname.replace(/\/*$/, '/')}`;
  });

/** Drivers compare the scheme in lower case, and take an address with no `//` for a path. */
export const serviceUrl = (scheme: RegExp, example: string) =>
  z
    .string()
    .transform((text) => text.replace(/^\w+:/, (start) => start.toLowerCase()))
    .refine(
      (text) => scheme.test(text) && URL.canParse(text) && !text.includes('#'),
      `expected ${example}, with any / ? # in the password written as %2F %3F %23`,
    );

/** A number of proxies, or their addresses, which proxy-addr checks. */
export const proxies = word
  .refine(
    (text) => !['true', 'yes', 'on', 'all', '*'].includes(text),
    'expected a number of proxies, or their addresses. To believe everyone would let anyone dodge the limits',
  )
  .transform((text) => (['false', 'no', 'off', 'none'].includes(text) ? '0' : text));

const LEVELS = ['debug', 'info', 'warn', 'error', 'silent'] as const;

export const logLevel = word
  .transform((text) => (text === 'warning' ? 'warn' : text))
  .pipe(z.enum(LEVELS, `expected one of ${LEVELS.join(', ')}`));

/** Hosts besides the usual ones, or with `none` among them, instead. */
export const origins = z.string().transform((text, context) => {
  const entries = entriesOf(text);
  const named = entries.filter((entry) => !['none', 'off'].includes(entry.toLowerCase()));
  const own = named.flatMap((entry) => {
    const origin = originOf(entry);
    if (!origin) context.addIssue(`"${entry}" is not a host, such as chat.example.org or *.push.example.org`);
    return origin ?? [];
  });
  return [...new Set([...(named.length === entries.length ? USUAL_ORIGINS : []), ...own])];
});

export const contact = z
  .string()
  .transform((text) => text.replace(/^(?:mailto:\s*)?([^\s:@]+@[^\s:@]+)$/i, 'mailto:$1'))
  .refine(
    (text) => /^(mailto:[^\s@]+@\S+$|https:\/\/)/i.test(text) && URL.canParse(text),
    'expected an email address, or an https address',
  );
