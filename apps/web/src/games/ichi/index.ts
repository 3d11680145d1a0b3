import type { WebManifest } from '../../manifest.ts';
import { wordMonth } from './words/months.ts';

export const ichi: WebManifest = {
  id: 'ichi-plains',
  name: 'Ichi Plains',
  about: 'A frontier campaign, live or by post',
  credit: 'from the blog Liches Get Stitches',
  // Nobody waits for a solo player, so their campaign has no deadline.
  soloOptions: { deadlineMinutes: null },
  screens: {
    table: async () => (await import('./screens/CampaignTable.tsx')).CampaignTable,
    replay: async () => (await import('./screens/CampaignReplay.tsx')).CampaignReplay,
    rules: async () => (await import('./screens/RulesScreen.tsx')).RulesScreen,
    creature: async () => (await import('./art/KeptLegamon.tsx')).KeptLegamon,
    packs: async () => (await import('./screens/workshop/PackEditor.tsx')).PackEditor,
    gallery: async () => (await import('./art/FrontierGallery.tsx')).FrontierGallery,
  },
  wording: {
    noun: 'campaign',
    diceEpoch: 'each year',
    period: wordMonth,
    alerts: [
      ['month', 'A new month begins'],
      ['deadline', 'A deadline is near, and I have not finished'],
      ['beacon', 'A player lights a beacon'],
      ['turn', 'My IPRIC match is waiting'],
      ['party', 'I am invited to a party'],
      ['letter', 'A letter comes for me'],
      ['mention', 'Somebody mentions me'],
      ['ruling', 'The referee rules on my plan'],
      ['desk', 'Something awaits my desk, as referee'],
    ],
  },
  capabilities: { referee: true, writing: true, reviewLink: true },
};
