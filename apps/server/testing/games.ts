// The shipped games and Sealed Bids. `bundleServer` can put this file in the place of src/games.ts.
import { GAMES as SHIPPED } from '../src/games.ts';

export const GAMES: typeof SHIPPED = {
  ...SHIPPED,
  'sealed-bids': {
    manifest: () => import('../src/games/auction/manifest.ts'),
    bots: () => import('../src/games/auction/bots.ts'),
  },
};
