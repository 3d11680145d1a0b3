// The feud, the slides, the races and the works.
import type { StoryEvent, SwayCause, Verdict, WorkKind } from '@monster-trainer/engine/ichi';
import { capital } from '../../../../ui/text.ts';
import {
  atSite,
  sideName,
  WORK_NAMES,
  wordBoons,
  wordClosure,
  wordGivers,
  wordNames,
  wordSite,
  workName,
} from '../story.ts';
import { placeName, wordMoney } from '../terms.ts';
import { type LogContext, type Sentences, told, who, wordCheck } from './voice.ts';

const SWAY_CAUSES: Record<Exclude<SwayCause, 'race'>, string> = {
  stance: 'with that stand',
  deed: 'as word got about',
};

export const WORK_DEEDS: Record<WorkKind, string> = {
  waystation: 'put up at',
  bridge: 'crossed by',
  dig: 'was winched out at',
  clinic: 'was looked after by riders from',
  school: 'trained at',
  railway: 'rode',
};

export const wordOutcome = ({ text, winner, heroes }: Verdict, t: LogContext): string =>
  `${text} ${capital(sideName(t.open, winner))} won${heroes.length > 0 ? `, thanks above all to ${wordNames(t, heroes)}` : ''}.`;

export const STORY_SENTENCES: Sentences<StoryEvent> = {
  chapterOpened: ({ number, title, text }) => `Chapter ${number}: ${title}. ${text}`,
  chapterDecided: (event, t) =>
    `${event.ending ? 'The feud' : `Chapter ${event.number}`} is over: ${event.title}. ${wordOutcome(event, t)}`,
  closed: (closure, t) => `${wordSite(t.open, closure.site)} is ${wordClosure(closure)}.`,
  reopened: ({ site }, t) => `${wordSite(t.open, site)} is open again.`,
  ruinUncovered: ({ ruin, name, digger }, t) =>
    `A ruin has come to light near ${placeName(t.open, t.open.region.ruins[ruin]?.base ?? ruin)}: ${name}. ${digger} means to be first to the bottom.`,
  diggersDug({ ruin, digger, roll, depth, bottom }, { open }) {
    const name = placeName(open, ruin);
    if (bottom) return `${digger} got to the bottom of ${name} first, and carted its secret away.`;
    const dug = roll.faces.every((face) => face <= open.rulings.digChance);
    return `${digger} ${dug ? 'dug on' : 'was held up'} at ${name}, and is ${depth} of ${open.rulings.raceDepths} depths down.`;
  },
  workBuilt: (work, t) =>
    `${workName(t, work)} has opened ${atSite(t.open, work.site)}, the gift of ${wordGivers(t, work)}.`,
  stanceTaken: ({ title, label }) => `${title.replace(/[^?]$/, '$&.')} ${label}.`,
  stanceSettled: ({ check, text }) => told(check && wordCheck(check), text),
  sideTaken: ({ seat, side, from, lost }, t) =>
    told(
      from
        ? `${who(t, seat)} left ${sideName(t.open, from)} for ${sideName(t.open, side)}.`
        : `${who(t, seat)} came out for ${sideName(t.open, side)}.`,
      lost > 0 && `It cost ${lost} sway.`,
    ),
  swayed: ({ seat, side, amount, cause }, t) =>
    // The archaeologists who were outdone may work for the very side that the trainer backs.
    cause === 'race'
      ? `${who(t, seat)} made a name by outdoing the archaeologists, ${side ? `and put that name behind ${sideName(t.open, side)}:` : 'which is worth'} ${amount} sway.`
      : `${who(t, seat)} earned ${amount} sway${side ? ` for ${sideName(t.open, side)}` : ''} ${SWAY_CAUSES[cause]}.`,
  truthTold: ({ seat, title, text }, t) => `${who(t, seat)} has told the plains who was here before: ${title}. ${text}`,
  raceWon: ({ seat, ruin, digger }, t) => `${who(t, seat)} beat ${digger} to the bottom of ${placeName(t.open, ruin)}.`,
  inherited: ({ title, text, boon }, t) => `${title}. ${text} ${wordBoons(t.open.rulings)[boon]}`,
  gave: ({ seat, kind, site, amount, matched }, t) =>
    told(
      `${who(t, seat)} gave ${wordMoney(amount)} towards a ${WORK_NAMES[kind].toLowerCase()} ${atSite(t.open, site)}.`,
      matched > 0 && `A candidate was glad to be seen adding ${wordMoney(matched)}.`,
    ),
  workUsed: (work, t) => `${who(t, work.seat)} ${WORK_DEEDS[work.kind]} ${workName(t, work)}.`,
  rode: ({ seat, to, way }, t) =>
    way === 'railway'
      ? `${who(t, seat)} took the train to ${placeName(t.open, to)}.`
      : `${who(t, seat)} turned up in ${placeName(t.open, to)}, and will not say how.`,
};
