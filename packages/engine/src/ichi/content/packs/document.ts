// A pack's text as plain data, with the line of every part. JSON is read as the YAML that it is.
import { isAlias, isMap, isNode, isScalar, isSeq, LineCounter, parseDocument } from 'yaml';
import { LIMITS, PACK_BYTES } from '../limits.ts';
import type { Path } from '../lore-paths.ts';
import { excerpt, type Problem, quote } from './problems.ts';
import { syntaxProblems } from './syntax.ts';

export interface PackDocument {
  /** Lists, maps and strings: a number is text until a field asks for one. A blank is undefined. */
  data: unknown;
  problems: Problem[];
  /** The line of a part, or of the nearest part that holds it. */
  lineOf(path: Path): number;
}

const FORBIDDEN_KEYS = ['__proto__', 'constructor', 'prototype'];
const BLANK = /^(~|null|)$/i;
const DEEPEST = 32;
const MOST_PARTS = 50_000;
/** Far over any field's limit. Normalizing an endless pile of accents would take seconds. */
const LONGEST = 4000;

export function readDocument(text: string): PackDocument | { problems: Problem[] } {
  const lineCounter = new LineCounter();
  const lineAt = (offset: number) => lineCounter.linePos(offset).line;
  // The library's own check for repeated keys is quadratic, so the walk below makes it.
  const options = { schema: 'failsafe', resolveKnownTags: false, uniqueKeys: false, prettyErrors: false, lineCounter };
  const parsed = parseDocument(text, options);
  const broken = syntaxProblems(text, parsed, lineAt);
  if (broken.length > 0) return { problems: broken };

  const problems: Problem[] = [];
  const lines = new Map<string, number>();
  const anchors = new Map<string, unknown>();
  const targets = new Map<unknown, unknown>();
  let parts = 0;
  let characters = 0;
  let fatal: Problem | undefined;

  function lineOf(path: Path): number {
    return lines.get(JSON.stringify(path)) ?? (path.length > 0 ? lineOf(path.slice(0, -1)) : 1);
  }

  const lineOfNode = (node: unknown) => (isNode(node) && node.range ? lineAt(node.range[0]) : 1);

  function giveUp(node: unknown, cause: string): undefined {
    fatal ??= { line: lineOfNode(node), path: [], cause };
  }

  /** `copy` is set inside what an alias stands for, whose anchors were declared already. */
  function read(node: unknown, path: Path, copy: boolean): unknown {
    if (fatal || !isNode(node)) return undefined;
    if (++parts > MOST_PARTS || characters > 2 * PACK_BYTES) {
      return giveUp(node, 'the pack has too many parts, counting every use of an alias');
    }
    if (path.length > DEEPEST) return giveUp(node, 'this is nested too deeply, or an alias stands for itself');
    if (isAlias(node)) {
      if (!copy) targets.set(node, anchors.get(node.source));
      const target = targets.get(node);
      if (target) return read(target, path, true);
      return giveUp(node, `no anchor is called ${quote(node.source)}, so put quotes round text that starts with “*”`);
    }
    if (node.anchor && !copy) anchors.set(node.anchor, node);
    if (isSeq(node)) return node.items.map((entry, index) => readPart(entry, entry, [...path, index], copy));
    if (isMap(node)) return readMap(node.items, path, copy);
    const value = String(node.value ?? '');
    if (value.length > LONGEST) return giveUp(node, `no text may be longer than ${LIMITS.text} characters`);
    characters += value.length;
    return node.type === 'PLAIN' && BLANK.test(value) ? undefined : value;
  }

  function readPart(start: unknown, node: unknown, path: Path, copy: boolean): unknown {
    if (fatal) return undefined;
    lines.set(JSON.stringify(path), lineOfNode(start));
    return read(node, path, copy);
  }

  function readMap(pairs: { key: unknown; value: unknown }[], path: Path, copy: boolean): unknown {
    const map = new Map<string, unknown>();
    for (const { key, value } of pairs) {
      if (!isScalar(key)) return giveUp(key, 'a key must be a word');
      // Every key is short, and a long one would be copied into the path of all that it holds.
      const name = excerpt(String(read(key, path, copy) ?? ''));
      if (fatal) return undefined;
      const refuse = (cause: string) => problems.push({ line: lineOfNode(key), path: [...path, name], cause });
      if (FORBIDDEN_KEYS.includes(name)) refuse('this key is not allowed');
      else if (map.has(name)) refuse('this key is given twice');
      else map.set(name, readPart(key, value, [...path, name], copy));
    }
    return Object.fromEntries(map);
  }

  const data = readPart(parsed.contents, parsed.contents, [], false);
  return fatal ? { problems: [fatal] } : { data, problems, lineOf };
}
