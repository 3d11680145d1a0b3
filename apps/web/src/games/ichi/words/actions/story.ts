// Dealing with the magnates, giving to a work, and riding the railway.
import {
  backerOf,
  builtAt,
  checkFor,
  giftTo,
  hiredLevels,
  openWorks,
  type Site,
  type Stance,
  swayForDeed,
  swayForStance,
  swayLostTo,
  type Venue,
} from '@monster-trainer/engine/ichi';
import { listOf } from '../../../../ui/text.ts';
import type { CampaignContext } from '../../screens/context.ts';
import { atSite, sideName, WORK_NAMES, workName } from '../story.ts';
import { placeName, wordMoney, wordThings } from '../terms.ts';
import type { Actions, Wording } from './action.ts';

function costOfTurning({ open, seat }: CampaignContext, side: Stance['side']): string[] {
  const lost = open.story.feud && seat ? swayLostTo(backerOf(open.story.feud, seat), side) : 0;
  return lost > 0 ? [`−${lost} sway for changing sides`] : [];
}

const tellsAll = ({ open }: CampaignContext, side: Stance['side']): string[] =>
  side === 'truth' && !open.story.feud?.truth ? ['Tells everyone the answer, and opens a third side'] : [];

function wordStance(campaign: CampaignContext, at: Venue, stance: Stance): Wording {
  const { open, trainer } = campaign;
  const { label, side, trial, perk } = stance;
  const levels = hiredLevels(open.rulings, trainer?.team ?? []).map(String);
  const perks = perk
    ? [perk.is === 'money' ? wordMoney(perk.amount) : wordThings(open.almanac, perk.item, perk.count)]
    : [];
  return {
    label,
    check: trial?.is === 'check' && trainer ? checkFor(open.almanac, trainer, trial.tag) : null,
    notes: [
      ...(trial?.is === 'battle' ? [`Beat ${trial.foe}, whose team is of level ${listOf(levels)}`] : []),
      ...tellsAll(campaign, side),
    ],
    gains: [`+${swayForStance(open.rulings, at, stance)} sway for ${sideName(open, side)}`, ...perks],
    risks: [...(trial?.is === 'money' ? [`Costs ${wordMoney(trial.amount)}`] : []), ...costOfTurning(campaign, side)],
  };
}

/** What the story adds to the button that sets out along a route, or down a ruin. */
export function storyAt(campaign: CampaignContext, site: Site): { notes: string[]; gains: string[] } {
  const { open, own, seat } = campaign;
  const { feud, races, works } = open.story;
  const { racePrize, sway } = open.rulings;
  const backer = feud?.chapter && seat ? backerOf(feud, seat) : null;
  const racing = races[Number(site)]?.result === null;
  const deed = seat ? swayForDeed(open.rulings, feud, seat, site in open.region.routes ? 'journeys' : 'relics') : 0;
  const earned = deed + (backer && racing ? sway.race : 0);
  const built = Object.values(works).filter((work) => work.site === site && work.built !== null);
  const gains = [
    backer && feud?.chapter?.site === site && !backer.reached && 'A word with the magnates',
    racing && `${wordMoney(racePrize)} for the race`,
    own?.story.finds.includes(Number(site)) && 'A secret',
    earned > 0 && `+${earned} sway`,
  ];
  return {
    notes: built.length > 0 ? [`With ${listOf(built.map((work) => workName(campaign, work)))}`] : [],
    gains: gains.filter((gain) => typeof gain === 'string'),
  };
}

/** Who gains by training here, where it is more than the one legamon. */
export function schoolFor(campaign: CampaignContext): string {
  const { open, trainer } = campaign;
  const school = trainer && !trainer.plight && builtAt(open.story, 'school', String(trainer.place));
  return school ? ` for the whole team, at ${workName(campaign, school)}` : '';
}

export const STORY_ACTIONS = {
  ride: {
    button: ({ to }, { open }) => ({ label: `Ride to ${placeName(open, to)}`, picture: { glyph: 'work:railway' } }),
    hint: 'It saves a month on the road.',
    press: 'costly',
  },

  takeStance: {
    button({ at, index }, campaign) {
      const stance = campaign.own?.story.audiences.find((audience) => audience.at === at)?.stances[index];
      return stance ? wordStance(campaign, at, stance) : { label: 'Answer the magnates' };
    },
    hint: 'It costs no action, and the side that wins changes the map.',
    press: 'costly',
  },

  changeSides: {
    button: ({ side }, campaign) => ({
      label: `Go over to ${sideName(campaign.open, side)}`,
      notes: tellsAll(campaign, side),
      risks: costOfTurning(campaign, side),
    }),
    press: 'irreversible',
  },

  give: {
    button({ work, amount }, { open, seat }) {
      const chosen = openWorks(open).find(({ id }) => id === work);
      if (!chosen || !seat) return { label: 'Give to a work' };
      const { kind, site } = chosen;
      const { paid, matched, patron, sway, finishes } = giftTo(open, seat, kind, site, amount);
      return {
        label: `Give ${wordMoney(paid)}`,
        picture: { glyph: `work:${kind}` },
        notes: [`${finishes ? 'Builds' : 'Towards'} a ${WORK_NAMES[kind].toLowerCase()} ${atSite(open, site)}`],
        gains: [
          ...(matched > 0 ? [`${patron} adds ${wordMoney(matched)}`] : []),
          ...(sway > 0 ? [`+${sway} sway`] : []),
        ],
      };
    },
    hint: 'It is there for everyone, under your name.',
    press: 'irreversible',
  },
} satisfies Partial<Actions>;
