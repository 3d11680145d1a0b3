// A battle, blow by blow.
import {
  activeOf,
  type BattleEvent,
  type Defence,
  type EventOf,
  type Fighter,
  ITEMS,
  type Modifier,
} from '@monster-trainer/engine/ichi';
import { capital, named } from '../../../../ui/text.ts';
import { moveName, STATUS_NAMES, signed, thingName, withArticle, wordFaces } from '../terms.ts';
import { type LogContext, type Sentences, told, who, whoever, wordCheck } from './voice.ts';

const MODIFIERS: Record<Modifier['why'], string> = {
  effective: 'effective',
  ineffective: 'ineffective',
  held: 'held item',
  field: 'weather',
  syrum: 'Syrum A',
  halved: 'halved',
  pulled: 'pulled',
};

/** Both sides may field the same species, so each legamon goes with its owner. */
const fighter = (t: LogContext, { seat, name }: Fighter): string =>
  seat ? `${who(t, seat)}’s ${named(name)}` : `the opposing ${name}`;
const subject = (t: LogContext, one: Fighter): string => (one.seat ? fighter(t, one) : capital(fighter(t, one)));

function wordDefence({ open }: LogContext, defence: Defence): string | null {
  if (defence.is === 'none') return null;
  if (defence.is === 'evade')
    return `The evade ${defence.passed ? 'worked' : 'failed'} (${wordFaces(defence.roll)}, needing under ${defence.under}).`;
  const answer = defence.move ? moveName(open.almanac, defence.move) : 'a Strike';
  return `The foe clashed with ${answer} (${wordFaces(defence.roll)}) and ${defence.won ? 'won' : 'lost'}.`;
}

function wordHit(t: LogContext, { on, damage, modifiers, hp }: NonNullable<EventOf<'attacked'>['hit']>): string {
  const reasons = modifiers.map(({ why, amount }) => `${signed(amount)} ${MODIFIERS[why]}`).join(', ');
  return `${subject(t, on)} took ${damage}${reasons && ` (${reasons})`}, leaving ${hp} hp.`;
}

function wordOpening({ opening: { kind, home, away } }: EventOf<'battleBegan'>, t: LogContext): string {
  const { name, level } = activeOf(away);
  if (kind === 'calm' || kind === 'angry')
    return `${whoever(t, home)} faced ${kind === 'angry' ? 'an angry' : 'a wild'} ${name}, level ${level}.`;
  return `${whoever(t, home)} squared up to ${whoever(t, away)}${kind === 'league' ? ' in IPRIC' : ''}.`;
}

function wordEnding({ kind, result, home, away }: EventOf<'battleEnded'>, t: LogContext): string {
  const us = whoever(t, home);
  const them = kind === 'calm' || kind === 'angry' ? `the wild ${away.name}` : whoever(t, away);
  const awayWon = result.winner === 'away';
  switch (result.how) {
    case 'defeated':
      return result.winner
        ? `${us} ${awayWon ? 'was beaten by' : 'beat'} ${them}.`
        : `${us} and ${them} both went down.`;
    case 'caught':
      return `${us} caught ${them}!`;
    case 'befriended':
      return `${us} made a friend of ${them}.`;
    case 'ran':
      return `${us} got away from ${them}.`;
    case 'forfeit':
      return awayWon ? `${us} forfeited to ${them}.` : `${them} forfeited to ${us}.`;
    case 'injured':
      return `${us} was too badly hurt to go on against ${them}.`;
    case 'undecided':
      return told(
        `${us} and ${them} fought to a standstill.`,
        result.winner && `${awayWon ? them : us} had more health left, and took the match.`,
      );
  }
}

export const BATTLE_SENTENCES: Sentences<BattleEvent> = {
  battleBegan: wordOpening,
  roundBegan: ({ round, tie }) =>
    `Round ${round}.${tie ? ` Even on stamina, they rolled ${wordFaces(tie)} for first go.` : ''}`,
  attacked: ({ by, move, roll, defence, hit }, t) =>
    told(
      `${subject(t, by)} ${move ? `used ${moveName(t.open.almanac, move)}` : 'struck'}, rolling ${wordFaces(roll)}.`,
      wordDefence(t, defence),
      hit ? wordHit(t, hit) : 'Nothing landed.',
    ),
  afflicted: ({ by, on, move, status, defence, took }, t) =>
    told(
      `${subject(t, by)} used ${moveName(t.open.almanac, move)}.`,
      wordDefence(t, defence),
      `${STATUS_NAMES[status]} ${took ? 'took hold of' : 'did not take on'} ${fighter(t, on)}.`,
    ),
  fieldSet: ({ by, move, element }, t) =>
    `${subject(t, by)} used ${moveName(t.open.almanac, move)}, and the weather turned to favour ${element}.`,
  breathed: ({ by, pool }, t) => `${subject(t, by)} took a breather, and got back a ${pool} die.`,
  suffered: ({ on, status, damage, hp, drainedBy }, t) =>
    told(
      `${subject(t, on)} lost ${damage} to ${STATUS_NAMES[status]}, leaving ${hp} hp.`,
      drainedBy && `${subject(t, drainedBy.by)} fed on it, and has ${drainedBy.hp} hp.`,
    ),
  dozed: ({ by }, t) => `${subject(t, by)} slept through its turn.`,
  shookOff: ({ on, status, roll, passed }, t) =>
    `${subject(t, on)} ${passed ? 'shook off' : 'could not shake off'} ${STATUS_NAMES[status]}${roll ? ` (rolled ${wordFaces(roll)})` : ''}.`,
  dosed: ({ on, item, roll, healed, hp }, t) =>
    told(
      `${subject(t, on)} was given ${ITEMS[item].name}${roll ? ` (rolled ${wordFaces(roll)})` : ''}.`,
      healed > 0 && `It healed ${healed}, to ${hp} hp.`,
    ),
  syrumWorked: ({ on, roll, healed, hp }, t) =>
    `The syrum healed ${fighter(t, on)} by ${healed} (rolled ${wordFaces(roll)}), to ${hp} hp.`,
  syrumWoreOff: ({ on }, t) => `Syrum X wore off, and left ${fighter(t, on)} Struggling.`,
  blockThrown: ({ seat, at, item, roll, over, caught }, t) =>
    `${who(t, seat)} threw ${withArticle(ITEMS[item].name)} and rolled ${wordFaces(roll)}, needing over ${over}. ${caught ? 'It held!' : `${at.name} broke free.`}`,
  sentOut: ({ by }, t) => `${by.seat ? who(t, by.seat) : 'The other side'} sent out ${named(by.name)}.`,
  befriending: ({ seat, at, checks, friend, roll, joined }, t) =>
    told(
      `${who(t, seat)} held out a hand to ${at.name}.`,
      ...checks.map(wordCheck),
      !friend && 'It would have none of it.',
      friend &&
        `It ${joined ? 'chose to come along' : 'went its way in peace'}${roll ? ` (rolled ${wordFaces(roll)})` : ''}.`,
    ),
  running: ({ seat, check, dropped, away }, t) =>
    told(
      `${who(t, seat)} ran for it${dropped ? `, dropping ${thingName(t.open.almanac, dropped)}` : ''}.`,
      wordCheck(check),
      check.passed && !away && 'The foe was still close behind.',
    ),
  fainted: ({ on }, t) => `${subject(t, on)} fainted.`,
  battleEnded: wordEnding,
};
