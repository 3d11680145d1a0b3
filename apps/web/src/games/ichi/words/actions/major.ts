// The major actions, in the order of the month's menu. All but the gym are expeditions.
import {
  BADGE_MONEY,
  CHARTING_MONEY,
  checkFor,
  type Place,
  planFor,
  RANK,
  type SetOutCommand,
  threatFury,
  threatLevel,
  XP,
} from '@monster-trainer/engine/ichi';
import { named } from '../../../../ui/text.ts';
import { type CampaignContext, callOf, nameOf, playerViewOf } from '../../screens/context.ts';
import { quoted, told, who } from '../events/voice.ts';
import { placeName, routeName, speciesName, TAG_NAMES, wordMoney, wordSpan } from '../terms.ts';
import type { Actions, MapMarks } from './action.ts';
import { storyAt } from './story.ts';

function farEnd({ open, trainer }: Pick<CampaignContext, 'open' | 'trainer'>, id: string): Place {
  const { from = 0, to = 0 } = open.region.routes[id] ?? {};
  return to === trainer?.place ? from : to;
}

/** The expedition's length as a note, such as "2 to 4 days". */
function lengthOf(command: SetOutCommand, campaign: CampaignContext, unit = 'day'): string[] {
  const playerView = playerViewOf(campaign);
  return playerView ? [wordSpan(planFor(playerView, command).days, unit)] : [];
}

/** The trainer's odds at each skill that it is likely to call for. */
function oddsOf(command: SetOutCommand, campaign: CampaignContext): string[] {
  const playerView = playerViewOf(campaign);
  if (!playerView) return [];
  const { open, trainer } = playerView;
  const odds = planFor(playerView, command).skills.map(
    (tag) => `${TAG_NAMES[tag]} ${checkFor(open.almanac, trainer, tag).target}`,
  );
  return odds.length > 0 ? [`Likely checks, in 6: ${odds.join(', ')}`] : [];
}

/** The pay of each commission for a ruin that this trainer has not answered. */
function commissionsFor(ruin: Place, { open, own, seat }: CampaignContext): string[] {
  const paid = Object.values({ ...open.calls, ...own?.calls }).flatMap((call) =>
    call.kind === 'commission' && call.ruin === ruin && !(seat && call.answered.includes(seat)) ? call.pay : [],
  );
  return [...new Set(paid)].map((pay) => `${wordMoney(pay)} commission`);
}

/** How strong a wild threat would be for this trainer. */
const strengthOfThreat = ({ open: { rulings }, trainer }: CampaignContext): string[] =>
  trainer ? [`Level ${threatLevel(rulings, trainer)}, with +${threatFury(rulings, trainer)} attack and defence`] : [];

const markAt = (place: Place | undefined): MapMarks => ({ routes: [], places: place === undefined ? [] : [place] });

