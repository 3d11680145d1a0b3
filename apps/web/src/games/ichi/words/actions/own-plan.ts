// A plan in the player's own words, its judging, and whatever the referee has sent or left.
import { gistOf } from '@monster-trainer/engine/core';
import type { CueView } from '@monster-trainer/engine/ichi';
import { named } from '../../../../ui/text.ts';
import { type LogContext, quoted, stopped, told, who, wordCheck } from '../events/voice.ts';
import { TAG_NAMES } from '../terms.ts';
import type { Actions } from './action.ts';

/** The log and the journal are plain text, so a telling loses its marks there but none of its words. */
export const plainly = (prose: string): string => gistOf(prose, Number.POSITIVE_INFINITY);

const judgeName = (t: LogContext, by: string | null): string => (by ? who(t, by) : 'The referee');

function wordCue({ kind, name }: Omit<CueView, 'id'>): string {
  if (kind === 'character') return `${named(name)} is waiting…`;
  return { scene: `${named(name)}…`, legamon: 'Something stirs at the edge of town…', find: 'Pick up a parcel' }[kind];
}

export const OWN_PLAN_ACTIONS = {
  proposePlan: {
    button: () => ({ label: 'Try something else…', picture: { icon: 'write' } }),
    events: {
      planProposed: {
        log: ({ seat, text }, t) => `${who(t, seat)} had a plan: ${stopped(plainly(text))}`,
      },
      planRolled: {
        log: ({ seat, judge, check }, t) =>
          `${judgeName(t, judge)} ruled on ${who(t, seat)}’s plan. ${wordCheck(check)}`,
        caption: ({ check }) => ({
          roll: { sides: 6, faces: check.faces },
          purpose: `${TAG_NAMES[check.tag]}: ${check.target} or under`,
          outcome: check.passed ? 'The plan works' : 'The plan fails',
        }),
        logOnly: true,
      },
      planSettled: {
        log: ({ seat, passed, text }, t) =>
          told(`${who(t, seat)}’s plan ${passed ? 'worked' : 'failed'}.`, stopped(plainly(text))),
      },
      planDropped: {
        log({ seat, judge, why, text }, t) {
          if (why === 'withdrawn') return `${who(t, seat)} thought better of the plan.`;
          if (why === 'lapsed') return `${who(t, seat)}’s plan lapsed, as time ran out.`;
          return `${judgeName(t, judge)} sent ${who(t, seat)}’s plan back${text ? `: ${quoted(stopped(plainly(text)))}` : '.'}`;
        },
      },
    },
  },
  withdrawPlan: {
    button: () => ({ label: 'Withdraw the plan', picture: { glyph: 'turnBack' }, notes: ['It costs nothing'] }),
  },
  takeOutcome: {
    button: () => ({ label: 'Go on without the telling', picture: { icon: 'next' }, notes: ['The roll stands'] }),
    hint: 'The dice have been rolled, and nothing else can be done first.',
    press: 'irreversible',
  },
  judgePlan: { button: () => ({ label: 'Roll' }), press: 'irreversible' },
  narratePlan: { button: () => ({ label: 'Tell it' }) },
  returnPlan: { button: () => ({ label: 'Send it back' }) },
  meetCue: {
    button({ cue: id }, { own }) {
      const cue = own?.cues.find((each) => each.id === id);
      return { label: cue ? wordCue(cue) : 'Go and see', picture: { glyph: 'gavel' }, notes: ['Takes no action'] };
    },
    hint: 'It takes no action.',
  },
} satisfies Partial<Actions>;
