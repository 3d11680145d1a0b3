import type { Upgrade } from '../../../core/upgrades.ts';
import { STORY_RULINGS } from '../../story/rulings.ts';
import { NO_STORY } from '../../story/story.ts';

/** Nothing has happened yet, in a state or in its public view. */
export const withStory = <Older extends { rulings: object }>(older: Older) => ({
  ...older,
  rulings: { ...older.rulings, ...STORY_RULINGS },
  story: NO_STORY,
});

export const storyShown: Upgrade = { open: withStory };
