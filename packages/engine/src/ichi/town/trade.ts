// Trades and gifts of money, things and legamon between trainers in one settlement.
import type { Range } from '../../core/choice.ts';
import type { SeatId } from '../../core/ruleset.ts';
import type { Lot, Proposal } from '../campaign.ts';
import { type Almanac, entryOf } from '../content/almanac.ts';
import { thingsIn } from '../inventory.ts';
import { ITEM_IDS, type Thing } from '../items.ts';
import type { Legamon } from '../legamon.ts';
import type { Move, Rule } from '../move.ts';
import { gain } from '../rewards.ts';
import { joinTeam } from '../team/join.ts';
import { takeOut } from './boarding.ts';
import { companyOf, propose } from './company.ts';
import { shortfall } from './fault.ts';
import { handOver } from './storage.ts';

export const NOTHING: Lot = { money: 0, thing: null, count: 0, legamon: null };

const MOST_ASKED = { money: 1_000_000, count: 99 };

const listed = new WeakMap<Almanac, (Thing | null)[]>();

/** Another's pack is private, so anything at all may be asked for. */
function everyThing(almanac: Almanac): (Thing | null)[] {
  const things = listed.get(almanac) ?? [
    null,
    ...ITEM_IDS,
    ...Object.keys(almanac.moves).map((id): Thing => `manual:${id}`),
    ...Object.keys(almanac.curios).map((id): Thing => `curio:${id}`),
  ];
  listed.set(almanac, things);
  return things;
}

const lotsOf = (money: number, things: (Thing | null)[], team: { id: string }[]): Range => ({
  kind: 'fields',
  fields: {
    money: { kind: 'integer', min: 0, max: money },
    thing: { kind: 'oneOf', values: things },
    count: { kind: 'integer', min: 0, max: MOST_ASKED.count },
    legamon: { kind: 'oneOf', values: [null, ...team.map(({ id }) => id)] },
  },
});

const plain = ({ money, thing, count, legamon }: Lot): Lot => ({
  ...NOTHING,
  money,
  legamon,
  ...(thing !== null && count > 0 && { thing, count }),
});

export const proposeTrade: Rule<'proposeTrade'> = {
  offer(playerView) {
    const company = companyOf(playerView, 'trade');
    if (company.length === 0) return [];
    const { money, pack, stored, team } = playerView.trainer;
    const give = lotsOf(money, [null, ...thingsIn({ ...pack, ...stored })], team);
    return company.map(({ other, shut }) => ({
      command: { type: 'proposeTrade', to: other.seat, give: NOTHING, take: NOTHING },
      ranges: { give, take: lotsOf(MOST_ASKED.money, everyThing(playerView.open.almanac), other.team) },
      free: true,
      ...(shut && { shut }),
    }));
  },
  veto: ({ trainers }, { give, take }, seat) => shortfall(entryOf(trainers, seat), plain(give), take),
  resolve: (move, from, { to, give, take }) =>
    propose(move, { kind: 'trade', from, to, give: plain(give), take: plain(take) }),
};

function pay(move: Move, seat: SeatId, { money, thing, count, legamon }: Lot): Legamon | null {
  const trainer = move.trainer(seat);
  trainer.money -= money;
  if (thing !== null) handOver(trainer, thing, count);
  return legamon === null ? null : takeOut(trainer.team, legamon);
}

/** A Bond is with one trainer, and does not change hands. */
function receive(move: Move, seat: SeatId, { money, thing, count }: Lot, legamon: Legamon | null): void {
  move.trainer(seat).money += money;
  if (thing !== null) gain(move, seat, thing, count);
  if (legamon) joinTeam(move, seat, { ...legamon, bond: 1, bracelet: false });
}

export function exchange(move: Move, { from, to, give, take }: Proposal & { kind: 'trade' }): void {
  const given = pay(move, from, give);
  const taken = pay(move, to, take);
  const named = (lot: Lot, legamon: Legamon | null): Lot => ({ ...lot, legamon: legamon?.name ?? null });
  move.tell('all', { type: 'traded', seat: from, to, give: named(give, given), take: named(take, taken) });
  receive(move, to, give, given);
  receive(move, from, take, taken);
}
