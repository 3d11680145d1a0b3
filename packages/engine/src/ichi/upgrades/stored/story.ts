import { streamOf } from '../../../core/dice.ts';
import { seededDice } from '../../../core/random.ts';
import type { Upgrade } from '../../../core/upgrades.ts';
import { MONTHS_A_YEAR } from '../../calendar.ts';
import type { Campaign } from '../../campaign.ts';
import { dealScript } from '../../content/arcs/index.ts';
import { STORY_RULINGS } from '../../story/rulings.ts';
import { remembering } from '../remembering.ts';
import { withStory } from '../shown/story.ts';

type Older = Pick<Campaign, 'lore' | 'month' | 'phase' | 'wilds'> & { rulings: object };
type GymTeams = Campaign['wilds']['gymTeams'];

/** The month by which a feud should have ended, for the crowning that most campaigns have in their second year. */
const ENDS_BY = 2 * MONTHS_A_YEAR;
const SHORTEST_CHAPTER = 2;

/** An upgrade has no dice, so the arc is drawn by a number made from the hidden world, which no player can work out. */
const seedOf = (gymTeams: GymTeams): number =>
  [...Object.values(gymTeams).join()].reduce((seed, letter) => (seed * 31 + letter.charCodeAt(0)) % 65521, 1);

/** The feud opens next month, with its chapters cut to fit the time that is likely to be left. */
const scriptFrom = remembering((gymTeams: GymTeams, mystery: string, month: number): Campaign['script'] => {
  const feudOpens = month + 1;
  const longest = Math.max(SHORTEST_CHAPTER, Math.floor((ENDS_BY - feudOpens) / STORY_RULINGS.chapterMonths.length));
  const chapterMonths = STORY_RULINGS.chapterMonths.map((months) => Math.min(months, longest));
  const dice = streamOf(seededDice(seedOf(gymTeams)), 'upgrade');
  return dealScript({ feudOpens, chapterMonths, firstSlide: feudOpens + 1 }, mystery, dice);
});

function scriptFor({ lore, phase, wilds, month }: Older): Campaign['script'] {
  const [mystery] = Object.keys(lore.mysteries);
  return phase === 'over' || mystery === undefined ? null : scriptFrom(wilds.gymTeams, mystery, month);
}

export const storyStored: Upgrade = { state: (older: Older) => ({ ...withStory(older), script: scriptFor(older) }) };
