import { streamOf } from '../../../core/dice.ts';
import { seededDice } from '../../../core/random.ts';
import type { Upgrade } from '../../../core/upgrades.ts';
import { MONTHS_A_YEAR } from '../../calendar.ts';
import type { Campaign } from '../../campaign.ts';
import { dealScript } from '../../content/arcs/index.ts';
import { STORY_RULINGS } from '../../story/rulings.ts';
import { withStory } from '../shown/story.ts';

type Older = Pick<Campaign, 'lore' | 'month' | 'phase' | 'wilds'> & { rulings: object };

/** The month by which a feud should have ended, for the crowning that most campaigns have in their second year. */
const ENDS_BY = 2 * MONTHS_A_YEAR;
const SHORTEST_CHAPTER = 2;

/** An upgrade has no dice, so the arc is drawn by a number made from the hidden world, which no player can work out. */
const seedOf = ({ wilds }: Older): number =>
  [...Object.values(wilds.gymTeams).join()].reduce((seed, letter) => (seed * 31 + letter.charCodeAt(0)) % 65521, 1);

/** The feud opens next month, with its chapters cut to fit the time that is likely to be left. */
function scriptFor(older: Older): Campaign['script'] {
  const [mystery] = Object.keys(older.lore.mysteries);
  if (older.phase === 'over' || mystery === undefined) return null;
  const feudOpens = older.month + 1;
  const longest = Math.max(SHORTEST_CHAPTER, Math.floor((ENDS_BY - feudOpens) / STORY_RULINGS.chapterMonths.length));
  const chapterMonths = STORY_RULINGS.chapterMonths.map((months) => Math.min(months, longest));
  const dice = streamOf(seededDice(seedOf(older)), 'upgrade');
  return dealScript({ feudOpens, chapterMonths, firstSlide: feudOpens + 1 }, mystery, dice);
}

export const storyStored: Upgrade = { state: (older: Older) => ({ ...withStory(older), script: scriptFor(older) }) };
