// The lobby: taking and leaving seats, bots, options and the start.
import { COUNTERS, type Counter, type SeatId } from '@monster-trainer/engine/core';
import { type BotLevel, levelOf, type Seat, seatOf } from '@monster-trainer/protocol/table';
import type { TableRule } from './commands.ts';
import { type Draft, without } from './draft.ts';
import { whyNotName } from './names.ts';
import { leaveOffice, setReferee } from './referee.ts';
import { defaultSettings, type Rules, seatsInPlay, type Table, whyNoSeat } from './table.ts';

const BOT_NAMES = [
  'Cogsley',
  'Widget',
  'Sprocket',
  'Tinpot',
  'Gizmo',
  'Ratchet',
  'Bobbin',
  'Doodad',
  'Rivet',
  'Gasket',
  'Thimble',
  'Flywheel',
  'Dynamo',
  'Crank',
  'Bellows',
  'Toggle',
];

const isFree = (table: Table, counter: Counter, own: SeatId | null = null): boolean =>
  !seatsInPlay(table).some((seat) => seat.id !== own && seat.counter === counter);

/** Somebody whose counter was taken a moment ago gets another, sooner than no seat. */
function addSeat(
  table: Table,
  who: Pick<Seat, 'name' | 'person' | 'salt' | 'level' | 'face'>,
  wanted?: Counter,
): SeatId {
  const counter = [wanted ?? [], COUNTERS].flat().find((choice) => isFree(table, choice)) ?? COUNTERS[0];
  const id = `s${++table.seatsMade}`;
  table.seats = {
    ...table.seats,
    [id]: { ...who, counter, covered: false, resigned: false, decision: 0, lastMove: 0 },
  };
  table.seating = [...table.seating, id];
  return id;
}

export function removeSeat(draft: Draft, id: SeatId): void {
  const { table } = draft;
  draft.dropTicket(id);
  table.seats = without(table.seats, id);
  table.seating = table.seating.filter((other) => other !== id);
}

export function seatBot(table: Table, rules: Rules, level: BotLevel): string {
  const name = BOT_NAMES.find((candidate) => !whyNotName(table, rules, candidate, null)) ?? `Bot ${table.seatsMade}`;
  // Bots take counters from the far end, and leave people the first pick.
  addSeat(
    table,
    { name, person: null, salt: null, level },
    COUNTERS.findLast((counter) => isFree(table, counter)),
  );
  return name;
}

export const sit: TableRule<'sit'> = {
  apply(draft, person, { name, counter, face, salt }) {
    const { table } = draft;
    if (seatOf(table, person)) return { code: 'alreadySeated' };
    const shut = whyNoSeat(table, draft.context.rules, person);
    const refusal =
      leaveOffice(draft, person) ?? (shut ? { code: shut } : whyNotName(table, draft.context.rules, name, null));
    if (refusal) return refusal;
    const seat = addSeat(table, { name, person, salt, ...(face !== undefined && { face }) }, counter);
    draft.notices.push({ type: 'sat', name });
    return table.phase === 'playing' ? draft.apply({ by: 'system', command: { type: 'lateJoin', seat } }) : undefined;
  },
};

export const restyle: TableRule<'restyle'> = {
  during: ['lobby'],
  apply(draft, person, { name, counter }) {
    const seat = seatOf(draft.table, person);
    if (!seat) return { code: 'notSeated' };
    if (!isFree(draft.table, counter, seat)) return { code: 'counterTaken' };
    const refusal = whyNotName(draft.table, draft.context.rules, name, seat);
    draft.changeSeat(seat, { name, counter });
    return refusal;
  },
};

export const stand: TableRule<'stand'> = {
  during: ['lobby'],
  apply(draft, person) {
    const seat = seatOf(draft.table, person);
    if (!seat) return { code: 'notSeated' };
    draft.notices.push({ type: 'stood', name: draft.nameOf(person) });
    removeSeat(draft, seat);
    return undefined;
  },
};

export const setGame: TableRule<'setGame'> = {
  hostOnly: true,
  during: ['lobby'],
  apply(draft, _, { ruleset }) {
    const { table, context } = draft;
    const game = context.registry.get(ruleset);
    if (!game)
      return { code: 'badRequest', reason: `ruleset: expected one of ${[...context.registry.keys()].join(', ')}` };
    if (ruleset === table.ruleset) return undefined;
    if (table.seating.length > game.ruleset.maxSeats) return { code: 'tableFull' };
    const untouched = { options: game.defaults, pack: null, lateJoin: defaultSettings(game.ruleset).lateJoin };
    const { options, pack, lateJoin } = table.shelved[ruleset] ?? untouched;
    table.shelved = {
      ...without(table.shelved, ruleset),
      [table.ruleset]: { options: table.options, pack: table.pack, lateJoin: table.settings.lateJoin },
    };
    Object.assign(table, { ruleset, settings: { ...table.settings, lateJoin }, options, pack, hostSeenAt: null });
    setReferee(draft, null);
    return undefined;
  },
};

export const setPack: TableRule<'setPack'> = {
  hostOnly: true,
  during: ['lobby'],
  apply({ table }, _, { pack }) {
    table.pack = pack;
    return undefined;
  },
};

export const setOptions: TableRule<'setOptions'> = {
  hostOnly: true,
  during: ['lobby'],
  apply({ table }, _, { options }) {
    table.options = options;
    return undefined;
  },
};

export const addBot: TableRule<'addBot'> = {
  hostOnly: true,
  during: ['lobby'],
  apply({ table, context, notices }, _, { level = 'normal' }) {
    if (table.seating.length >= context.rules.maxSeats) return { code: 'tableFull' };
    notices.push({ type: 'sat', name: seatBot(table, context.rules, level) });
    return undefined;
  },
};

/** Once the game has begun, everyone is told. */
export const setBotLevel: TableRule<'setBotLevel'> = {
  hostOnly: true,
  during: ['lobby', 'playing'],
  apply(draft, _, { seat, level }) {
    const bot = draft.table.seats[seat];
    if (!bot || bot.person || bot.resigned) return { code: 'noSuchSeat' };
    if (level === levelOf(bot)) return undefined;
    draft.changeSeat(seat, { level });
    if (draft.table.phase === 'playing') draft.notices.push({ type: 'levelChanged', name: bot.name, level });
    return undefined;
  },
};

export const removeBot: TableRule<'removeBot'> = {
  hostOnly: true,
  during: ['lobby'],
  apply(draft, _, { seat }) {
    const bot = draft.table.seats[seat];
    if (bot?.person !== null) return { code: 'noSuchSeat' };
    draft.notices.push({ type: 'stood', name: bot.name });
    removeSeat(draft, seat);
    return undefined;
  },
};

export const moveUp: TableRule<'moveUp'> = {
  hostOnly: true,
  during: ['lobby'],
  apply({ table }, _, { seat }) {
    const at = table.seating.indexOf(seat);
    if (at < 0) return { code: 'noSuchSeat' };
    table.seating = table.seating.toSpliced(at, 1).toSpliced(Math.max(0, at - 1), 0, seat);
    return undefined;
  },
};

export const start: TableRule<'start'> = {
  hostOnly: true,
  during: ['lobby'],
  apply(draft) {
    const { table } = draft;
    if (table.seating.length === 0) return { code: 'nobodySeated' };
    table.salts = seatsInPlay(table).flatMap(({ salt }) => salt ?? []);
    table.shelved = {};
    draft.notices.push({ type: 'started' });
    draft.setUp();
    return undefined;
  },
};
