// What the referee puts into play, sets right, and writes home.
import type { Correction, DeskEvent, EventOf, StagingEvent } from '@monster-trainer/engine/ichi';
import { count, listOf, named } from '../../../../ui/text.ts';
import { nameOf } from '../../screens/context.ts';
import { plainly } from '../actions/own-plan.ts';
import { placeName, signed, speciesName, thingName, wordMoney } from '../terms.ts';
import { type LogContext, quoted, type Sentences, stopped, who } from './voice.ts';

function wordChange(change: Correction, { open }: LogContext): string {
  switch (change.is) {
    case 'rank':
      return `${signed(change.to)} Rank`;
    case 'money':
      return `${change.to < 0 ? '−' : '+'}${wordMoney(Math.abs(change.to))}`;
    case 'injuries':
    case 'scars':
      return `${count(Math.abs(change.to), 'injury slot')} ${change.to < 0 ? 'emptied' : 'filled'}${change.is === 'scars' ? ' for good' : ''}`;
    case 'thing':
      return `${signed(change.to)} ${thingName(open.almanac, change.thing)}`;
    case 'hp':
    case 'xp':
    case 'bond':
      return `${signed(change.to)} ${{ hp: 'hp', xp: 'XP', bond: 'Bond' }[change.is]} for ${named(change.legamon)}`;
    case 'badge':
      return `the ${placeName(open, change.place)} badge ${change.held ? 'given' : 'taken away'}`;
    case 'place':
      return `moved to ${placeName(open, change.place)}`;
    case 'major':
    case 'minor':
      return `the ${change.is} action given back`;
    case 'recall':
      return 'brought back to town';
    case 'rest':
      return 'a full rest';
    case 'legamon':
      return `${speciesName(open.almanac, change.species)} of level ${change.level} given`;
  }
}

/** The game's own letter leaves a blank for a trainer who goes by their player's name. */
export function letterHome({ seat, name, letter }: EventOf<'wroteHome'>, t: LogContext) {
  const lost = name || (t.players[seat]?.name ?? nameOf(t, seat));
  return { lost, letter: name ? letter : letter.replaceAll('{name}', () => lost) };
}

export const DESK_SENTENCES: Sentences<DeskEvent | StagingEvent> = {
  setRight: ({ seat, change, reason }, t) =>
    `The referee set ${who(t, seat)} right (${wordChange(change, t)}): ${stopped(reason)}`,
  wroteHome(event, t) {
    const { lost, letter } = letterHome(event, t);
    return `A letter went home to ${named(lost)}’s people: ${quoted(stopped(plainly(letter)))}`;
  },
  cued: ({ seat, kind, name }, t) =>
    kind === 'character'
      ? `${named(name)} came looking for ${who(t, seat)}.`
      : `Something came ${who(t, seat)}’s way${name ? `: ${stopped(name)}` : '.'}`,
  placeFound: ({ name }) => `There is a new place on the map: ${stopped(name)}`,
  noticeTakenDown: ({ title }) => `The referee took down a notice: ${stopped(title)}`,
  questEnded({ party, title, ending, won }, t) {
    const names = listOf(party.map((seat) => who(t, seat)));
    return `${names} ${won ? 'finished' : 'failed'} the quest ${quoted(title)}${ending ? `: ${stopped(ending)}` : '.'}`;
  },
};
