// Players' designs: the form, and its approval.
import type { Range } from '../../core/choice.ts';
import { copyOf } from '../../core/draft.ts';
import { tidy } from '../../core/text.ts';
import { MONTHS_A_SEASON } from '../calendar.ts';
import { DESIGN_KINDS } from '../campaign.ts';
import { entryOf, TAGS } from '../content/almanac.ts';
import { TEXT_LIMITS } from '../month/commands.ts';
import type { Move, Rule } from '../move.ts';
import { enterPlay } from './appearances.ts';
import { judgesOf } from './judges.ts';

export { findCurio, payAuthor } from './appearances.ts';

const FORM: Record<string, Range> = {
  kind: { kind: 'oneOf', values: DESIGN_KINDS },
  name: { kind: 'text', max: TEXT_LIMITS.title, required: true },
  about: { kind: 'text', max: TEXT_LIMITS.text, required: true },
  tag: { kind: 'oneOf', values: TAGS },
  success: { kind: 'text', max: TEXT_LIMITS.text, required: false },
  failure: { kind: 'text', max: TEXT_LIMITS.text, required: false },
};

const EXAMPLE = {
  type: 'design',
  kind: 'encounter',
  name: 'Washed-out bridge',
  about: 'The creek has taken the middle span.',
  tag: 'swim',
  success: 'You come up on the far bank.',
  failure: 'The current has its way with you.',
} as const;

export function passJudgement(move: Move, id: string, approved: boolean): void {
  const { game } = move;
  const judged = copyOf(entryOf(game.designs, id));
  const { author, kind, name } = judged;
  move.remove('designs', id);
  move.tell('all', { type: 'judged', seat: author, kind, name, approved });
  if (!approved) return;
  move.set('approved', author, (game.approved[author] ?? 0) + 1);
  enterPlay(move, judged);
}

/**
 * As a month closes with no referee. A design that nobody could judge is approved. So is the host's own at the
 * season's end, since the other seats may all be bots.
 */
export function approveUnjudged(move: Move): void {
  const { game } = move;
  if (game.officials.referee) return;
  for (const { id, author } of Object.values(game.designs)) {
    const overdue = author === game.officials.host && game.month % MONTHS_A_SEASON === 0;
    if (overdue || judgesOf(game, author).length === 0) passJudgement(move, id, true);
  }
}

export const design: Rule<'design'> = {
  offer: ({ own }) => [
    { command: EXAMPLE, ranges: FORM, free: true, ...(own.designRoom < 1 && { shut: { code: 'tooManyDesigns' } }) },
  ],
  resolve(move, author, { kind, tag, ...typed }) {
    const id = move.newId();
    const name = tidy(typed.name) || 'Untitled';
    const [success, failure] = kind === 'item' ? ['', ''] : [tidy(typed.success), tidy(typed.failure)];
    move.set('designs', id, { id, author, kind, name, about: tidy(typed.about), tag, success, failure });
    move.tell('all', { type: 'designed', seat: author, kind, name });
  },
};

export const judge: Rule<'judge'> = {
  offer: ({ own, seat }) =>
    Object.values(own.designs)
      .filter(({ author }) => author !== seat)
      .flatMap(({ id }) =>
        [true, false].map((approve) => ({ command: { type: 'judge', design: id, approve }, free: true }) as const),
      ),
  resolve: (move, _seat, command) => passJudgement(move, command.design, command.approve),
};
