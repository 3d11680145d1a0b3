// The trail, ruins and rescue.

import {
  companyIn,
  type EventOf,
  type ExpeditionEvent,
  fill,
  type StuckCause,
  type Weather,
} from '@monster-trainer/engine/ichi';
import { listOf, named } from '../../../../ui/text.ts';
import { nameOf } from '../../screens/context.ts';
import { placeName, STAT_NAMES, speciesName, TAG_NAMES, thingName, wordFaces } from '../terms.ts';
import { wordCompany } from './party.ts';
import { type LogContext, quoted, type Sentences, stopped, told, who, wordCheck } from './voice.ts';

const DAWNS: Record<Weather, string> = {
  clear: 'came up clear',
  wind: 'came in on a hard wind',
  rain: 'brought rain',
  heat: 'came up baking hot',
  snow: 'brought snow',
  storm: 'broke with a storm',
};

export const STUCK_CAUSES: Record<StuckCause, string> = {
  fainted: 'with every legamon fainted',
  injuries: 'too badly hurt to walk',
  pit: 'at the bottom of a pit with both legs broken',
  bandits: 'in the hands of bandits',
};

const PURPOSES: Record<EventOf<'checked'>['purpose'], string> = {
  tracking: 'cast about for tracks',
  searching: 'searched the country',
  climbingOut: 'tried the climb out',
  forage: 'foraged for supper',
  shelter: 'worked at a shelter',
};

function wordSettingOut(event: EventOf<'setOut'>, t: LogContext): string {
  const { seat, kind, towards } = event;
  const purposes = {
    travel: `for ${named(towards)}`,
    ruin: `to explore ${named(towards)}`,
    track: 'to track a legamon',
    rescue: 'to answer a distress beacon',
    call: `to answer a call${towards && ` from ${named(towards)}`}`,
  };
  return `${who(t, seat)} set out ${purposes[kind]}${wordCompany(event, t)}.`;
}

function wordReturn(event: EventOf<'returned'>, t: LogContext): string {
  const { seat, place, kind, achieved } = event;
  const town = placeName(t.open, place);
  if (kind === 'travel')
    return `${who(t, seat)} ${achieved ? `rode into ${town}` : `came back to ${town}`}${wordCompany(event, t)}.`;
  const ends = {
    ruin: ['from the very bottom', 'without seeing the bottom'],
    track: ['having found the quarry', 'with the trail gone cold'],
    rescue: ['with the rescue made', 'without making the rescue'],
    call: ['with the job done', 'with the job undone'],
  };
  return `${who(t, seat)} came back to ${town} ${ends[kind][achieved ? 0 : 1]}${wordCompany(event, t)}.`;
}

function wordCamp(event: EventOf<'camped'>, t: LogContext): string {
  const { seat, fed, sheltered, warm, rested } = event;
  const whole = event.with?.length === companyIn(event).length - 1;
  const campers = whole ? 'The party' : listOf([seat, ...(event.with ?? [])].map((each) => who(t, each)));
  if (rested) return `${campers} slept well, on a ${warm ? 'warm meal that did the team good' : 'cold supper'}.`;
  const wants = [...(fed ? [] : ['food']), ...(sheltered ? [] : ['shelter'])];
  return `${campers} got no rest${wants.length > 0 ? `, for want of ${listOf(wants)}` : ''}.`;
}

function wordAftermath({ seat, roll, aftermath, name, stat, lost }: EventOf<'aftermath'>, t: LogContext): string {
  const legamon = named(name ?? 'a legamon');
  const things = listOf(lost.map((thing) => thingName(t.open.almanac, thing)));
  const marks = {
    strengthened: 'it drew the team closer, +1 Bond each',
    hardship: things ? `${things} never made it home` : 'there was nothing in the pack to lose',
    scar: `${legamon} lost a die${stat ? ` of ${STAT_NAMES[stat]}` : ''} for good`,
    lingering: 'one injury slot is filled for good',
    fallingOut: `${legamon} took it hard, and its Bond fell to 1`,
    parted: `${legamon} went missing, and is still out there`,
  };
  return `The ordeal left its mark on ${who(t, seat)} (rolled ${wordFaces(roll)}): ${marks[aftermath]}.`;
}

const passage = ({ title, text }: { title: string; text: string }): string => told(stopped(title), stopped(text));

type Rescued = Pick<EventOf<'rescueTold'>, 'seat' | 'whom' | 'name'>;

