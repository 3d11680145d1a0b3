import type { WebManifest } from '../../manifest.ts';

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
    gallery: async () => (await import('./art/FrontierGallery.tsx')).FrontierGallery,
  },
  wording: {
    noun: 'campaign',
    diceEpoch: 'each year',
    alerts: [
      ['month', 'A new month begins'],
      ['deadline', 'A deadline is near, and I have not finished'],
      ['beacon', 'A player lights a beacon'],
      ['turn', 'My IPRIC match is waiting'],
    ],
  },
  capabilities: { referee: true, reviewLink: true },
};
