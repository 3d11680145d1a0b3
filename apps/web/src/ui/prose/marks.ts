// What the composer's buttons do to a text and its selection.

export interface Selected {
  text: string;
  start: number;
  end: number;
}

/** Puts `mark` round the selection, or takes it away. Spaces stay outside, where Markdown wants them. */
export function wrapped({ text, start, end }: Selected, mark: string): Selected {
  const chosen = text.slice(start, end);
  const words = chosen.trim();
  const from = start + chosen.length - chosen.trimStart().length;
  const [before, after] = [text.slice(0, from), text.slice(from + words.length)];
  const size = mark.length;
  // Two stars are bold, and one or three are italic.
  const stars = Math.min(/\*{0,3}$/.exec(before.slice(-3))?.[0].length ?? 0, /^\*{0,3}/.exec(after)?.[0].length ?? 0);
  const isMarked = stars === size || stars === 3;
  const head = isMarked ? before.slice(0, -size) : before + mark;
  const tail = isMarked ? after.slice(size) : mark + after;
  return { text: head + words + tail, start: head.length, end: head.length + words.length };
}

/** Starts every selected line with `mark`, or takes it from them if they all have it. */
export function prefixed({ text, start, end }: Selected, mark: string): Selected {
  const from = text.slice(0, start).lastIndexOf('\n') + 1;
  const to = `${text}\n`.indexOf('\n', end);
  const lines = text.slice(from, to).split('\n');
  const isMarked = lines.every((line) => line.startsWith(mark));
  const block = lines.map((line) => (isMarked ? line.slice(mark.length) : mark + line)).join('\n');
  return { text: text.slice(0, from) + block + text.slice(to), start: from + block.length, end: from + block.length };
}

/** Puts words in place of the selection, with a space before them if they need one. */
export function inserted({ text, start, end }: Selected, words: string): Selected {
  const head = text.slice(0, start).replace(/\S$/u, '$& ') + words;
  return { text: head + text.slice(end), start: head.length, end: head.length };
}