/** A rescue's prose, with both trainers named. */
export const tellRescue = (text: string, { seat, whom, name }: Rescued, t: LogContext): string =>
  fill(text, { rescuer: who(t, seat), stranded: whom ? who(t, whom) : named(name) });

export const EXPEDITION_SENTENCES: Sentences<ExpeditionEvent> = {
  setOut: wordSettingOut,
  dayBroke: ({ day, weather, roll }) => `Day ${day} ${DAWNS[weather]} (rolled ${wordFaces(roll)}).`,
  descended: ({ seat, depth, dark }, t) => `${who(t, seat)} went down to depth ${depth}${dark ? ', in the dark' : ''}.`,
  met: passage,
  sighted: ({ seat, species, level, angry, herd }, t) =>
    `${herd ? 'The party' : who(t, seat)} came upon a wild ${speciesName(t.open.almanac, species)}${herd ? ' apiece' : ''}, level ${level}${angry ? ', and it was angry' : ''}.`,
  passedBy: ({ seat }, t) => `${who(t, seat)} let it be.`,
  turnedBack: ({ seat }, t) => `${who(t, seat)} turned back.`,
  hornBlown: ({ seat }, t) => `${who(t, seat)} blew the Air Horn, and something heard.`,
  repelUsed: ({ seat }, t) => `${who(t, seat)} put on Repel.`,
  weedsKilled: ({ seat }, t) => `${who(t, seat)} cleared the way with Weedkiller.`,
  delayed: () => 'That cost a day.',
  shortcut: () => 'That saved a day.',
  approached: ({ seat, label, check, text }, t) =>
    told(`${who(t, seat)}’s choice: ${stopped(label)}`, check && wordCheck(check), stopped(text)),
  checked: ({ seat, purpose, check }, t) => `${who(t, seat)} ${PURPOSES[purpose]}. ${wordCheck(check)}`,
  befell: ({ name, what, amount }) =>
    `${named(name)} ${{ poison: 'was poisoned', bond: `gained ${amount} Bond`, heal: `healed ${amount} hp`, hurt: `lost ${amount} hp` }[what]}.`,
  drilled: ({ name, tag }) => `${named(name)} was drilled in ${TAG_NAMES[tag]}.`,
  gainedOn: ({ species, edge }, t) =>
    `The ${speciesName(t.open.almanac, species)} was ${edge === 'wear' ? 'worn down' : 'soothed'}.`,
  epilogue: ({ text }) => stopped(text),
  rescueTold: (event, t) => told(stopped(event.title), tellRescue(`${event.text} ${event.outcome}`, event, t)),
  camped: wordCamp,
  landmark: (event) => `A landmark: ${passage(event.passage)}`,
  remnant: (event) => passage(event.passage),
  secret: (event) => `A major secret: ${passage(event.passage)}`,
  answer: (event) => `At last, who was here before: ${passage(event.passage)}`,
  returned: wordReturn,
  charted: ({ seat, name }, t) => `${who(t, seat)} charted ${name}.`,
  delved: ({ seat, name, secret }, t) =>
    `${who(t, seat)} reached the bottom of ${named(name)}${secret ? ', and found a secret there' : ''}.`,
  befriended: ({ seat, name }, t) => `${who(t, seat)} made a friend of ${named(name)}.`,
  stuck: ({ seat, cause }, t) => `${who(t, seat)} was Stuck and Helpless, ${STUCK_CAUSES[cause]}.`,
  beaconSent: ({ seat, place }, t) => `${who(t, seat)} sent up a distress beacon near ${placeName(t.open, place)}.`,
  answeredBeacon: ({ seat, whom, name }, t) =>
    `${who(t, seat)} answered the beacon, and brought ${whom ? who(t, whom) : name} home.`,
  rangerSought: ({ seat, roll, ranger, line }, t) => {
    const rolled = roll ? ` (rolled ${wordFaces(roll)})` : '';
    return ranger
      ? told(`${ranger} found ${who(t, seat)}${rolled}.`, quoted(line))
      : `No ranger came for ${who(t, seat)}${rolled}.`;
  },
  aftermath: wordAftermath,
  lost({ seat, name, letter }, t) {
    const signed = name ? letter : letter.replaceAll('{name}', () => t.names?.[seat] || nameOf(t, seat));
    return told(
      `${name ? named(name) : who(t, seat)} never came back.`,
      letter && `A letter went home: ${quoted(signed)}`,
    );
  },
  reunited: ({ seat, name }, t) => `${who(t, seat)} found ${named(name)} again!`,
};
