// What a command of the command line is, and the flags that there are.
import type { ServerParts } from '../server.ts';
import type { Settings } from '../settings.ts';

/** A flag with a `setting` takes the place of that environment variable. One with no `value` is a switch. */
export const FLAGS = {
  port: { value: 'PORT', setting: 'PORT', does: 'The port to listen on (2567)' },
  host: { value: 'ADDRESS', setting: 'HOST', does: 'The address to listen on (every one)' },
  'data-dir': { value: 'FOLDER', setting: 'DATA_DIR', does: 'Where games are kept (./data)' },
  'public-url': { value: 'URL', setting: 'PUBLIC_URL', does: 'The address that invite links use' },
  share: { value: null, setting: null, does: 'Get a temporary public address, by running cloudflared' },
  settings: { value: 'FILE', setting: null, does: 'A file of settings, as NAME=value lines' },
  hash: { value: 'HASH', setting: null, does: 'The hash of the dice secret that you saw in the lobby' },
} as const;

export type Flag = keyof typeof FLAGS;

export interface Invocation {
  /** The absolute path of the command's FILE, if it takes one. */
  file: string;
  operands: string[];
  flags: Partial<Record<Flag, string>>;
  /** Read on demand, so that a bad setting does not stop a command that needs none. */
  settings(): Settings;
  parts: ServerParts;
}

export interface CliCommand {
  summary: string;
  details?: string;
  /** As its usage shows them. One in square brackets may be left out. */
  operands: string[];
  flags: Flag[];
  /** The exit code if it throws, when that is not 1. */
  failure?: number;
  /** Imported only when it is run, so that `--help` is quick. */
  load(): Promise<{ run(call: Invocation): Promise<void> | void }>;
}
