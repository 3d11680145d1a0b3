// Markdown as elements. Only the kinds of node listed here are ever made, and none takes markup from the text.
import { mentionsIn } from '@monster-trainer/engine/core';
import type { Nodes, Parents } from 'mdast';
import { fromMarkdown } from 'mdast-util-from-markdown';
import type { ComponentChildren } from 'preact';

/** These stay as they were typed. A link is only ever a bare address, so that it cannot hide where it leads. */
const LEFT_AS_TEXT = [
  'autolink',
  'characterReference',
  'codeIndented',
  'definition',
  'htmlFlow',
  'htmlText',
  'labelEnd',
  'labelStartImage',
  'labelStartLink',
  'setextUnderline',
];

/** Anything nested deeper is shown as it was typed. */
const DEEPEST = 10;
/** The parser's time grows with the square of a text's marks and lines, so a flood of them is not parsed. */
const MOST_MARKS = 600;
const MARKS = /[*_>\n]|[-+] |\d[.)] /g;
const DEEP_MARGIN = /^(?:[ \t]*(?:>|[-+*] |\d+[.)] )){10}/m;

const ADDRESS = /(https?:\/\/[^\s<>"]*[^\s<>".,;:!?')\]])/;

interface Source {
  text: string;
  mentions: string[];
}

function withMentions(text: string, names: string[]): ComponentChildren {
  let from = 0;
  const parts = mentionsIn(text, names).flatMap(({ start, end }) => {
    const before = text.slice(from, start);
    from = end;
    return [before, <mark key={start}>{text.slice(start, end)}</mark>];
  });
  return [...parts, text.slice(from)];
}

const linked = (text: string, names: string[]): ComponentChildren =>
  text.split(ADDRESS).map((part, at) =>
    at % 2 === 0 ? (
      withMentions(part, names)
    ) : (
      <a key={at} href={part} target="_blank" rel="noopener noreferrer nofollow">
        {part}
      </a>
    ),
  );

function draw(node: Nodes, source: Source, depth: number): ComponentChildren {
  const inside = ({ children }: Parents) => children.map((child) => draw(child, source, depth + 1));
  const asTyped = () => source.text.slice(node.position?.start.offset, node.position?.end.offset);
  if (depth > DEEPEST) return asTyped();
  switch (node.type) {
    case 'root':
      return inside(node);
    case 'text':
      return linked(node.value, source.mentions);
    case 'paragraph':
      return <p dir="auto">{inside(node)}</p>;
    // Not a heading of the page, whose outline is not the writer's to change.
    case 'heading':
      return (
        <p dir="auto" class="prose-heading">
          {inside(node)}
        </p>
      );
    case 'emphasis':
      return <em>{inside(node)}</em>;
    case 'strong':
      return <strong>{inside(node)}</strong>;
    case 'blockquote':
      return <blockquote>{inside(node)}</blockquote>;
    case 'list':
      return node.ordered ? <ol start={node.start ?? 1}>{inside(node)}</ol> : <ul>{inside(node)}</ul>;
    case 'listItem':
      return <li>{inside(node)}</li>;
    case 'inlineCode':
      return <code>{node.value}</code>;
    case 'code':
      return <pre>{[[node.lang, node.meta].filter(Boolean).join(' '), node.value].filter(Boolean).join('\n')}</pre>;
    case 'break':
      return <br />;
    case 'thematicBreak':
      return <hr />;
    default:
      return asTyped();
  }
}

export function format(text: string, mentions: string[] = []): ComponentChildren {
  if (DEEP_MARGIN.test(text) || (text.match(MARKS)?.length ?? 0) > MOST_MARKS)
    return <p dir="auto">{linked(text, mentions)}</p>;
  return draw(fromMarkdown(text, { extensions: [{ disable: { null: LEFT_AS_TEXT } }] }), { text, mentions }, 0);
}
