// Finding the programs that the cluster tests run.
import { existsSync, readdirSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/** Each with the Debian package that has it. */
export const PROGRAMS = {
  initdb: 'postgresql',
  postgres: 'postgresql',
  pg_basebackup: 'postgresql',
  pg_dump: 'postgresql',
  pg_restore: 'postgresql',
  pgbouncer: 'pgbouncer',
  'redis-server': 'redis-server',
  nginx: 'nginx',
};
export type Name = keyof typeof PROGRAMS;

/** Debian keeps PostgreSQL's programs off the PATH, and nginx off an ordinary user's. */
export function pathOf(name: Name): string {
  const debian = '/usr/lib/postgresql';
  const versions = existsSync(debian) ? readdirSync(debian).sort((a, b) => Number(b) - Number(a)) : [];
  const folders = [...(process.env.PATH ?? '').split(delimiter), ...versions.map((v) => join(debian, v, 'bin'))];
  const path = [...folders, '/usr/sbin'].map((folder) => join(folder, name)).find(existsSync);
  if (!path) throw new Error(`The cluster tests need ${name} on the PATH. On Debian: apt install ${PROGRAMS[name]}`);
  return path;
}
