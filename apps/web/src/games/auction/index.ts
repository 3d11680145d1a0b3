// Sealed Bids is the smallest game that the app can hold. It is built only for tests, and is the one to copy from.
import type { WebManifest } from '../../manifest.ts';

export const auction: WebManifest = {
  id: 'sealed-bids',
  name: 'Sealed Bids',
  about: 'A hidden die and a sealed bid',
  screens: {
    table: async () => (await import('./screens/AuctionTable.tsx')).AuctionTable,
    replay: async () => (await import('./screens/AuctionReplay.tsx')).AuctionReplay,
  },
  capabilities: {},
};
