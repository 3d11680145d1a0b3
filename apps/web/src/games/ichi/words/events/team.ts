// Growing up, and the Table of Consequences.
import type { Consequence, TeamEvent } from '@monster-trainer/engine/ichi';
import { listOf, named } from '../../../../ui/text.ts';
import { moveName, STAT_NAMES, speciesName, thingName, typeName, wordFaces } from '../terms.ts';
import { type Sentences, told, who } from './voice.ts';

export const CONSEQUENCE_WORDS: Record<Consequence, string> = {
  outOfBreath: 'only out of breath',
  moping: 'moping, and no worse',
  fatigue: 'worn out, −1 stamina',
  dizzy: 'dizzy, −1 focus die',
  bruised: 'bruised, −1 Hit Die',
  amnesia: 'addled, and forgets a move',
  brokenBone: 'a broken bone, −1 stamina and −1 Hit Die',
  struggling: 'Struggling, −2 Hit Dice, −1 stamina and −1 focus die',
};

export const TEAM_SENTENCES: Sentences<TeamEvent> = {
  levelled: ({ name, level, stat, learned }, { open }) =>
    told(
      `${named(name)} reached level ${level}, with +1 ${STAT_NAMES[stat]} and +1 Bond.`,
      learned && `It learned ${moveName(open.almanac, learned)}.`,
    ),
  evolving: ({ name, roll, bond, into, learned }, { open }) =>
    told(
      into
        ? `${named(name)} evolved into ${speciesName(open.almanac, into)}! (Rolled ${wordFaces(roll)}, under Bond ${bond}.)`
        : `${named(name)} was not ready to evolve: rolled ${wordFaces(roll)}, not under Bond ${bond}.`,
      learned && `It learned ${moveName(open.almanac, learned)}.`,
    ),
  itemUsed: ({ seat, name, item, roll, healed }, t) =>
    told(
      `${who(t, seat)} gave ${thingName(t.open.almanac, item)} to ${named(name)}.`,
      roll && `It healed ${healed} hp (rolled ${wordFaces(roll)}).`,
    ),
  consequence: ({ name, roll, total, consequence, forgot }, { open }) => {
    const earlier = total - (roll.faces[0] ?? total);
    return told(
      `${named(name)} rolled ${wordFaces(roll)}${earlier > 0 ? ` + ${earlier}` : ''} on the Table of Consequences: ${CONSEQUENCE_WORDS[consequence]}.`,
      forgot && `${moveName(open.almanac, forgot)} is gone until a full rest.`,
    );
  },
  lifeRisked: ({ name, roll, fate }) => {
    const end = {
      lived: 'It pulled through.',
      died: 'It did not get up again.',
      retired: 'It has gone home for good.',
    };
    return `${named(name)} fell while Struggling, and rolled ${wordFaces(roll)} for its life. ${end[fate]}`;
  },
  gotUp: ({ name }) => `${named(name)} got back on its feet, with 1 hp.`,
  joinedTeam: ({ seat, name, level, boarded }, t) =>
    told(
      `${named(name)}, level ${level}, joined ${who(t, seat)}.`,
      boarded && 'With the team full, it boards in town.',
    ),
  entered: ({ seat, species, completed }, t) =>
    told(
      `${who(t, seat)} wrote up ${speciesName(t.open.almanac, species)} in the Legamonicon.`,
      completed.length > 0 && `That completes ${listOf(completed.map(typeName))}!`,
    ),
};
