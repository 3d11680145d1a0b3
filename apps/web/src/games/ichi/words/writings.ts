// What people wrote at length in a month, of which the journal and the gazette give only the gist.
import type { SeatId } from '@monster-trainer/engine/core';
import type { Event } from '@monster-trainer/engine/ichi';
import { named } from '../../../ui/text.ts';
import type { Line } from './chronicle.ts';
import { letterHome } from './events/desk.ts';
import { told, who, wordCheck } from './events/voice.ts';

export interface Writing {
  heading: string;
  /** `lead` is in the game's words, and `text` is formatted prose. Either may be blank. */
  parts: { lead: string; text: string }[];
}

const WRITTEN: Event['type'][] = ['news', 'wroteHome', 'planProposed', 'planDropped'];

/** How a plan went is kept, or the journal would leap from a scene to what came of it. */
export const withoutWritings = (lines: Line[]): Line[] =>
  lines
    .filter(({ event }) => !WRITTEN.includes(event.type))
    .map((line) => (line.event.type === 'planSettled' ? { ...line, event: { ...line.event, text: '' } } : line));

const DROPPED = { withdrawn: 'It was withdrawn.', lapsed: 'It lapsed, as time ran out.' };

/** A plan, its roll and its end make one piece, whatever came between them. */
export function writingsIn(lines: Line[]): Writing[] {
  const writings: Writing[] = [];
  const plans = new Map<SeatId, Writing>();
  const rolls = new Map<SeatId, string>();
  function begin(heading: string, text: string): Writing {
    const writing = { heading, parts: text ? [{ lead: '', text }] : [] };
    writings.push(writing);
    return writing;
  }
  for (const { event, context } of lines) {
    if (event.type === 'news') begin('News from the referee', event.text);
    else if (event.type === 'wroteHome') {
      const { lost, letter } = letterHome(event, context);
      begin(`The letter to ${named(lost)}’s people`, letter);
    } else if (event.type === 'planRolled') rolls.set(event.seat, wordCheck(event.check));
    else if (event.type === 'planProposed' || event.type === 'planSettled' || event.type === 'planDropped') {
      const { seat, title, text } = event;
      const heading = `${title && `${named(title)}: `}${who(context, seat)}’s plan`;
      if (event.type === 'planProposed') {
        plans.set(seat, begin(heading, text));
        continue;
      }
      // A player who judged it was not told of its sending.
      const plan = plans.get(seat);
      const judge = event.judge ? who(context, event.judge) : 'the referee';
      const lead =
        event.type === 'planSettled'
          ? told(`It ${event.passed ? 'worked' : 'failed'}, as ${judge} ruled.`, rolls.get(seat) ?? null)
          : { ...DROPPED, returned: `It was sent back by ${judge}.` }[event.why];
      (plan ?? begin(heading, '')).parts.push({ lead, text });
      plans.delete(seat);
      rolls.delete(seat);
    }
  }
  return writings;
}
