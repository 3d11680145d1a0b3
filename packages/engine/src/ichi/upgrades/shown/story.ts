import type { Upgrade } from '../../../core/upgrades.ts';
import { STORY_RULINGS } from '../../story/rulings.ts';
import { NO_STORY } from '../../story/story.ts';
import { remembering } from '../remembering.ts';

const withRulings = remembering((rulings: object) => ({ ...rulings, ...STORY_RULINGS }));

/** Nothing has happened yet, in a state or in its public view. */
export const withStory = <Older extends { rulings: object }>(older: Older) => ({
  ...older,
  rulings: withRulings(older.rulings),
  story: NO_STORY,
});

export const storyShown: Upgrade = { open: withStory };
