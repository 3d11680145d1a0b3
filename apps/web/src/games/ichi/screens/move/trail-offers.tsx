// The choices of a day on the trail, each with its exact chance and what it may bring.
import {
  type Check,
  type CommandOf,
  chanceOf,
  climbingCheck,
  countOf,
  type Effect,
  type ExpeditionView,
  fireFrom,
  ITEM_IDS,
  ITEMS,
  type Need,
  type PlayerView,
  type Prospect,
  shelterCheck,
  trailCheck,
} from '@monster-trainer/engine/ichi';
import { Icon } from '../../../../ui/Icon.tsx';
import { count, listOf } from '../../../../ui/text.ts';
import { Glyph } from '../../art/Glyph.tsx';
import { ThingIcon } from '../../art/ThingIcon.tsx';
import { placeName, wordMoney } from '../../words/terms.ts';
import { explainCheck } from './OfferButton.tsx';
import type { Wording } from './wording.ts';

export type TrailCommand = CommandOf<
  'pressOn' | 'turnBack' | 'approach' | 'killWeeds' | 'engage' | 'passBy' | 'camp' | 'blowHorn' | 'useRepel'
>;

const EFFECTS: Record<Exclude<Effect['is'], 'money'>, string> = {
  overcome: 'XP',
  helped: 'Rank and thanks',
  remnant: 'a remnant',
  friend: 'a friend',
  injury: 'an injury',
  delay: 'a lost day',
  shortcut: 'a day saved',
  poison: 'Poison',
  bond: 'Bond',
  heal: 'healing',
  loseItem: 'a lost item',
  rumour: 'a rumour',
  manual: 'a Manual',
  pit: 'being stuck',
  taken: 'capture',
  hurt: 'damage',
  item: 'an item',
  battle: 'a battle',
};

const wordEffects = (effects: Effect['is'][], money: string): string[] => [
  ...new Set(effects.map((effect) => (effect === 'money' ? money : EFFECTS[effect]))),
];

function wordNeed(need: Need): string {
  if (need.is === 'money') return `Costs ${wordMoney(need.amount)}`;
  if (need.is === 'type') return `With your ${need.type} legamon`;
  return `${need.spend ? 'Uses up' : 'With your'} ${ITEMS[need.item].name}`;
}

const wordProspect = ({ label, needs, check, gains, risks, costs }: Prospect): Wording => ({
  label,
  check,
  chance: check ? undefined : { is: 1, of: 'no roll' },
  notes: [
    ...(needs ? [wordNeed(needs)] : []),
    ...(costs.length > 0
      ? [`${check ? 'Even if it works' : 'Means'}: ${listOf(wordEffects(costs, 'lost money'))}`]
      : []),
  ],
  gains: wordEffects(gains, 'money'),
  risks: wordEffects(
    risks.filter((risk) => !costs.includes(risk)),
    'lost money',
  ),
});

const passing = (check: Check | null): number => (check ? chanceOf(check) : 1);

function wordCamp({ eat, fire }: CommandOf<'camp'>, { open, trainer }: PlayerView, journey: ExpeditionView): Wording {
  const forage = eat ? null : trailCheck(open, trainer, journey, 'forage');
  const shelter = shelterCheck(open, trainer, journey);
  const match = fireFrom(open.almanac, trainer) === 'matches' ? ', for a match' : '';
  return {
    label: `${eat ? 'Eat Kebble' : 'Forage'}${fire ? ' by a fire' : ', no fire'}`,
    picture: <Glyph name={fire ? 'campfire' : eat ? 'coldCamp' : 'forage'} />,
    check: forage,
    notes: fire ? [`A warm meal heals the team${match}`] : [],
    chance: { is: passing(forage) * passing(shelter), of: 'to rest' },
  };
}

function wordRetreat({ open, trainer }: PlayerView, journey: ExpeditionView): Wording {
  const picture = <Glyph name="turnBack" />;
  if (journey.goal.kind === 'ruin') {
    const check = climbingCheck(open, trainer, journey);
    return { label: 'Climb out', picture, check, notes: check ? [] : ['Your Rope makes it sure'] };
  }
  const way =
    journey.goal.kind === 'travel' && journey.progress > 0 ? `${count(journey.progress, 'day')} back to` : 'Back to';
  return { label: 'Turn back', picture, notes: [`${way} ${placeName(open, trainer.place)}`] };
}

export function wordTrailCommand(command: TrailCommand, playerView: PlayerView | null): Wording {
  const journey = playerView?.trainer.expedition;
  if (command.type === 'useRepel') {
    return { label: 'Use Repel', picture: <ThingIcon thing="repel" />, notes: ['+2 to run, for this expedition'] };
  }
  if (command.type === 'blowHorn') {
    return { label: 'Blow the Air Horn', picture: <ThingIcon thing="airHorn" />, notes: ['Calls up a wild legamon'] };
  }
  if (command.type === 'killWeeds') {
    return {
      label: 'Use Weedkiller',
      picture: <ThingIcon thing="weedkiller" />,
      notes: ['Clears the way, with no roll'],
    };
  }
  if (!playerView || !journey) return { label: 'Go on' };
  const { leg, goal } = journey;
  switch (command.type) {
    case 'pressOn':
      return goal.kind === 'ruin'
        ? { label: 'Go deeper', picture: <Glyph name="deeper" /> }
        : { label: 'Press on', picture: <Icon name="travel" /> };
    case 'turnBack':
      return wordRetreat(playerView, journey);
    case 'approach': {
      const prospect = leg.at === 'meeting' ? leg.meeting.prospects[command.index] : undefined;
      return prospect ? wordProspect(prospect) : { label: 'Go on' };
    }
    case 'engage': {
      const blocks = ITEM_IDS.filter((item) => ITEMS[item].shelf === 'block');
      const held = blocks.reduce((sum, block) => sum + countOf(playerView.trainer.pack, block), 0);
      const note =
        held > 0
          ? `Battle, befriend or catch it, with ${count(held, 'block')}`
          : 'Battle or befriend it. You have no blocks to catch it';
      return { label: 'Approach it', picture: <Icon name="duel" />, notes: [note] };
    }
    case 'passBy':
      return { label: 'Pass by', picture: <Icon name="travel" /> };
    case 'camp':
      return wordCamp(command, playerView, journey);
  }
}

export function wordShelter({ open, trainer }: PlayerView, journey: ExpeditionView): string {
  const check = shelterCheck(open, trainer, journey);
  if (!check) return journey.scenery === 'ruin' ? 'The ruin is shelter enough.' : 'Your Tent is shelter.';
  const why = 'tent' in trainer.pack ? 'A storm tests even a Tent' : 'With no Tent, shelter takes a check';
  return `${why}. ${explainCheck(check)}.`;
}
