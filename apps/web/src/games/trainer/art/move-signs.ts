// The sign of each battle move, the same on a button, over a Monster's head and in the reveal.
// Each has its own outline and picture as well as its own colour.
import { box, oval, star } from '../../../art/paths.ts';
import { at, flat, INK, line, shaded, svg, times, WHITE } from '../../../art/svg.ts';

interface Sign {
  colour: string;
  /** Both are drawn about the origin, within a radius of 30. */
  outline: string;
  picture: string;
}

const SIGNS = {
  attack: {
    colour: '#d9412f',
    outline: star(0, 0, 10, 30.5, 23.5),
    picture: times(3, (claw) => at((claw - 1) * 8.5, (claw - 1) * 3.5, flat('M9-16Q6 3-9 16-5-3 9-16Z', WHITE))),
  },
  guard: {
    colour: '#2f7fd0',
    outline: 'M0-29Q12-21 26-22C28 6 20 21 0 30-20 21-28 6-26-22Q-12-21 0-29Z',
    picture: flat('M0-19Q8-14 17-14C18 4 12 14 0 20Z', WHITE) + line('M0-19Q-8-14-17-14C-18 4-12 14 0 20', 3, WHITE),
  },
  outflank: {
    colour: '#2f9147',
    outline: 'M-28-23H12L30 0 12 23H-28L-21 0Z',
    picture: line('M-13 13C-14-10 4-16 10-1', 5.5, WHITE) + flat('M0 0L20-5 14 13Z', WHITE),
  },
  specialAttack: {
    colour: '#8e4fc6',
    outline: 'M-4-29Q0-33 4-29L29-4Q33 0 29 4L4 29Q0 33-4 29L-29 4Q-33 0-29-4Z',
    picture: flat('M0-20Q2-2 20 0 2 2 0 20-2 2-20 0-2-2 0-20Z', WHITE),
  },
  capture: {
    colour: '#b9781c',
    outline: oval(0, 0, 27),
    picture:
      line('M-16 13C-17-24 17-24 16 13Z', 3.6, WHITE) +
      line('M-13-5L5 13M-6-13L16 8M13-5L-5 13M6-13L-16 8', 2.2, WHITE),
  },
  escape: {
    colour: '#66727f',
    outline: box(-25, -25, 50, 50, 9),
    picture: flat('M-19 0L-4-14V-6H7V6H-4V14Z', WHITE) + line('M12-6V6M18-6V6', 3, WHITE),
  },
  wildness: {
    colour: '#e5741a',
    outline: 'M0 30C-30 30-33 0-21-19l7 8Q-11-25 1-31 2-20 11-14l8-9C33-2 30 30 0 30Z',
    picture: flat('M-18 7Q0-12 18 7 0 24-18 7Z', WHITE) + flat('M0-3Q7 7 0 16-7 7 0-3Z', INK),
  },
} satisfies Record<string, Sign>;

export type SignedMove = keyof typeof SIGNS;

export const signColour = (move: SignedMove): string => SIGNS[move].colour;

export function moveSignSvg(move: SignedMove): string {
  const { colour, outline, picture } = SIGNS[move];
  return svg(68, 68, 3, at(34, 34, shaded(outline, colour, 3) + picture));
}
