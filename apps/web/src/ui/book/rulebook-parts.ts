// What a game's rulebook is made of, and how one is written out for the docs.

export interface Rule {
  /** Printed in the original game, known from its author's other writing, or our ruling where those are silent. */
  from: 'printed' | 'blog' | 'ruling';
  name?: string;
  text: string;
}

export interface RulebookChapter {
  title: string;
  rules: Rule[];
}

export const printed = (text: string, name?: string): Rule => ({ from: 'printed', text, name });
export const blog = (text: string, name?: string): Rule => ({ from: 'blog', text, name });
export const ruling = (text: string, name?: string): Rule => ({ from: 'ruling', text, name });

const LETTERS: Record<Rule['from'], string> = { printed: 'P', blog: 'B', ruling: 'R' };

export function rulebookMarkdown(title: string, preface: string[], chapters: Record<string, RulebookChapter>): string {
  const line = ({ from, name, text }: Rule) => `- \`${LETTERS[from]}\` ${name ? `**${name}.** ` : ''}${text}`;
  const sections = Object.values(chapters).map(
    (chapter) => `## ${chapter.title}\n\n${chapter.rules.map(line).join('\n')}`,
  );
  return `${[`# ${title}`, ...preface, ...sections].join('\n\n')}\n`;
}
