import { expect, test } from 'vitest';
import { beginLesson, PUPIL, played, progressOf, resumeLesson } from './lesson.ts';
import { adviceFor, TIPS } from './tips.ts';

function followed(decisions: number) {
  let lesson = beginLesson();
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

// If a change to the rules breaks this, choose another SEED.
test('following the advice wins in at most 26 decisions, and meets every tip but those for setbacks', () => {
  const { lesson, heard } = followed(26);
  expect(lesson.game.winners).toEqual([PUPIL]);
  expect(heard).toEqual(expect.arrayContaining(Object.keys(TIPS).filter((tip) => tip !== 'seek' && tip !== 'rest')));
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
