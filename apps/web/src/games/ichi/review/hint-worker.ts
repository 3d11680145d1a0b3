// What the Hard bot works out for a player of Ichi Plains.
import { campaignBots } from '@monster-trainer/bots/ichi';
import type { View } from '@monster-trainer/engine/core';
import type { IchiPlains } from '@monster-trainer/engine/ichi';
import { expose } from 'comlink';

const skills = { hint: (view: View<IchiPlains>) => campaignBots.hard.decide(view, Math.random) };

export type CampaignSkills = typeof skills;

expose(skills);
