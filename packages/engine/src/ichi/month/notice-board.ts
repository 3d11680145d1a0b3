// The notice board: homesteaders' pleas, wild threats, and the commissions of barons and tycoons.
import { type Roller, rollOn, rollOne } from '../../core/dice.ts';
import type { SeatId } from '../../core/ruleset.ts';
import type { Call, Place } from '../campaign.ts';
import { entryOf } from '../content/almanac.ts';
import type { Move } from '../move.ts';
import { landAt } from '../setup/land.ts';

export function noticeAt({ game }: Move, place: Place, only: SeatId | null = null) {
  return { place, until: game.month + game.rulings.callMonths - 1, answered: [], only };
}

export function post(move: Move, call: Call): void {
  move.set('calls', move.newId(), call);
  move.tell(call.only === null ? 'all' : [call.only], { type: 'callPosted', call });
}

export function postPlea(move: Move, roller: Roller, place: Place, only: SeatId | null): Call & { title: string } {
  const { lore, region } = move.before;
  const plea = rollOn(roller, lore.pleas);
  const name = rollOn(roller, lore.names.folk);
  const fill = (text: string) =>
    text.replaceAll('{name}', () => name).replaceAll('{place}', () => entryOf(region.settlements, place).name);
  const words = { title: fill(plea.title), text: fill(plea.text), thanks: fill(plea.thanks) };
  const call = { ...noticeAt(move, place, only), kind: 'homesteader', name, tag: plea.tag, ...words } as const;
  post(move, call);
  return call;
}

function postThreat(move: Move, place: Place): void {
  const { almanac, region } = move.before;
  const common = Object.entries(almanac.species).filter(([, { stage, rare }]) => stage === 1 && !rare);
  const local = common.filter(([, { lands }]) => lands.includes(landAt(region.map, place)));
  const [species] = rollOn(move.table, local.length > 0 ? local : common);
  post(move, { ...noticeAt(move, place), kind: 'threat', species });
}

function postCommission(move: Move): void {
  const { lore, region, rulings } = move.before;
  const patrons = Object.values(lore.characters).filter(({ role }) => role === 'baron' || role === 'tycoon');
  const { name: patron, look, line: text } = rollOn(move.table, patrons);
  const [ruin, { base }] = rollOn(move.table, Object.entries(region.ruins));
  const pay = rulings.commissionPay + 100 * rollOne(move.table, 6);
  post(move, { ...noticeAt(move, base), kind: 'commission', patron, look, text, ruin: Number(ruin), pay });
}

/** As a month begins. */
export function refreshBoard(move: Move): void {
  const { rulings, region } = move.before;
  move.removeWhere('calls', ({ until }) => until < move.game.month);
  const somewhere = () => Number(rollOn(move.table, Object.keys(region.settlements)));
  if (rollOne(move.table, rulings.threatOneIn) === 1) postThreat(move, somewhere());
  if (rollOne(move.table, rulings.commissionOneIn) === 1) postCommission(move);
  for (let pleas = 0; pleas < rulings.pleasEachMonth; pleas++) postPlea(move, move.table, somewhere(), null);
}