export const MAJOR_ACTIONS = {
  travel: {
    menu: {
      name: 'Travel',
      picture: { icon: 'travel' },
      none: 'No route leaves from here.',
      list: {
        title: 'Travel a route',
        about: 'Day by day to the next settlement. The first to finish a route charts it.',
      },
    },
    button(command, campaign) {
      const { open } = campaign;
      const charted = open.region.routes[command.route]?.charted;
      const story = storyAt(campaign, command.route);
      return {
        label: `Travel to ${placeName(open, farEnd(campaign, command.route))}`,
        picture: { icon: 'travel' },
        notes: [
          ...lengthOf(command, campaign).map((days) => `${routeName(open, command.route)}, ${days}`),
          ...oddsOf(command, campaign),
          ...story.notes,
        ],
        gains: [
          ...(charted === null || charted === open.month
            ? [`${RANK.charting} Rank for charting`, wordMoney(CHARTING_MONEY)]
            : []),
          ...story.gains,
        ],
      };
    },
    marks: ({ route }, playerView) => ({ routes: [route], places: [farEnd(playerView, route)] }),
    hint: 'The trail brings XP, wild legamon and other towns’ gyms, and an uncharted route pays Rank.',
  },

  visitRuin: {
    menu: {
      name: 'Ruins',
      picture: { glyph: 'ruins' },
      none: 'No ruin is reached from here.',
      list: {
        title: 'Visit a remote location',
        about: 'Depth by depth, with traps and remnants, and a secret at the bottom.',
      },
    },
    button(command, campaign) {
      const story = storyAt(campaign, String(command.ruin));
      return {
        label: `Explore ${placeName(campaign.open, command.ruin)}`,
        picture: { glyph: 'ruins' },
        notes: [...lengthOf(command, campaign, 'depth'), ...oddsOf(command, campaign), ...story.notes],
        gains: [...commissionsFor(command.ruin, campaign), ...story.gains],
      };
    },
    marks: ({ ruin }) => markAt(ruin),
    hint: 'Remnants and secrets pay more XP than anything else, and your team looks up to it.',
  },

  challengeGym: {
    menu: {
      name: 'Gym',
      picture: { glyph: 'gymBadge' },
      none: 'There is no gym here.',
      list: { title: 'Challenge a gym', about: 'Beat the leader for a badge.' },
    },
    button: (_, { open, trainer }) => ({
      label: `Challenge ${(trainer && open.region.settlements[trainer.place]?.gym?.leader) ?? 'the gym'}`,
      picture: { glyph: 'gymBadge' },
      gains: [`${RANK.badge} Rank`, wordMoney(BADGE_MONEY), `${XP.badge} XP each`],
    }),
    hint: 'Your team looks a match for the leader, and a badge is the largest prize in Rank.',
    press: 'irreversible',
    events: {
      gymChallenged: {
        log: ({ seat, place, leader, line }, t) =>
          told(`${who(t, seat)} challenged ${leader} at the ${placeName(t.open, place)} gym.`, quoted(line)),
      },
      gymDecided: {
        log: ({ seat, place, leader, won }, t) =>
          won
            ? `${who(t, seat)} won the ${placeName(t.open, place)} badge from ${leader}!`
            : `${leader} sent ${who(t, seat)} away without the ${placeName(t.open, place)} badge.`,
      },
    },
  },

  answerCall: {
    menu: {
      name: 'Calls',
      picture: { glyph: 'notices' },
      none: 'Nobody here is calling for help.',
      list: { title: 'Answer a call', about: 'Help a homesteader, or stalk a wild threat to its showdown.' },
    },
    button(command, campaign) {
      const call = callOf(campaign, command.call);
      if (call?.kind === 'quest') {
        const notes = [
          call.single ? 'Only one party can finish it' : 'Anybody may try it',
          ...oddsOf(command, campaign),
        ];
        return { label: `Quest: ${named(call.title)}`, picture: { glyph: 'notices' }, notes };
      }
      const help = call?.kind === 'homesteader' ? `Help: ${named(call.title)}` : 'Answer a call';
      return {
        label: call?.kind === 'threat' ? `Settle the wild ${speciesName(campaign.open.almanac, call.species)}` : help,
        picture: { glyph: 'notices' },
        notes: [
          ...(call?.kind === 'threat' ? strengthOfThreat(campaign) : []),
          ...lengthOf(command, campaign),
          ...oddsOf(command, campaign),
        ],
        gains: [`${call?.kind === 'threat' ? RANK.threat : RANK.homesteader} Rank`],
      };
    },
    marks: ({ call }, playerView) => markAt(callOf(playerView, call)?.place),
    hint: 'It pays Rank, and is over within the month with no camping.',
  },

  track: {
    menu: {
      name: 'Track',
      picture: { icon: 'hunt' },
      none: 'Travel a route first.',
      list: { title: 'Track a legamon', about: 'Go after one species, on a route that you have travelled.' },
    },
    button(command, campaign) {
      const { open } = campaign;
      const { species, route } = command;
      return {
        label: `Track ${speciesName(open.almanac, species)} on ${routeName(open, route)}`,
        picture: { almanac: open.almanac, species },
        notes: lengthOf(command, campaign),
      };
    },
    marks: ({ route }) => ({ routes: [route], places: [] }),
    hint: 'You know where it lives, and it would strengthen your team.',
  },

  rescue: {
    menu: {
      name: 'Rescue',
      picture: { glyph: 'distress' },
      none: 'No beacon is burning.',
      list: { title: 'Answer a beacon', about: 'Somebody is Stuck and Helpless. Find them and bring them in.' },
    },
    button(command, campaign) {
      const beacon = campaign.open.beacons[command.beacon];
      return {
        label: `Rescue ${named(beacon?.seat ? nameOf(campaign, beacon.seat) : (beacon?.name ?? 'somebody'))}`,
        picture: { glyph: 'distress' },
        notes: lengthOf(command, campaign),
        gains: [`${RANK.beacon} Rank`],
      };
    },
    marks: ({ beacon }, { open }) => markAt(open.beacons[beacon]?.place),
    hint: 'A rescue pays Rank, and can set out from any settlement.',
  },
} satisfies Partial<Actions>;
