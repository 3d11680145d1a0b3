import type { GameWording } from '../../manifest.ts';

/** What a table says where its game's manifest does not say otherwise. */
export const DEFAULT_WORDING: GameWording = {
  noun: 'game',
  diceEpoch: 'the game',
  period: (round) => (round === 0 ? 'Setting up' : `Round ${round}`),
  alerts: [['turn', 'It is my turn']],
};
