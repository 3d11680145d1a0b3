// The choices that a trainer of Ichi Plains may take back.
import type { UndoRules } from '../core/undo.ts';
import type { Trainer } from './campaign.ts';
import type { Command } from './commands.ts';
import type { IchiPlains } from './shapes.ts';

export const UNDOABLE = [
  'buy',
  'sell',
  'store',
  'fetch',
  'board',
  'collect',
  'clinic',
  'drill',
  'levelUp',
  'useItem',
  'hold',
  'lead',
  'nickname',
  'study',
  'train',
  'endMonth',
] as const satisfies Command['type'][];

/** None of these says anything of the hidden world, as `knows`, `folk` and `expedition` do. */
const FIELDS: readonly string[] = [
  'money',
  'pack',
  'stored',
  'team',
  'boarded',
  'injuries',
  'restless',
  'drills',
  'took',
  'done',
] satisfies (keyof Trainer)[];

export const undo: UndoRules<IchiPlains> = {
  commands: UNDOABLE,
  events: [
    'bought',
    'sold',
    'healed',
    'drilled',
    'levelled',
    'bondStage',
    'itemUsed',
    'studied',
    'minorAction',
    'money',
    'xp',
    'monthEnded',
  ],
  reachOf(path, seat) {
    const [, table, owner, field = ''] = path.split('/');
    return table === 'trainers' && owner === seat && FIELDS.includes(field) ? 'own' : null;
  },
  ownView: /^\/trainer\//,
  period: ({ month, phase, closing, bracket }) => [month, phase, closing, bracket?.rounds.length],
  holdings: ({ trainers }, seat) => trainers[seat],
  // What an offer's fault says depends on both purses, so selling and taking it back would count the other's.
  // A party plans by what its members carry.
  isBound: ({ proposals, trainers }, seat) =>
    trainers[seat]?.party !== undefined ||
    Object.values(proposals).some(({ from, to }) => from === seat || to === seat),
};
