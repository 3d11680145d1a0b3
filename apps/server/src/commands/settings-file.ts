// Settings from a file of NAME=value lines, since every shell has its own way to set a variable.
import { readFileSync } from 'node:fs';
import { SETTING_NAMES, StartError } from '../settings.ts';

/** Windows PowerShell's `>` writes UTF-16. */
const textOf = (bytes: Buffer): string =>
  new TextDecoder(bytes[0] === 0xff && bytes[1] === 0xfe ? 'utf-16le' : 'utf-8').decode(bytes);

/** Not Node's `parseEnv`, which passes over a line that it cannot read, and cuts a password short at a `#`. */
export function readSettingsFile(file: string): Record<string, string> {
  let text: string;
  try {
    text = textOf(readFileSync(file));
  } catch (error) {
    throw new StartError(`--settings ${file}: it cannot be read (${(error as NodeJS.ErrnoException).code})`);
  }
  const settings: Record<string, string> = {};
  for (const [at, line] of text.split(/\r\n?|\n/).entries()) {
    if (/^\s*(#|$)/.test(line)) continue;
    const [, typed, value = ''] = /^\s*(\w+)\s*=(.*)$/.exec(line) ?? [];
    const name = SETTING_NAMES.find((name) => name === typed?.toUpperCase());
    // The line is not quoted, since it may hold a password.
    if (!name)
      throw new StartError(
        `${file}, line ${at + 1}: ${typed ? `there is no setting ${typed}` : 'expected NAME=value'}`,
      );
    settings[name] = value;
  }
  return settings;
}
