import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

export class MissingProgram extends Error {}

/** The first of `commands` on PATH, unless a variable called as the program is, in capitals, gives its path. */
export function findProgram(name: string, commands: string[]) {
  const variable = name.toUpperCase();
  const onPath = commands.flatMap((command) =>
    (process.env.PATH ?? '').split(delimiter).map((folder) => join(folder, command)),
  );
  const path = process.env[variable] ?? onPath.find(existsSync);
  if (!path)
    throw new MissingProgram(
      `${name} is needed: install it, and put \`${commands.at(-1)}\` on PATH or its path in ${variable}`,
    );
  return path;
}
