// The table reducer: pure, and the only way a table changes.

import type { Shapes } from '@monster-trainer/engine/core';
import type { Person, Phase, Refusal } from '@monster-trainer/protocol/table';
import { answerAsk, askFor, dropAsks, reassign } from './asks.ts';
import { away, endAbsences } from './away.ts';
import { countLapses, deadlineOf } from './by-post.ts';
import { runClocks, startClocks } from './clocks.ts';
import type { ServerCommand, TableAct, TableCommand, TableRule } from './commands.ts';
import { dropCountdowns, endCountdown, hurry, moreTime, runCountdowns } from './countdowns.ts';
import { Draft, type ReducerContext, type RuleResult } from './draft.ts';
import { turnEpoch } from './epochs.ts';
import { setFace } from './face.ts';
import { makeHost, mute, noteHost, pause, readmit, replaceAbsentHost, setSettings } from './hosting.ts';
import {
  addBot,
  moveUp,
  removeBot,
  restyle,
  setBotLevel,
  setGame,
  setOptions,
  setPack,
  sit,
  stand,
  start,
} from './lobby.ts';
import { announceNewRules } from './new-rules.ts';
import { caughtUp, outageNotices } from './outages.ts';
import { botPlays, order, play } from './play.ts';
import { makeReferee, noteOfficials } from './referee.ts';
import { rematch } from './rematch.ts';
import { welcomeBack } from './returning.ts';
import { claim, cover, handOver, kick, reissue, resign } from './seats.ts';
import type { Table } from './table.ts';
import { keepUndo, undo } from './undo.ts';

const RULES: { [Type in TableCommand['type']]: TableRule<Type> } = {
  play,
  undo,
  away,
  order,
  sit,
  setFace,
  restyle,
  stand,
  setGame,
  setOptions,
  setPack,
  setSettings,
  addBot,
  setBotLevel,
  removeBot,
  moveUp,
  start,
  resign,
  handOver,
  cover,
  reissue,
  claim,
  askFor,
  answerAsk,
  hurry,
  moreTime,
  pause,
  mute,
  kick,
  readmit,
  makeHost,
  makeReferee,
  rematch,
};

function wrongPhase(phase: Phase, during: Phase[]): RuleResult {
  if (phase === 'over') return { code: 'gameOver' };
  if (during.includes('over')) return { code: 'notOver' };
  return { code: phase === 'lobby' ? 'notStarted' : 'lobbyOnly' };
}

function applyCommand(draft: Draft, person: Person, command: TableCommand): RuleResult {
  const { table } = draft;
  const rule = RULES[command.type] as TableRule<TableCommand['type']>;
  // A command can be in the queue behind the kick that removes its sender.
  if (table.barred.includes(person)) return { code: 'notSeated' };
  const forReferee = rule.refereeOnly?.(draft.context.rules, command);
  if (forReferee && person !== table.referee) return { code: 'refereeOnly' };
  if (!forReferee && rule.hostOnly && person !== table.host) return { code: 'hostOnly' };
  if (rule.during && !rule.during.includes(table.phase)) return wrongPhase(table.phase, rule.during);
  return rule.apply(draft, person, command);
}

function applyServerCommand(draft: Draft, command: ServerCommand): RuleResult {
  switch (command.type) {
    case 'botPlays':
      return botPlays(draft, command);
    case 'deadline':
      if ((deadlineOf(draft.table, draft.context.rules) ?? 0) > draft.context.now) return { code: 'stale' };
      return draft.apply({ by: 'system', command: command });
    case 'returned':
      return welcomeBack(draft, command.person, command.sign);
    case 'hostAway':
      return replaceAbsentHost(draft);
    case 'countdownEnded':
      return endCountdown(draft, command.place);
    case 'reassign':
      return reassign(draft, command);
    case 'visited':
      draft.table.lapses = 0;
      return undefined;
    case 'caughtUp':
    case 'stopClocks':
      return undefined;
  }
}

export type Reduced =
  | ({ ok: true } & Pick<Draft, 'table' | 'notices' | 'events' | 'rolls' | 'spawned' | 'decided' | 'tookBack'>)
  | { ok: false; refusal: Refusal<Shapes> };

/** A refusal throws the draft away, so a rule may change it before it finds a reason to refuse. */
export function reduce(stored: Table, act: TableAct, context: ReducerContext): Reduced {
  const before = caughtUp(stored, context.rules, context.lost, context.backAt ?? context.now);
  const draft = new Draft(before, context);
  draft.notices.push(...outageNotices(stored, before, context.rules));
  announceNewRules(draft);
  runClocks(draft);
  runCountdowns(draft);
  const refusal =
    (act.by === null ? applyServerCommand(draft, act.command) : applyCommand(draft, act.by, act.command)) ??
    noteOfficials(draft, before);
  if (refusal) return { ok: false, refusal };
  keepUndo(draft, before, act);
  endAbsences(draft, before);
  startClocks(draft);
  dropCountdowns(draft, before);
  dropAsks(draft, before);
  turnEpoch(draft.table, context.rules);
  countLapses(draft, before, act.by !== null);
  noteHost(draft, before);
  const { table, notices, events, rolls, spawned, decided, tookBack } = draft;
  return { ok: true, table, notices, events, rolls, spawned, decided, tookBack };
}
