// The dice of an event, with what they were rolled for and what came of them.
import {
  type Almanac,
  activeOf,
  type Battle,
  type Defence,
  type Event,
  type EventOf,
  ITEMS,
  isItem,
  otherSide,
  type Roll,
  type RolledCheck,
  type SideName,
} from '@monster-trainer/engine/ichi';
import { capital } from '../../../ui/text.ts';
import { captionOf } from '../words/actions/index.ts';
import {
  MODIFIER_LABELS,
  moveName,
  STATUS_NAMES,
  signed,
  speciesName,
  TAG_NAMES,
  WEATHER_NAMES,
} from '../words/terms.ts';

export interface DiceGroup {
  label: string;
  sides: number;
  /** A die that decides nothing by itself is neither good nor bad. */
  dice: { face: number; good: boolean | null }[];
  /** Whose it is in a battle. */
  side: SideName | null;
  /** It was rolled only because of an earlier one, so even its being there would give a result away. */
  late: boolean;
}

export interface EventDice {
  groups: DiceGroup[];
  verdict: string;
}

const sumOf = ({ faces }: Roll): number => faces.reduce((sum, face) => sum + face, 0);

const group = (
  label: string,
  { sides, faces }: Roll,
  good: boolean | null,
  side: SideName | null = null,
): DiceGroup => ({
  label,
  sides,
  dice: faces.map((face) => ({ face, good })),
  side,
  late: false,
});

const single = (label: string, roll: Roll | null, good: boolean | null, verdict: string): EventDice | null =>
  roll && { groups: [group(label, roll, good)], verdict };

function checkGroup({ tag, target, bonuses, faces }: RolledCheck, explained = true): DiceGroup {
  const reasons = bonuses.map((bonus) => `${signed(bonus.amount)} ${'name' in bonus ? bonus.name : bonus.why}`);
  const why = explained && reasons.length > 0 ? ` (1 ${reasons.join(' ')})` : '';
  const dice = faces.map((face) => ({ face, good: face <= target }));
  return { label: `${TAG_NAMES[tag]}: ${target} or under${why}`, sides: 6, dice, side: null, late: false };
}

function defenceGroups(defence: Defence, side: SideName, evading: string): DiceGroup[] {
  if (defence.is === 'none') return [];
  if (defence.is === 'clash') return [group('Clash', defence.roll, defence.won, side)];
  return [group(`${evading}: under ${defence.under}`, defence.roll, defence.passed, side)];
}

function attack({ by, move, roll, defence, hit }: EventOf<'attacked'>, almanac: Almanac): EventDice {
  const landed = hit !== null && hit.on.side !== by.side;
  const groups = [
    group(move ? moveName(almanac, move) : 'Strike', roll, landed, by.side),
    ...defenceGroups(defence, otherSide(by.side), 'Evade'),
  ];
  if (!hit) return { groups, verdict: 'Dodged' };
  const reasons = hit.modifiers.map(({ why, amount }) => `${signed(amount)} ${MODIFIER_LABELS[why]}`).join(', ');
  const clash = defence.is === 'clash' ? `${sumOf(roll)} against ${sumOf(defence.roll)}: ` : '';
  return { groups, verdict: `${clash}${hit.damage} damage${reasons && ` (${reasons})`}` };
}

function befriending({ checks, roll, friend, joined }: EventOf<'befriending'>): EventDice {
  const groups = [
    ...checks.map((check) => checkGroup(check, false)),
    ...(roll ? [group('Will it join?', roll, joined)] : []),
  ];
  return {
    groups: groups.map((one, index) => ({ ...one, late: index > 0 })),
    verdict: joined ? 'It joins you' : friend ? 'A friend' : 'It will not be won over',
  };
}

const PURPOSES: Record<EventOf<'checked'>['purpose'], [passed: string, failed: string]> = {
  tracking: ['Fresh tracks', 'The trail is cold'],
  searching: ['On the right track', 'No sign yet'],
  climbingOut: ['A way up', 'No way up'],
  forage: ['Supper is found', 'Nothing to eat'],
  shelter: ['Shelter for the night', 'No shelter'],
};

/** "brokenBone" reads "Broken bone". */
const spaced = (code: string): string => capital(code.replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`));

export function throwOf(event: Event, almanac: Almanac, battle: Battle | null): EventDice | null {
  switch (event.type) {
    case 'attacked':
      return attack(event, almanac);
    case 'usedMove': {
      const { by, defence } = event;
      const resisted = defence.is === 'evade' && defence.passed;
      return {
        groups: defenceGroups(defence, otherSide(by.side), 'Resist'),
        verdict: resisted ? 'Resisted' : 'It works',
      };
    }
    case 'roundBegan':
      return single(
        'Even stamina: who is faster?',
        event.tie,
        null,
        battle ? `${activeOf(battle[event.first]).name} is faster` : '',
      );
    case 'shookOff':
      return single(
        `${event.on.name} fights the ${STATUS_NAMES[event.status]}`,
        event.roll,
        event.passed,
        event.passed ? 'Shaken off' : 'It lingers',
      );
    case 'dosed':
    case 'itemUsed':
      return single(
        isItem(event.item) ? ITEMS[event.item].name : 'Healing',
        event.roll,
        true,
        event.healed > 0 ? `+${event.healed} hp` : 'It takes effect',
      );
    case 'syrumWorked':
      return single('Syrum', event.roll, true, `+${event.healed} hp`);
    case 'blockThrown':
      return single(
        `${ITEMS[event.item].name}: over ${event.over}`,
        event.roll,
        event.caught,
        event.caught ? 'Caught' : 'It breaks free',
      );
    case 'befriending':
      return befriending(event);
    case 'running':
      return {
        groups: [checkGroup(event.check)],
        verdict: event.away ? 'Got away' : event.check.passed ? 'Gaining ground' : 'Cut off',
      };
    case 'approached':
      return event.check && { groups: [checkGroup(event.check)], verdict: event.check.passed ? 'Success' : 'Failure' };
    case 'checked':
      return { groups: [checkGroup(event.check)], verdict: PURPOSES[event.purpose][event.check.passed ? 0 : 1] };
    case 'dayBroke':
      return single(`The weather of day ${event.day}`, event.roll, null, WEATHER_NAMES[event.weather]);
    case 'evolving':
      return single(
        `${event.name} may evolve`,
        event.roll,
        event.into !== null,
        event.into ? speciesName(almanac, event.into) : 'Not this time',
      );
    case 'consequence':
      return single(`Consequences for ${event.name}`, event.roll, null, spaced(event.consequence));
    case 'lifeRisked':
      return single(`${event.name} is in danger: not a 1`, event.roll, event.fate === 'lived', `It ${event.fate}`);
    case 'rangerSought':
      return single(
        'Will a ranger come?',
        event.roll,
        event.ranger !== null,
        event.ranger ? `${event.ranger} comes` : 'Nobody comes',
      );
    case 'aftermath':
      return single('After the rescue', event.roll, null, spaced(event.aftermath));
    default: {
      const caption = captionOf(event);
      return caption && single(caption.purpose, caption.roll, true, caption.outcome);
    }
  }
}
