// What `--help` prints.
import { type CliCommand, FLAGS } from './command.ts';
import { COMMANDS, SERVE } from './commands.ts';

const row = (name: string, does: string): string => `  ${name.padEnd(22)}${does}`;

const callOf = (name: string, { operands }: CliCommand): string => [name, ...operands].join(' ');

const flagRows = ({ flags }: CliCommand): string[] => [
  ...flags.map((flag) => {
    const { value, setting, does } = FLAGS[flag];
    return row(`--${flag} ${value ?? ''}`, setting ? `${does}. Overrides ${setting}.` : `${does}.`);
  }),
  row('-h, --help', 'Show this help.'),
];

export const usageOf = (name: string, command: CliCommand): string =>
  `Usage: monster-trainer ${callOf(name, command)} [FLAGS]`;

export const helpOn = (name: string, command: CliCommand): string =>
  [
    usageOf(name, command),
    '',
    [command.summary, command.details ?? []].flat().join('\n'),
    '',
    'Flags:',
    ...flagRows(command),
  ].join('\n');

export const overview = (docs: string): string =>
  [
    'Usage: monster-trainer [COMMAND] [FLAGS]',
    '',
    'Commands:',
    ...[...COMMANDS].map(([name, command]) => row(callOf(name, command), command.summary)),
    '',
    'Flags for serving:',
    ...flagRows(SERVE),
    row('-v, --version', 'Show the version.'),
    '',
    'Each command has a --help of its own. Other settings are environment variables, or lines in --settings:',
    `see ${docs}`,
  ].join('\n');
