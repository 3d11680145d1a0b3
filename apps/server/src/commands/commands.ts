// Every command of the command line.
import type { CliCommand } from './command.ts';

export const SERVE: CliCommand = {
  summary: 'Serve the game. This is what runs when no command is named.',
  operands: [],
  flags: ['port', 'host', 'data-dir', 'public-url', 'share', 'settings'],
  load: () => import('../serve.ts'),
};

export const COMMANDS = new Map<string, CliCommand>([
  ['serve', SERVE],
  [
    'backup',
    {
      summary: 'Copy every game to FILE, which must not exist.',
      details: 'The server may be running.',
      operands: ['FILE'],
      flags: ['data-dir', 'settings'],
      load: () => import('./backup.ts'),
    },
  ],
  [
    'restore',
    {
      summary: 'Check the backup FILE, then make it the database.',
      details: 'Stop the server first. The database that it replaces is kept.',
      operands: ['FILE'],
      flags: ['data-dir', 'settings'],
      load: () => import('./restore.ts'),
    },
  ],
  [
    'reseal',
    {
      summary: 'Give new dice secrets to every lobby and game in play.',
      details: 'For after rolling back a whole disk or machine, which the server cannot notice. Stop the server first.',
      operands: [],
      flags: ['data-dir', 'settings'],
      load: () => import('./reseal.ts'),
    },
  ],
  [
    'reissue',
    {
      summary: 'Print a private link to a seat or office in the game CODE.',
      details:
        'PLACE is a name, a seat such as s2, "host" or "referee". Leave it out to list them. The server may be running.',
      operands: ['CODE', '[PLACE]'],
      flags: ['data-dir', 'public-url', 'port', 'settings'],
      load: () => import('./reissue.ts'),
    },
  ],
  [
    'move-to-postgres',
    {
      summary: 'Copy the whole site to the empty database at DATABASE_URL.',
      details: 'Stop the server first. The data folder keeps its games.',
      operands: [],
      flags: ['data-dir', 'settings'],
      load: () => import('./move-to-postgres.ts'),
    },
  ],
  [
    'verify',
    {
      summary: 'Check the dice of the downloaded replay FILE.',
      details: 'Exits with 0 if the dice are fair, 1 if they are not, and 2 if they could not be checked.',
      operands: ['FILE'],
      flags: ['hash'],
      failure: 2,
      load: () => import('./verify.ts'),
    },
  ],
]);
