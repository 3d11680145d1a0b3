// The chapters on the campaign as a whole.
import {
  DEADLINE_MINUTES,
  gymLevel,
  gymSize,
  INJURY_SLOTS,
  MAX_TRAINERS,
  MONTHS_A_SEASON,
  PACK_SLOTS,
  QUALIFYING_RANK,
  RANK,
  type Rulings,
  SEASONS,
  TAGS,
  XP,
} from '@monster-trainer/engine/ichi';
import { printed, ruling } from '../../../../ui/book/rulebook-parts.ts';
import { count, listOf } from '../../../../ui/text.ts';
import { SEASON_NAMES, TAG_NAMES, wordDuration, wordMoney } from '../terms.ts';

export const goal = () => ({
  title: 'The goal',
  rules: [
    printed(
      'You are a young trainer on a frontier of high plains, mountains and badlands. Link its settlements, help its homesteaders, find out who was here before, and win the Ichi Plains Regional Invitational Championship: IPRIC.',
    ),
    printed(
      `Rank ${QUALIFYING_RANK} qualifies you, and almost nobody gets there in one year. A badge is worth ${RANK.badge}, answering a beacon ${RANK.beacon}, charting a new route ${RANK.charting}, settling a wild threat ${RANK.threat}, and helping a homesteader ${RANK.homesteader}.`,
      'Rank',
    ),
    ruling(
      `The campaign is for 1 to ${MAX_TRAINERS} players. The server does a referee’s work, so none is needed. When a player wins IPRIC the campaign ends, unless the host carries on.`,
    ),
  ],
});

export const region = (r: Rulings) => ({
  title: 'The region',
  rules: [
    ruling(
      `The map is dealt from playing cards, ${r.mapWidth} across and ${r.mapHeight} down. Hearts are plains, diamonds badlands, clubs forest and spades mountains. Face cards are settlements (${r.fewestSettlements} to ${r.mostSettlements} of them), and aces are ruins (at least two).`,
    ),
    ruling(
      `Every settlement has a shop, a free clinic, storage and three starters. ${r.gyms} of them have a gym, each of one type.`,
      'Settlements',
    ),
    ruling(
      `Routes join the settlements. Each takes 2 to 6 days, and has a landmark, ${count(r.hazardsOnRoute, 'hazard')}, ${r.speciesOnRoute} common species and sometimes a rare one. All this is hidden from you until you research the route or finish it.`,
      'Routes',
    ),
    ruling(
      `At the start, ${r.unchartedAtStart} routes are uncharted. One more opens in each later year, up to ${r.unopenedRoutes}. The first trainer to finish one charts it, and everyone who finishes it in that same month shares the credit.`,
      'Charting',
    ),
  ],
});

export const trainers = (r: Rulings) => ({
  title: 'Trainers and checks',
  rules: [
    printed(
      'A check succeeds 1 time in 6. Add 1 if a legamon helps, 1 for a relevant move, 1 for a fitting item, and 2 if your Knack applies. Your Knack is the one skill that you are good at.',
      'Skill checks',
    ),
    ruling(
      `Roll a d6 at or under that number. A 6 always fails, and a 1 always passes. Each check is of one kind: ${listOf(TAGS.map((tag) => TAG_NAMES[tag]))}. Species, moves, items and Knacks each name the kinds that they help with. A fainted legamon is no help.`,
    ),
    printed(
      `You have ${INJURY_SLOTS} injury slots, which hits fill and a full rest empties, and ${PACK_SLOTS} inventory slots.`,
    ),
    ruling(
      'Kebble and blocks go three to a slot, and Matches a box to a slot. An item that a legamon holds takes none. A find that does not fit is sent on to storage.',
      'The pack',
    ),
    ruling(
      `Choose a Knack, a home settlement and one of its starters, at level 1 and Bond ${r.starterBond}. You have ${wordMoney(r.startingMoney)}. You may carry ${r.teamSize} legamon, and any others board in town. Your trainer goes by your name, or by one that nobody else at the table has.`,
      'Starting out',
    ),
    ruling(
      `You may join in any month. After the first, a new trainer’s starter is ${count(r.lateStarterBelow, 'level')} below the best legamon of the weakest trainer.`,
      'Joining late',
    ),
  ],
});

export const months = () => ({
  title: 'Months',
  rules: [
    printed(
      `${MONTHS_A_SEASON} months make a season, and ${SEASONS.length} seasons a year. Each month you take one major action and one minor action. With many players, all actions are major.`,
    ),
    ruling(
      `The seasons are ${listOf(SEASONS.map((season) => SEASON_NAMES[season]))}. For many players, the host may allow one action a month, of either kind.`,
    ),
    ruling(
      'Everyone takes their month when they like, with their actions in either order, and then ends it. Shopping, storage, the clinic, levelling, trades and battles between players cost no action.',
    ),
    ruling(
      `The month closes when all have ended it, or at the host’s deadline: from ${wordDuration(DEADLINE_MINUTES.min)} to ${wordDuration(DEADLINE_MINUTES.max)}, or none. The host may also close it at any time. A cautious bot then finishes whatever was under way, and a trainer who never started stays put, unharmed, unless they left standing orders.`,
      'The deadline',
    ),
    ruling(
      'A new deadline is for the months to come. The present month keeps its own, unless the host gives it the new one too, counted from that moment.',
    ),
    ruling('No time limit runs during a pause, or while the server is down: a month and a duel get that time back.'),
  ],
});

