import { expect, test } from 'vitest';
import { adviceFor, beginLesson, PUPIL, played } from './lesson.ts';

// If a change to the bot or the rulings breaks this, choose another SEED.
test('following the advice wins in at most 22 decisions, by way of everything that the lesson sets out to show', () => {
  let lesson = beginLesson();
  for (let decisions = 0; decisions < 22 && lesson.game.phase !== 'over'; decisions++) {
    lesson = played(lesson, adviceFor(lesson).command);
  }
  expect(lesson.game.winners).toEqual([PUPIL]);
  expect(lesson.game.trainers[PUPIL].team).toHaveLength(2);
  expect(lesson.events.map(({ type }) => type)).toEqual(
    expect.arrayContaining(['hunted', 'attacked', 'triedCapture', 'spentMarks', 'moved', 'sought', 'beatRival']),
  );
});
