// Setting up a campaign.
import { HIDDEN_STREAM, rollOn, streamOf, TABLE_STREAM } from '../../core/dice.ts';
import { copyOf } from '../../core/draft.ts';
import type { SeatId, Transition, World } from '../../core/ruleset.ts';
import type { Campaign } from '../campaign.ts';
import { dealScript } from '../content/arcs/index.ts';
import type { Content } from '../creations/with-pack.ts';
import { openMonth } from '../month/open-month.ts';
import { Move } from '../move.ts';
import type { Options } from '../options.ts';
import { RULINGS } from '../rulings.ts';
import type { IchiPlains } from '../shapes.ts';
import { NO_STORY } from '../story/story.ts';
import { dealRegion } from './region.ts';
import { dealWilds } from './wilds.ts';

/** A campaign in its first month, before anything has happened. */
export const newCampaign = (
  given: Omit<Content, 'creations'> & Pick<Campaign, 'rulings' | 'options' | 'region' | 'wilds' | 'seats'>,
): Campaign => ({
  creations: {},
  ...given,
  story: NO_STORY,
  script: null,
  phase: 'month',
  month: 1,
  closesAt: null,
  closing: false,
  officials: { host: null, referee: false },
  trainers: {},
  bereft: [],
  parties: {},
  rosters: {},
  battles: {},
  calls: {},
  dealt: { pleas: [], threats: [], tips: {} },
  beacons: {},
  proposals: {},
  designs: {},
  approved: {},
  ownPlans: {},
  planRecords: {},
  cues: {},
  lettersHome: {},
  news: [],
  bracket: null,
  rivals: {},
  champions: [],
  made: {},
});

export function dealCampaign(
  options: Options,
  seats: SeatId[],
  world: World,
  content: Omit<Content, 'creations'>,
): Transition<IchiPlains> {
  const hidden = streamOf(world.dice, HIDDEN_STREAM);
  const makings = { ...content, rulings: RULINGS };
  const region = dealRegion(makings, streamOf(world.dice, TABLE_STREAM));
  const [id, mystery] = rollOn(hidden, Object.entries(content.lore.mysteries));
  const wilds = dealWilds(makings, region, mystery, hidden);
  const lore = { ...content.lore, mysteries: { [id]: mystery } };
  const script = dealScript(RULINGS, id, hidden);
  const game = { ...newCampaign({ ...makings, lore, options, region, wilds, seats }), script };
  const move = new Move(copyOf(game), world);
  move.tell('all', { type: 'dealt' });
  openMonth(move);
  return { state: move.finish(), events: move.events };
}
