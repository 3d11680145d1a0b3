// The README, the changelog and the docs, against the pages, headings and files that they name.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { expect, test } from 'vitest';

const ROOT = new URL('../', import.meta.url);
const exists = (path: string) => existsSync(new URL(path, ROOT));

const DOCS = readdirSync(new URL('docs', ROOT), { recursive: true, encoding: 'utf8' })
  .filter((name) => name.endsWith('.md'))
  .map((name) => `docs/${name.replaceAll('\\', '/')}`);
const PAGES = ['README.md', 'CHANGELOG.md', ...DOCS];

/** A path in the repository is known by its first folder, so a route or a file that the server makes is not taken for one. */
const REPOSITORY_PATH = /(?<![\w./-])(?:\.ci|apps|checks|deploy|docs|e2e|packages|patches|scripts)\/[^\s'"`:]*/g;
/** Stands for a name of the reader's choosing, as in `games/NAME/` or `src/*`. */
const PLACEHOLDER = /(?<=\/)(?:[A-Z]{2,}(?:[/.]|$)|[^/]*[*<{…]).*/;

const read = (page: string) => readFileSync(new URL(page, ROOT), 'utf8');
const withoutBlocks = (text: string) => text.replace(/^ *```.*?^ *```/gms, '');
const captures = (text: string, pattern: RegExp) => [...text.matchAll(pattern)].map((match) => match.slice(1).join(''));

/** As GitHub makes them. A repeated heading is numbered from its second use. */
function anchorsIn(text: string): string[] {
  const slugs = captures(withoutBlocks(text), /^#+ (.*)/gm).map((heading) =>
    heading
      .trim()
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, '')
      .replaceAll(' ', '-'),
  );
  return slugs.map((slug, at) => {
    const earlier = slugs.slice(0, at).filter((other) => other === slug).length;
    return earlier ? `${slug}-${earlier}` : slug;
  });
}

const linksIn = (text: string) =>
  captures(
    withoutBlocks(text).replace(/`[^`]*`/g, ''),
    /\]\(([^)\s]+)|(?:src|href)="([^"]+)"|^\[[^\]]+\]: (\S+)/gm,
  ).filter((link) => !/^[a-z]+:/.test(link));

function brokenLinks(page: string, text = read(page)): string[] {
  return linksIn(text).filter((link) => {
    const [file, anchor] = link.split('#');
    const target = file ? posix.join(posix.dirname(page), file) : page;
    return !exists(target) || (anchor !== undefined && !anchorsIn(file ? read(target) : text).includes(anchor));
  });
}

/** In inline code and in commands. Of a path with a placeholder, the folder before it must exist. */
function missingPaths(text: string): string[] {
  const code = [...captures(withoutBlocks(text), /`([^`]*)`/g), ...captures(text, /^ *```sh\r?\n([^`]*)/gm)];
  return code
    .flatMap((span) => span.match(REPOSITORY_PATH) ?? [])
    .filter((path) => !exists(path.replace(PLACEHOLDER, '')));
}

test.each(PAGES)('every relative link in %s leads to a file, and to a heading if it names one', (page) => {
  expect(brokenLinks(page)).toEqual([]);
});

test.each(PAGES)('every path of the repository that %s names exists', (page) => {
  expect(missingPaths(read(page))).toEqual([]);
});

test('the README links to every page in docs/', () => {
  const linked = linksIn(read('README.md'));
  expect(DOCS.filter((page) => posix.dirname(page) === 'docs' && !linked.includes(page))).toEqual([]);
});

test('a missing page, picture or heading is found', () => {
  const text = [
    '## A host’s `name`',
    '[a](#a-hosts-name) [b](../README.md#credits) [c](https://example.org/gone) `[d](code.md)`',
    '[e](gone.md) [f](../README.md#gone) [g](#credits) <img src="pictures/gone.jpg">',
  ].join('\n');
  expect(brokenLinks('docs/packs.md', text)).toEqual(['gone.md', '../README.md#gone', '#credits', 'pictures/gone.jpg']);
});

test('a missing path is found, in a command and before a placeholder too', () => {
  const text = [
    '`checks/links.test.ts` `apps/NAME/src` `packages/*/src` `/api/docs/gone` apps/prose',
    '`apps/gone.ts` `apps/gone/NAME/`',
    '```sh\nnpx tsx scripts/gone.ts\n```',
  ].join('\n');
  expect(missingPaths(text)).toEqual(['apps/gone.ts', 'apps/gone/NAME/', 'scripts/gone.ts']);
});
