// Callers, friends, the rival, and a legamon's Bond.
import { type FolkEvent, FRIEND_BONUS } from '@monster-trainer/engine/ichi';
import { listOf, named } from '../../../../ui/text.ts';
import { PERKS } from '../bond.ts';
import { speciesName, TAG_NAMES } from '../terms.ts';
import { quoted, type Sentences, stopped, told, who } from './voice.ts';

export const FOLK_SENTENCES: Sentences<FolkEvent> = {
  called: ({ seat, name, rival }, t) =>
    `${named(name)} came looking for ${who(t, seat)}${rival ? ', and for a match' : ''}.`,
  visited: ({ title, text }) => `${stopped(title)} ${stopped(text)}`,
  lessonLearned: ({ name, tag }) =>
    `What ${named(name)} has to teach is worth +${FRIEND_BONUS} to ${TAG_NAMES[tag]} checks from now on.`,
  trickLearned: ({ name, trick, forgot }) =>
    told(
      `${named(name)} learned the trick ${trick.name}, which counts as a move for ${TAG_NAMES[trick.tag]} checks.`,
      forgot && `It forgot ${forgot}.`,
    ),
  bondStage: ({ name, bond, gained, lost }) =>
    told(
      ...gained.map((perk) => `At Bond ${bond}, ${named(name)} has ${PERKS[perk].name}. ${PERKS[perk].does}`),
      lost.length > 0 && `Down to Bond ${bond}, ${named(name)} lost ${listOf(lost.map((perk) => PERKS[perk].name))}.`,
    ),
  rivalMet: ({ seat, name, starter }, t) =>
    `${who(t, seat)} got a rival: ${name}, with ${speciesName(t.open.almanac, starter)} for a starter.`,
  rivalSpoke: ({ name, line }) => `${name}: ${quoted(line)}`,
  rivalFought: ({ seat, name, parting, won, lost }, t) =>
    `${who(t, seat)} ${parting === 'won' ? 'beat' : 'lost to'} ${name}, the old rival. That makes ${won} won and ${lost} lost.`,
};
