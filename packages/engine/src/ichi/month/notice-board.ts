// The notice board: homesteaders' pleas, wild threats, and the commissions of barons and tycoons.
import { type Roller, rollOn, rollOne } from '../../core/dice.ts';
import type { SeatId } from '../../core/ruleset.ts';
import type { Call, Place } from '../campaign.ts';
import { entryOf } from '../content/almanac.ts';
import { fill, tagsOf } from '../expedition/blanks.ts';
import { deal } from '../expedition/decks.ts';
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
  const scene = deal(move, roller, 'pleas');
  const plea = entryOf(lore.pleas, scene);
  const name = rollOn(roller, lore.names.folk);
  const text = fill(plea.text, { name, place: entryOf(region.settlements, place).name });
  const bill = { title: plea.title, text, scene, tags: tagsOf(plea) };
  const call = { ...noticeAt(move, place, only), kind: 'homesteader', name, ...bill } as const;
  post(move, call);
  return call;
}

/** Its species suits its story, and is a local one if any such does. */
function postThreat(move: Move, place: Place): void {
  const { almanac, lore, region } = move.before;
  const scene = deal(move, move.table, 'threats');
  const { title, text, types, stages } = entryOf(lore.threats, scene);
  const common = Object.entries(almanac.species).filter(([, { stage, rare }]) => stage === 1 && !rare);
  const suited = common.filter(([, each]) => each.types.some((type) => types.includes(type)));
  const local = suited.filter(([, { lands }]) => lands.includes(landAt(region.map, place)));
  const [species, { name: beast }] = rollOn(move.table, [local, suited].find(({ length }) => length > 0) ?? common);
  const words = { beast, place: entryOf(region.settlements, place).name };
  const bill = { title, text: fill(text, words), scene, tags: tagsOf(...stages) };
  post(move, { ...noticeAt(move, place), kind: 'threat', species, ...bill });
}

function postCommission(move: Move): void {
  const { lore, region, rulings } = move.before;
  const patrons = Object.values(lore.characters).filter(({ role }) => role === 'baron' || role === 'tycoon');
  const { name: patron, look, line: text } = rollOn(move.table, patrons);
  const [ruin, { base }] = rollOn(move.table, Object.entries(region.ruins));
  const pay = rulings.commissionPay + 100 * rollOne(move.table, 6);
  // Nobody could get in to earn it.
  if (ruin in move.game.story.closures) return;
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
