import { PRESETS } from '@monster-trainer/engine/trainer';
import type { WebManifest } from '../../manifest.ts';

export const trainer = {
  id: 'monster-trainer',
  name: 'Monster Trainer',
  about: 'A dice race for one evening',
  credit: 'a 24-hour RPG by JL',
  soloOptions: PRESETS.quick,
  screens: {
    table: async () => (await import('./screens/TrainerTable.tsx')).TrainerTable,
    replay: async () => (await import('./screens/TrainerReplay.tsx')).TrainerReplay,
    rules: async () => (await import('./screens/RulesScreen.tsx')).RulesScreen,
    gallery: async () => (await import('./screens/TrainerGallery.tsx')).TrainerGallery,
    learn: async () => (await import('./screens/learn/Learn.tsx')).Learn,
    creature: async () => (await import('./art/KeptMonster.tsx')).KeptMonster,
    favourite: async () => (await import('./screens/builder/Favourites.tsx')).FavouriteBuild,
    parade: async () => (await import('./screens/Parade.tsx')).Parade,
  },
  capabilities: { turnTimers: true },
} satisfies WebManifest;
