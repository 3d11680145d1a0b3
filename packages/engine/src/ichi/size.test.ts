// A campaign is loaded and snapshotted whole, so nothing that people can post for free may add to it for ever.
import { expect, test } from 'vitest';
import { DESIGN_KINDS } from './campaign.ts';
import { TEXT_LIMITS } from './month/commands.ts';
import { frontier, MILLBROOK } from './testing/frontier.ts';
import { NOTHING } from './town/trade.ts';

const [name, title, text] = [TEXT_LIMITS.name, TEXT_LIMITS.title, TEXT_LIMITS.text].map((most) => 'x'.repeat(most));

/** Every order and command that holds text or makes an entry, and costs no action. */
function postings({ game }, round) {
  const order = (command) => ({ by: 'referee', command });
  const play = (seat, command) => ({ by: 'seat', seat, command });
  const kind = DESIGN_KINDS[round % DESIGN_KINDS.length];
  return [
    order({ type: 'postNews', text }),
    order({ type: 'postCall', place: MILLBROOK, title, text, tag: 'dig' }),
    order({ type: 'grant', seat: 'ann', grant: { is: 'item', item: 'rope', amount: 1 }, reason: text }),
    order({ type: 'grant', seat: 'ann', grant: { is: 'xp', legamon: 'pet', amount: 1 }, reason: text }),
    ...Object.keys(game.designs).map((design) => order({ type: 'judge', design, approve: true })),
    play('ann', { type: 'design', kind, name: title, about: text, tag: 'dig', success: text, failure: text }),
    play('ann', { type: 'nickname', legamon: 'pet', name }),
    play('ann', { type: 'proposeTrade', to: 'bob', give: { ...NOTHING, money: 1 }, take: NOTHING }),
    play('bob', { type: 'proposeDuel', to: 'ann', auto: true }),
  ];
}

test('however much a referee and the players post, the campaign stops growing', () => {
  const table = frontier({ ann: {}, bob: {} }, { officials: { host: null, referee: true } }).loose();
  const accepted = new Set();
  // A count may gain a digit.
  const size = () => JSON.stringify(table.game).replace(/\d+/g, '0').length;
  const sizeAfter = (rounds) => {
    for (let round = 0; round < rounds; round++) {
      for (const act of postings(table, round)) {
        if (table.refusal(act)) continue;
        table.act(act);
        accepted.add(act.command.type);
      }
    }
    return size();
  };
  const full = sizeAfter(table.game.rulings.mostCalls);
  expect(accepted.size).toBe(8);
  expect(sizeAfter(100)).toBe(full);
});
