// Broken YAML or JSON, told where its author slipped. The parser often notices lines later, and then many times over.
import { type Document, type ErrorCode, isCollection, isScalar, visit } from 'yaml';
import { excerpt, type Problem, quote } from './problems.ts';

const QUOTE_IT = 'check the indentation, and put quotes round any text that has a colon in it';

const CAUSES: Partial<Record<ErrorCode, string>> = {
  BLOCK_AS_IMPLICIT_KEY: QUOTE_IT,
  MULTILINE_IMPLICIT_KEY: QUOTE_IT,
  MULTIPLE_DOCS: 'a second document starts here, and a pack is only one',
  RESOURCE_EXHAUSTION: 'this is nested too deeply',
  TAG_RESOLVE_FAILED: 'YAML tags are not read, so put quotes round any text that starts with “!”',
};

type LineAt = (offset: number) => number;

interface Slip {
  at: number;
  cause: string;
}

const isJson = (text: string): boolean => text.trimStart().startsWith('{');

function strayComment(text: string): Slip | undefined {
  const at = text.search(/^[ \t]*\/[/*]/m);
  return at < 0 ? undefined : { at, cause: 'a comment starts with #' };
}

function strayTab(text: string): Slip | undefined {
  const [first, ...more] = isJson(text) ? [] : text.matchAll(/^ *(?:- *)?\t[ \t]*[^\s#]/gm);
  const others = more.length === 0 ? '' : more.length === 1 ? ', as has 1 more' : `, as have ${more.length} more`;
  return first && { at: first.index, cause: `YAML is indented with spaces, and this line has a tab${others}` };
}

const CLOSED = { QUOTE_DOUBLE: /^"(?:[^"\\]|\\.)*"$/s, QUOTE_SINGLE: /^'(?:[^']|'')*'$/ };

/** An open quote runs on to the end of its block, or else to the next quote, where the parser then stumbles. */
function openQuote(text: string, document: Document, lineAt: LineAt): Slip | undefined {
  const stumbles = new Set(document.errors.map(({ pos }) => lineAt(pos[0])));
  let slip: Slip | undefined;
  visit(document, (_, node) => {
    if (!isScalar(node) || !node.range || (node.type !== 'QUOTE_DOUBLE' && node.type !== 'QUOTE_SINGLE')) return;
    const [at, end] = node.range;
    const ranOn = lineAt(end) > lineAt(at) && (stumbles.has(lineAt(end)) || stumbles.has(lineAt(at)));
    if (CLOSED[node.type].test(text.slice(at, end)) && !ranOn) return;
    const mend = node.type === 'QUOTE_SINGLE' ? '; text that starts with an apostrophe goes in double quotes' : '';
    slip = {
      at,
      cause: `the quote that opens at ${quote(text.slice(at, end).split('\n')[0] ?? '')} is not closed${mend}`,
    };
    return visit.BREAK;
  });
  return slip;
}

const JSON_TOKEN = /"(?:[^"\\\n]|\\.)*"|[{}[\],:]|[^\s"{}[\],:][^"{}[\],:\n]*/g;

/** A value begins where another has just ended. */
function missingComma(text: string): Slip | undefined {
  let before: RegExpExecArray | undefined;
  for (const token of isJson(text) ? text.matchAll(JSON_TOKEN) : []) {
    if (token[0].startsWith('#')) continue;
    if (before && !/^[{[,:]/.test(before[0]) && !/^[}\],:]/.test(token[0])) {
      const touching = before.index + before[0].length === token.index && /^[^"{[]/.test(token[0]);
      if (touching) return { at: token.index, cause: 'a quote inside text is written \\"' };
      return { at: before.index, cause: `a comma is missing after ${quote(before[0].replace(/^"|"$/g, ''))}` };
    }
    before = token;
  }
  return undefined;
}

/** The innermost, since it takes the closing bracket of whatever holds it. */
function openBracket(text: string, document: Document): Slip | undefined {
  let slip: Slip | undefined;
  let end = Number.POSITIVE_INFINITY;
  visit(document, (_, node) => {
    if (!isCollection(node) || !node.flow || !node.range || node.range[0] >= end) return;
    const opener = text[node.range[0]];
    const closer = opener === '[' ? ']' : opener === '{' ? '}' : null;
    if (!closer || text.slice(node.range[0], node.range[1]).trimEnd().endsWith(closer)) return;
    slip = { at: node.range[0], cause: `the “${opener}” here is not closed with a “${closer}”` };
    end = node.range[1];
  });
  return slip;
}

/** Nothing, if the document is sound. */
export function syntaxProblems(text: string, document: Document, lineAt: LineAt): Problem[] {
  const { errors, warnings } = document;
  // What was too deep for the parser is too deep to search.
  const searchable = errors.length > 0 && errors.every(({ code }) => code !== 'RESOURCE_EXHAUSTION');
  const slip =
    searchable &&
    (strayComment(text) ??
      strayTab(text) ??
      openQuote(text, document, lineAt) ??
      missingComma(text) ??
      openBracket(text, document));
  if (slip) return [{ line: lineAt(slip.at), path: [], cause: slip.cause }];
  const broken = new Map<number, Problem>();
  for (const { code, message, pos } of [...errors, ...warnings]) {
    const line = lineAt(pos[0]);
    if (!broken.has(line)) broken.set(line, { line, path: [], cause: CAUSES[code] ?? excerpt(message, 120) });
  }
  return [...broken.values()];
}
