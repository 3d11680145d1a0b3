// The games that can be played here.

export const GAMES = {
  'monster-trainer': { name: 'Monster Trainer', about: 'A dice race for one evening' },
  'ichi-plains': { name: 'Ichi Plains', about: 'A frontier campaign, live or by post' },
};

export type GameId = keyof typeof GAMES;

export const isGame = (id: unknown): id is GameId => typeof id === 'string' && Object.hasOwn(GAMES, id);
