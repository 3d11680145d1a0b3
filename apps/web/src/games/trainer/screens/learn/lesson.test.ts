import { expect, test } from 'vitest';
import { beginLesson, PUPIL, played, progressOf, resumeLesson } from './lesson.ts';
import { adviceFor, TIPS } from './tips.ts';

function followed(decisions: number, seed?: number) {
  let lesson = beginLesson(seed);
  const heard = [];
  while (lesson.moves.length <= decisions && lesson.game.phase !== 'over') {
    const { command, tip } = adviceFor(lesson, heard);
    const next = played(lesson, command);
    expect(next, `${JSON.stringify(command)} is accepted`).not.toBe(lesson);
    lesson = next;
    heard.push(tip);
  }
  return { lesson, heard };
}

const MOST_DECISIONS = 24;
const FOR_SETBACKS = ['seek', 'rest'];

function flawsOf(seed?: number): string[] {
  const { lesson, heard } = followed(MOST_DECISIONS, seed);
  const missed = Object.keys(TIPS).filter((tip) => !FOR_SETBACKS.includes(tip) && !heard.includes(tip));
  const lost = lesson.moves.some(({ events }) => events.some(({ result }) => result?.side === 'home'));
  return [...missed, lost && 'loses a battle', !lesson.game.winners.includes(PUPIL) && 'does not win'].filter(Boolean);
}

test('following the advice soon wins, loses no battle, and meets every tip but those for setbacks', () => {
  const flaws = flawsOf();
  // A change to the rules changes what the dice do, so a failure names a seed that would serve.
  const serves = (seed: number) => flawsOf(seed).length === 0;
  const better = flaws.length > 0 && Array.from({ length: 1000 }, (_, at) => at + 1).find(serves);
  expect(flaws, `set SEED in lesson.ts to ${better}`).toEqual([]);
});

test('a lesson is resumed from its commands, with the same dice still to come', () => {
  const kept = JSON.parse(JSON.stringify(progressOf(followed(6).lesson)));
  const resumed = resumeLesson(kept);
  const { command } = adviceFor(resumed, []);
  expect(played(resumed, command).game).toEqual(followed(7).lesson.game);
});

test.each([[[{ type: 'letGo' }]], [[null]], [[{ type: 'guard' }]]])(
  'the progress %j begins the lesson again',
  (kept) => {
    expect(resumeLesson(kept).game).toEqual(beginLesson().game);
  },
);
