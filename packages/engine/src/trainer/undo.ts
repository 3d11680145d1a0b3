// The choices that a player of Monster Trainer may take back.
import type { UndoRules } from '../core/undo.ts';
import type { Command } from './commands.ts';
import type { MonsterTrainer } from './ruleset.ts';

export const UNDOABLE = [
  'spendMarks',
  'study',
  'rename',
  'ranch',
  'move',
  'walkAway',
  'rest',
] as const satisfies Command['type'][];

const OWN = /^\/(?:trainers|turns|claims)\/([^/]+)/;
/** What passing the turn changes: the next player's turn begins, and the last one's finds go on the map. */
const PASSED = /^\/(turns|claims|sighted|trainers\/[^/]+\/turnRound)(\/|$)/;

export const undo: UndoRules<MonsterTrainer> = {
  commands: UNDOABLE,
  events: [
    'spentMarks',
    'studied',
    'renamed',
    'ranched',
    'moved',
    'walkedAway',
    'restedInCity',
    'recovered',
    'practised',
    'titleForfeited',
    'turnBegan',
  ],
  reachOf(path, seat, { options }) {
    if (OWN.exec(path)?.[1] === seat) return 'own';
    return options.pace === 'inTurn' && PASSED.test(path) ? 'shared' : null;
  },
  period: ({ phase, round }) => [phase, round],
  holdings: ({ trainers, turns, claims }, seat) => [trainers[seat], turns[seat], claims[seat]],
  // A duel at All at once goes ahead when everyone has chosen an option, so it relies on a Rest too.
  isBound: ({ offers, turns }, seat, { type }) =>
    Object.values(offers).some(({ from, target }) => from === seat || target === seat) ||
    Object.values(turns).some((turn) => 'target' in turn && (turn.target === seat || type === 'rest')),
};