export const actions = (r: Rulings) => ({
  title: 'Actions',
  rules: [
    printed(
      'Travel a route, visit a remote location, go on a rescue, challenge a gym, or track a legamon on a route that you have travelled.',
      'Major',
    ),
    ruling('Answering a call from the notice board is a major action too.'),
    printed(
      'Learn a move from a Training Manual, train, spend quality time with a legamon, work a part-time job for 1d4 × 100c, do research, or gossip.',
      'Minor',
    ),
    ruling(
      `A Manual is used up in teaching its move to one legamon. Training gives one legamon ${r.trainingXp} XP, and quality time gives one +1 Bond.`,
    ),
    printed(
      'Researching a route tells you its days, obstacles and landmarks. It gives a bonus to tracking there, and to the obstacles that you foresaw.',
      'Research',
    ),
    ruling(
      `The bonus is +${r.researchBonus}. You may also research a ruin, for its depths and dangers; a gym town, for its leader’s team; or a species, for the routes where it lives.`,
    ),
    ruling(
      'Gossip is always true, and always new to you: a call that only you hear of, a rare species, a gym’s team, or a clue to a secret.',
      'Gossip',
    ),
  ],
});

const BADGES = [0, 1, 2, 3, 4];

export const league = (r: Rulings) => ({
  title: 'Gyms and IPRIC',
  rules: [
    ruling(
      `A leader rises to meet you. Against ${listOf(BADGES.map(String))} badges, they field ${listOf(BADGES.map((badges) => String(gymSize(r, badges))))} legamon, of level ${listOf(BADGES.map((badges) => String(gymLevel(r, badges))))}. Each gym gives one badge, and a loss costs only the action.`,
      'Gyms',
    ),
    printed(`A badge brings ${RANK.badge} Rank, 500c and ${XP.badge} XP.`),
    ruling(
      'IPRIC is held at the end of each year in which a player has qualified. It is a knockout of 8, or of 16 if more than 8 qualify, seeded by Rank. A trainer who is stuck in the wild misses it.',
      'IPRIC',
    ),
    ruling(
      `Other trainers of the region fill the draw. Each has ${r.rivalTeam} legamon of level ${r.rivalLevel}, and up to ${r.rivalSpread} more of both.`,
    ),
    ruling(
      'Teams are healed between rounds, and anyone may watch. Each round has the month’s deadline, after which bots finish its matches. A match that reaches the round limit goes to the greater share of hp, and then to the better seed.',
    ),
    ruling(
      'Those who go out in one round share a place. A campaign’s final order has its Champions first, then the rest by their place in the last IPRIC, and then by Rank.',
      'Placings',
    ),
    ruling(
      'If no player takes the crown, a new year begins. If one does, the host may carry on or end the campaign, and it ends by itself at the deadline.',
    ),
  ],
});

export const referee = (r: Rulings) => ({
  title: 'Designs and the referee',
  rules: [
    printed(
      `Design a remote location that gets used, and earn ${XP.location} XP. A character, an encounter or a major item earns ${XP.design}.`,
    ),
    ruling(
      `You may have ${count(r.pendingDesigns, 'design')} awaiting approval, and ${r.mostDesigns} approved in a campaign, which takes ${MAX_TRAINERS * r.mostDesigns} in all. The referee judges them, or else the host. Any other player may judge the host’s.`,
    ),
    ruling(
      'With no referee, a design that nobody could judge is approved as the month closes, and one of the host’s that nobody has judged is approved as the season does.',
    ),
    ruling(
      `A location becomes a ruin as a month begins. A character or an encounter turns up ${r.designChance} in 6 each day that anybody is on the trail. An item comes with the next remnant or homesteader’s thanks, and is a fitting item for its kind of check. The XP is paid when a design first appears in play.`,
    ),
    ruling(
      `A person may be referee. They have no trainer, and see all that is hidden. They may post news (the board keeps the last ${r.newsKept}) and calls for help (while it holds under ${r.mostCalls}). They may grant XP, Rank, money and items, up to ${r.mostGranted.toLocaleString('en-GB')} at a time, or take away Rank and money, up to what the trainer has. Everyone sees what was really given or taken.`,
      'The referee',
    ),
    ruling(
      'Before the deal, the host may load a content pack of more places, characters, species, moves, items, scenes and quests. With no referee, one of its places and one of its quests come into play each month from the second.',
      'Content packs',
    ),
  ],
});
