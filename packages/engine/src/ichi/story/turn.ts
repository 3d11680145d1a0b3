// Where the story meets the rest of the campaign: as each month begins, and after every act.
import type { Event } from '../events.ts';
import type { Move } from '../move.ts';
import { afterHiredHand } from './audience.ts';
import { turnChapter } from './chapters.ts';
import { clearClosures } from './closures.ts';
import { inherit } from './legacy.ts';
import { runRaces } from './races.ts';
import { slide } from './slides.ts';
import { noteDeed } from './sway.ts';

/** A trainer who is lost or has left takes their sway with them. */
function forgetLost(move: Move): void {
  const { story, trainers } = move.game;
  const gone = Object.keys(story.feud?.backers ?? {}).filter((seat) => !trainers[seat]);
  for (const seat of gone) delete move.edit('story', 'feud').backers[seat];
}

export function turnStory(move: Move): void {
  forgetLost(move);
  clearClosures(move);
  runRaces(move);
  turnChapter(move);
  slide(move);
  // For those who learned the answer before it had a legacy.
  for (const seat of Object.keys(move.game.trainers)) inherit(move, seat);
}

function hear(move: Move, event: Event): void {
  if (event.type === 'battleEnded' && event.home.seat)
    afterHiredHand(move, event.home.seat, event.result.winner === 'home');
  if (event.type === 'remnant' || event.type === 'delved') noteDeed(move, event.seat, 'relics');
  if (event.type === 'rank' && ['homesteader', 'threat', 'beacon'].includes(event.cause))
    noteDeed(move, event.seat, 'favours');
}

/** Deeds are done all over the rules, so they are read from what the act has told. */
export function followStory(move: Move): void {
  const { feud } = move.game.story;
  if (!feud?.chapter) return;
  for (const { event } of [...move.events]) hear(move, event);
  forgetLost(move);
}
