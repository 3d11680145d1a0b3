// A flaw in content, and the path to where it lies.

export type Path = readonly PropertyKey[];

export interface Flaw {
  path: Path;
  cause: string;
}

export const under = (path: Path, flaws: Flaw[]): Flaw[] =>
  flaws.map((flaw) => ({ ...flaw, path: [...path, ...flaw.path] }));

export const flawIf = (found: unknown, path: Path, cause: string): Flaw[] => (found ? [{ path, cause }] : []);

export const each = <T>(name: string, table: Record<string, T>, flawsOf: (entry: T) => Flaw[]): Flaw[] =>
  Object.entries(table).flatMap(([id, entry]) => under([name, id], flawsOf(entry)));
