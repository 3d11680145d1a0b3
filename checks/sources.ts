// Reading the workspace's source files, for what each imports and the strings that it holds.
import { readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { parseSync } from 'vite';

export const ROOT = new URL('../', import.meta.url);

export interface Source {
  /** From the root of the workspace. */
  path: string;
  text: string;
  /** Static, dynamic and type imports, re-exports, and a style sheet's `@import`. A relative one is given from the root. */
  imports: string[];
  /** Every string outside comments, imports included, and each fixed part of a template. */
  strings: string[];
}

export const foldersIn = (folder: string): string[] =>
  readdirSync(new URL(folder, ROOT), { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map(({ name }) => name);

export const fromRoot = (name: string, importer: string): string =>
  name.startsWith('.') ? posix.join(importer, '..', name) : name;

function readScript(path: string, text: string): Pick<Source, 'imports' | 'strings'> {
  const { program, errors } = parseSync(path, text);
  if (errors.length > 0) throw new Error(`${path}: ${errors[0]?.message}`);
  const imports: string[] = [];
  const strings: string[] = [];
  const visit = (node: unknown) => {
    if (typeof node !== 'object' || node === null) return;
    const { type, value, source } = Object(node);
    if (type === 'Literal' && typeof value === 'string') strings.push(value);
    if (type === 'TemplateElement') strings.push(value.raw);
    // Every form of import and re-export, and no other node, has a `source`.
    const imported = source?.value ?? source?.quasis?.[0].value.raw;
    if (imported) imports.push(imported);
    for (const child of Object.values(node)) visit(child);
  };
  visit(program);
  return { imports, strings };
}

/** A style sheet's strings are its imports and the values in its attribute selectors. */
function readStyles(text: string): Pick<Source, 'imports' | 'strings'> {
  const code = text.replace(/\/\*.*?\*\//gs, '');
  const matches = (pattern: RegExp) => [...code.matchAll(pattern)].flatMap(([, match]) => match ?? []);
  // In CSS a bare name is relative too.
  const imports = matches(/(?:@import\s+(?!url)|url\()["']?([^"')\s;]+)/g).map((name) => `./${name}`);
  return { imports, strings: [...imports, ...matches(/\[[\w-]+=["']([^"']*)/g)] };
}

export function sourceOf(path: string, text = readFileSync(new URL(path, ROOT), 'utf8')): Source {
  const { imports, strings } = path.endsWith('.css') ? readStyles(text) : readScript(path, text);
  return { path, text, strings, imports: imports.map((name) => fromRoot(name, path)) };
}

/** The scripts and style sheets under a folder, without its tests. */
export function sourcesIn(folder: string): Source[] {
  const paths = readdirSync(new URL(folder, ROOT), { recursive: true, encoding: 'utf8' })
    .map((name) => posix.join(folder, name.replaceAll('\\', '/')))
    .filter((path) => /\.(tsx?|js|css)$/.test(path) && !/\.test\.tsx?$/.test(path));
  if (paths.length === 0) throw new Error(`${folder} has no source`);
  return paths.map((path) => sourceOf(path));
}
