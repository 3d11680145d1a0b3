// The choices of a day on the trail, in the order of their buttons, and those of a trainer who is Stuck and Helpless.
import {
  type Asked,
  type Check,
  chanceOf,
  climbingCheck,
  countOf,
  type ExpeditionView,
  fireFrom,
  ITEM_IDS,
  ITEMS,
  type PlayerView,
  REPEL_BONUS,
  shelterCheck,
  trailCheck,
  XP,
} from '@monster-trainer/engine/ichi';
import { count, named } from '../../../../ui/text.ts';
import { type CampaignContext, playerViewOf } from '../../screens/context.ts';
import { placeName, TAG_NAMES, wordMoney } from '../terms.ts';
import type { Actions, Wording } from './action.ts';
import { wordProspect } from './prospect.ts';

/** The button of a command that only a trainer on an expedition has. */
function trailButton(
  campaign: CampaignContext,
  word: (expedition: ExpeditionView, playerView: PlayerView) => Wording | undefined,
): Wording {
  const playerView = playerViewOf(campaign);
  const expedition = playerView?.trainer.expedition;
  return (expedition && word(expedition, playerView)) || { label: 'Go on' };
}

const passing = (check: Check | null): number => (check ? chanceOf(check) : 1);

const approachButton = (index: number, asked: Asked, campaign: CampaignContext): Wording =>
  trailButton(campaign, ({ leg }) => {
    const prospect = leg.at === 'meeting' ? leg.meeting.prospects[index] : undefined;
    return prospect && wordProspect(prospect, asked);
  });

export const TRAIL_ACTIONS = {
  approach: {
    button: ({ index }, campaign) => approachButton(index, { lead: false, supply: false }, campaign),
    hint: 'It has the best balance of chance, gain and risk.',
  },

  approachWith: {
    button: ({ index, lead, supply }, campaign) => approachButton(index, { lead, supply }, campaign),
    hint: 'It has the best balance of chance, gain and risk, and the help is worth its price.',
  },

  engage: {
    trail: 'decision',
    button: (_, campaign) =>
      trailButton(campaign, (_expedition, { trainer }) => {
        const blocks = ITEM_IDS.filter((item) => ITEMS[item].shelf === 'block');
        const held = blocks.reduce((sum, block) => sum + countOf(trainer.pack, block), 0);
        const note =
          held > 0
            ? `Battle, befriend or catch it, with ${count(held, 'block')}`
            : 'Battle or befriend it. You have no blocks to catch it';
        return { label: 'Approach it', picture: { icon: 'duel' }, notes: [note] };
      }),
    hint: 'A calm legamon stops at 1 hp, so there is XP to gain and little to lose.',
  },

  passBy: {
    trail: 'decision',
    button: () => ({ label: 'Pass by', picture: { icon: 'travel' } }),
    hint: 'Your team has more to lose here than to gain.',
  },

  camp: {
    trail: 'decision',
    button: ({ eat, fire }, campaign) =>
      trailButton(campaign, (expedition, { open, trainer }) => {
        const forage = eat ? null : trailCheck(open, trainer, expedition, 'forage');
        const shelter = shelterCheck(open, trainer, expedition);
        const match = fireFrom(open.almanac, trainer) === 'matches' ? ', for a match' : '';
        return {
          label: `${eat ? 'Eat Kebble' : 'Forage'}${fire ? ' by a fire' : ', no fire'}`,
          picture: { glyph: fire ? 'campfire' : eat ? 'coldCamp' : 'forage' },
          check: forage,
          notes: fire ? [`A warm meal heals the team${match}`] : [],
          chance: { is: passing(forage) * passing(shelter), of: 'to rest' },
        };
      }),
    hint: 'Rest needs food and shelter, and only a warm meal heals.',
  },

  pressOn: {
    trail: 'decision',
    button: (_, { trainer }) =>
      trainer?.expedition?.goal.kind === 'ruin'
        ? { label: 'Go deeper', picture: { glyph: 'deeper' } }
        : { label: 'Press on', picture: { icon: 'travel' } },
    hint: 'Your team and supplies look good for another day.',
  },

  turnBack: {
    trail: 'decision',
    button: (_, campaign) =>
      trailButton(campaign, (expedition, { open, trainer }) => {
        const { goal, progress } = expedition;
        const picture = { glyph: 'turnBack' } as const;
        if (goal.kind === 'ruin') {
          const check = climbingCheck(open, trainer, expedition);
          return { label: 'Climb out', picture, check, notes: check ? [] : ['Your Rope makes it sure'] };
        }
        if ('inTown' in goal) return { label: 'Walk away', picture, notes: ['It will not wait for you'] };
        if (goal.kind === 'call')
          return { label: 'Give it up', picture, notes: ['Home with no Rank, and no second go at this call'] };
        const way = goal.kind === 'travel' && progress > 0 ? `${count(progress, 'day')} back to` : 'Back to';
        return { label: 'Turn back', picture, notes: [`${way} ${placeName(open, trainer.place)}`] };
      }),
    hint: 'Going on risks being Stuck and Helpless.',
    press: 'irreversible',
  },

  killWeeds: {
    trail: 'tool',
    button: () => ({
      label: 'Use Weedkiller',
      picture: { thing: 'weedkiller' },
      notes: ['Clears the way, with no roll'],
      gains: [`+${XP.obstacle} XP`],
    }),
    hint: 'It clears the way without a roll.',
  },

  blowHorn: {
    trail: 'tool',
    button: () => ({ label: 'Blow the Air Horn', picture: { thing: 'airHorn' }, notes: ['Calls up a wild legamon'] }),
  },

  useRepel: {
    trail: 'tool',
    button: () => ({
      label: 'Use Repel',
      picture: { thing: 'repel' },
      notes: [`+${REPEL_BONUS} to run, for this expedition`],
    }),
  },

  drill: {
    button({ legamon, tag }, { open, trainer }) {
      const old = trainer?.drills[legamon];
      return {
        label: `Drill ${named(trainer?.team.find(({ id }) => id === legamon)?.name ?? 'a legamon')} in ${TAG_NAMES[tag]}`,
        picture: { icon: 'upgrade' },
        notes: [`${wordMoney(open.rulings.drillPrice)}. It lasts until its next drill`],
        gains: [`+1 ${TAG_NAMES[tag]}`],
        risks: old ? [`forgets ${TAG_NAMES[old]}`] : [],
      };
    },
    hint: 'The expedition that you are ready for is likely to call for this skill.',
    earned: 'for the drill',
  },

  setRoutine: { button: () => ({ label: 'Change your routine' }) },

  sendBeacon: {
    button: () => ({
      label: 'Send a distress beacon',
      picture: { glyph: 'distress' },
      notes: ['Another trainer or a ranger may come'],
    }),
    hint: 'It costs nothing, and is your only way home.',
  },

  giveUp: {
    button: () => ({
      label: 'Give up',
      picture: { icon: 'exit' },
      notes: ['This character is lost, and you make a new one'],
    }),
  },
} satisfies Partial<Actions>;
