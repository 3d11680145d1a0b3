// Reading the command line, running the command that it names, and wording what goes wrong.
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import manifest from '../../../../package.json' with { type: 'json' };
import type { ServerParts } from '../server.ts';
import { fromHome, withoutPassword } from '../setting-forms.ts';
import { readSettings, StartError } from '../settings.ts';
import { FLAGS, type Flag, type Invocation } from './command.ts';
import { COMMANDS, SERVE } from './commands.ts';
import { helpOn, overview, usageOf } from './help.ts';
import { readSettingsFile } from './settings-file.ts';

export interface Launch {
  /** The folder that holds the package or the checkout. */
  root: string;
  /** The folder that paths on the command line start from. */
  calledFrom: string;
  parts?: ServerParts;
}

const OPTIONS = {
  ...Object.fromEntries(
    Object.entries(FLAGS).map(([flag, { value }]) => [flag, { type: value ? 'string' : 'boolean' } as const]),
  ),
  help: { type: 'boolean', short: 'h' },
  version: { type: 'boolean', short: 'v' },
} as const;

const misuse = (what: string) => new StartError(`${withoutPassword(what)}. See --help.`);

function wordsOf(args: string[]) {
  // Not strict: its own errors suggest quoting a mistyped flag, and cannot say which command lacks one.
  const { tokens, positionals } = parseArgs({ args, options: OPTIONS, strict: false, tokens: true });
  return { positionals, options: tokens.filter((token) => token.kind === 'option') };
}

const isFlag = (name: string): name is Flag => Object.hasOwn(FLAGS, name);

function flagsOf(options: ReturnType<typeof wordsOf>['options']): Invocation['flags'] {
  const flags: Invocation['flags'] = {};
  for (const { name, rawName, value, inlineValue } of options) {
    if (!isFlag(name)) throw misuse(`There is no flag ${rawName}`);
    if (!FLAGS[name].value) {
      if (value !== undefined) throw misuse(`${rawName} takes no value`);
      flags[name] = 'yes';
      continue;
    }
    if (!value?.trim() || (!inlineValue && value.startsWith('--')))
      throw misuse(`${rawName} needs a value, as in ${rawName} ${FLAGS[name].value}`);
    flags[name] = value.trim();
  }
  return flags;
}

function settingsWith(flags: Invocation['flags']) {
  const env = { ...process.env, ...(flags.settings && readSettingsFile(flags.settings)) };
  const names: Record<string, string> = {};
  for (const [flag, value] of Object.entries(flags)) {
    const { setting } = FLAGS[flag as Flag];
    if (!setting) continue;
    env[setting] = value;
    names[setting] = `--${flag}`;
  }
  return readSettings(env, names);
}

export async function runCommandLine(args: string[], { root, calledFrom, parts = {} }: Launch): Promise<void> {
  const { positionals, options } = wordsOf(args);
  const [first, second] = positionals.map((word) => word.trim().toLowerCase());
  const asks = (what: string) => first === what || options.some((option) => option.name === what);
  const named = first === 'help' ? second : first;
  const name = named ?? 'serve';
  const command = COMMANDS.get(name);
  const operands = positionals.slice(1);
  const pathOf = (path: string) => resolve(calledFrom, fromHome(path));
  try {
    if (asks('version')) return console.log(manifest.version);
    if (asks('help'))
      return console.log(named && command ? helpOn(name, command) : overview(join(root, 'docs', 'operating.md')));
    // Flags first: the value of a mistyped one would otherwise be taken for a command.
    const flags = flagsOf(options);
    if (!command) throw misuse(`There is no command "${named}"`);
    const stray = options.find((option) => !command.flags.some((flag) => flag === option.name));
    if (stray) throw misuse(`${name} has no flag ${stray.rawName}`);
    const needed = command.operands.filter((operand) => !operand.startsWith('['));
    if (operands.length < needed.length || operands.length > command.operands.length)
      throw new StartError(usageOf(name, command));
    for (const flag of ['data-dir', 'settings'] as const) if (flags[flag]) flags[flag] = pathOf(flags[flag]);
    const { run } = await command.load();
    await run({ file: pathOf(operands[0] ?? ''), operands, flags, settings: () => settingsWith(flags), parts });
  } catch (error) {
    // A server that fails for no reason of the operator's has a bug, and its stack is wanted.
    const explained = error instanceof StartError || (error instanceof Error && command !== SERVE);
    console.error(explained ? error.message : error);
    process.exit(command?.failure ?? 1);
  }
}
