// A battle, blow by blow.

import {
  activeOf,
  type BattleEvent,
  type Defence,
  type EventOf,
  type Fighter,
  fightersIn,
  ITEMS,
  type PlanLearned,
} from '@monster-trainer/engine/ichi';
import { capital, listOf, named } from '../../../../ui/text.ts';
import { PLAN_WORDS } from '../effects.ts';
import { MODIFIER_LABELS, moveName, STATUS_NAMES, signed, thingName, withArticle, wordFaces } from '../terms.ts';
import { type LogContext, type Sentences, stopped, told, who, whoever, wordCheck } from './voice.ts';

/** Both sides may field the same species, so each legamon goes with its owner. */
const fighter = (t: LogContext, { seat, name }: Fighter): string =>
  seat ? `${who(t, seat)}’s ${named(name)}` : `the opposing ${name}`;
const subject = (t: LogContext, one: Fighter): string => (one.seat ? fighter(t, one) : capital(fighter(t, one)));

/** Every reader has the same log, so whoever Clashes is named. An old replay names them only if they were hit. */
function wordDefence(t: LogContext, defence: Defence, by: Fighter, hit?: Fighter): string | null {
  if (defence.is === 'none') return null;
  if (defence.is === 'evade')
    return `The evade ${defence.passed ? 'worked' : 'failed'} (${wordFaces(defence.roll)}, needing under ${defence.under}).`;
  const answer = defence.move ? moveName(t.open.almanac, defence.move) : 'a Strike';
  const against = defence.by ?? (defence.won ? null : hit);
  const defender = against ? subject(t, against) : `The one facing ${fighter(t, by)}`;
  return `${defender} clashed with ${answer} (${wordFaces(defence.roll)}) and ${defence.won ? 'won' : 'lost'}.`;
}

function wordHit(t: LogContext, { on, damage, modifiers, hp }: NonNullable<EventOf<'attacked'>['hit']>): string {
  const reasons = modifiers.map(({ why, amount }) => `${signed(amount)} ${MODIFIER_LABELS[why]}`).join(', ');
  return told(
    `${subject(t, on)} took ${damage}${reasons && ` (${reasons})`}, leaving ${hp} hp.`,
    modifiers.some(({ why }) => why === 'heldOn') && 'It held on for its trainer.',
  );
}

function wordAttacker({ by, move, roll, blow }: EventOf<'attacked'>, t: LogContext): string {
  const name = move && moveName(t.open.almanac, move);
  const deed = !name
    ? 'struck'
    : blow === 'second'
      ? 'hit again'
      : blow === 'woundUp'
        ? `let fly with ${name}`
        : `used ${name}`;
  return `${subject(t, by)} ${deed}, rolling ${wordFaces(roll)}.`;
}

function wordChange({ on, change }: EventOf<'affected'>, t: LogContext): string {
  const it = subject(t, on);
  switch (change.is) {
    case 'heal':
      return `${it} healed ${change.amount}, to ${change.now} hp.`;
    case 'recoil':
    case 'sting':
      return `${it} lost ${-change.amount}${change.is === 'recoil' ? ' to recoil' : ''}, leaving ${change.now} hp.`;
    case 'dice':
      return `${it} ${change.amount < 0 ? 'was drained of' : 'regained'} ${Math.abs(change.amount)} ${change.pool}.`;
    case 'stat':
      return `${it} ${change.amount < 0 ? 'lost' : 'gained'} ${Math.abs(change.amount)} ${change.stat}, and is at ${change.now === 0 ? 0 : signed(change.now)}.`;
    case 'status':
      return `${STATUS_NAMES[change.status]} took hold of ${fighter(t, on)}.`;
    case 'trapped':
      return `${it} was trapped for ${change.rounds} rounds.`;
    case 'weather':
      return `The weather turned to favour ${change.element}.`;
  }
}

function wordAffected(event: EventOf<'affected'>, t: LogContext): string {
  const { by, source } = event;
  const cause = {
    move: null,
    plan: 'All to plan.',
    trait: stopped(t.open.almanac.species[by.species]?.trait?.name ?? ''),
  };
  return told(cause[source], wordChange(event, t));
}

function wordOpening({ opening }: EventOf<'battleBegan'>, t: LogContext): string {
  const { kind, home, away } = opening;
  const us = opening.allies
    ? `Side by side, ${listOf(fightersIn(opening).map((side) => whoever(t, side)))}`
    : whoever(t, home);
  const { name, level } = activeOf(away);
  if (kind === 'calm' || kind === 'angry')
    return `${us} faced ${kind === 'angry' ? 'an angry' : 'a wild'} ${name}, level ${level}.`;
  return `${us} squared up to ${whoever(t, away)}${kind === 'league' ? ' in IPRIC' : ''}.`;
}

function wordEnding({ kind, result, home, away, ally }: EventOf<'battleEnded'>, t: LogContext): string {
  const us = ally && ['defeated', 'ran', 'undecided'].includes(result.how) ? 'The party' : whoever(t, home);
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

export const BATTLE_SENTENCES: Sentences<BattleEvent | PlanLearned> = {
  planLearned: ({ seat, leader, plan }, t) =>
    `${who(t, seat)} has the measure of ${leader} now: ${PLAN_WORDS[plan].name}. The gym’s card says how to meet it.`,
  battleBegan: wordOpening,
  roundBegan: ({ round, tie }) =>
    `Round ${round}.${tie ? ` Even on stamina, they rolled ${wordFaces(tie)} for first go.` : ''}`,
  attacked: (event, t) =>
    told(
      wordAttacker(event, t),
      wordDefence(t, event.defence, event.by, event.hit?.on),
      event.hit ? wordHit(t, event.hit) : 'Nothing landed.',
    ),
  usedMove: (event, t) =>
    told(
      `${subject(t, event.by)} used ${moveName(t.open.almanac, event.move)}.`,
      wordDefence(t, event.defence, event.by),
    ),
  woundUp: ({ by, move, dice }, t) =>
    `${subject(t, by)} wound up ${moveName(t.open.almanac, move)}, with ${dice} ${dice === 1 ? 'die' : 'dice'}.`,
  affected: wordAffected,
  breathed: ({ by, pool, dice }, t) => `${subject(t, by)} took a breather, and got back ${dice} ${pool}.`,
  suffered: ({ on, status, damage, hp, drainedBy }, t) =>
    told(
      `${subject(t, on)} lost ${damage} to ${status === 'trap' ? 'the trap' : STATUS_NAMES[status]}, leaving ${hp} hp.`,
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
  stoodBack: ({ seat }, t) => `${who(t, seat)} stood back from the fight.`,
  battleEnded: wordEnding,
};
