// Answering a visit. It costs no action, and nothing else waits for it.

import type { SeatId } from '../../core/ruleset.ts';
import { type Check, type Checker, checkFor } from '../check.ts';
import { type Almanac, entryOf } from '../content/almanac.ts';
import type { Effect } from '../content/lore.ts';
import { findManual } from '../expedition/finds.ts';
import { unmet } from '../expedition/needs.ts';
import { stock } from '../inventory.ts';
import type { Legamon } from '../legamon.ts';
import { tellRumour } from '../month/rumour.ts';
import type { Move, Rule } from '../move.ts';
import { gain, payMoney } from '../rewards.ts';
import { inTown, type PlayerView } from '../view-types.ts';
import { makeFriend, remember } from './acquaintance.ts';
import { raiseBond } from './change-bond.ts';
import { legamonIn } from './company.ts';
import type { Company, FolkDeed, Reply, TownEffect, VisitView } from './folk.ts';
import { teachTrick } from './pastime.ts';
import { part, rivalOf } from './rival.ts';
import { fightRival } from './rival-match.ts';
import { isTownEffect } from './visit.ts';

/** It is worked out afresh, since a visit may wait while the trainer shops. */
export const replyCheck = (almanac: Almanac, trainer: Checker, { check }: Reply): Check | null =>
  check && checkFor(almanac, trainer, check);

/** A trainer who has ended their month starts nothing that the others would have to wait for. */
function canAttend(playerView: PlayerView, { company }: VisitView): boolean {
  const { open, trainer } = playerView;
  if (open.phase !== 'month' || open.closing || !legamonIn(trainer, company)) return false;
  return trainer.plight ? company.is === 'legamon' : inTown(playerView) && !trainer.done;
}

interface Occasion {
  move: Move;
  seat: SeatId;
  company: Company;
  legamon: Legamon;
  /** The legamon that helped with the check. */
  helper: string | null;
}

function enact({ move, seat, company, legamon }: Occasion, deed: FolkDeed): unknown {
  switch (deed.is) {
    case 'remember':
      return company.is === 'character' && remember(move, seat, company.id, deed);
    case 'trick':
      return teachTrick(move, seat, legamon, { name: deed.name, tag: deed.tag });
    case 'match':
      return fightRival(move, seat, deed.odds);
    case 'duck':
      return part(rivalOf(move, seat), 'ducked');
  }
}

function takeEffect(occasion: Occasion, effect: TownEffect): unknown {
  const { move, seat, company, legamon, helper } = occasion;
  switch (effect.is) {
    case 'friend': {
      const character = company.is === 'character' && move.trainer(seat).knows.characters[company.id];
      return character && makeFriend(move, seat, character, helper);
    }
    case 'bond':
      move.tell([seat], { type: 'befell', seat, name: legamon.name, what: 'bond', amount: 1 });
      return raiseBond(move, seat, legamon);
    case 'rumour':
      return tellRumour(move, seat);
    case 'manual':
      return findManual({ move, seat });
    case 'money':
      return payMoney(move, seat, effect.amount, 'visit');
    case 'item':
      return gain(move, seat, effect.item, effect.count);
    case 'folk':
      return enact(occasion, effect.deed);
  }
}

/** `helper` is the legamon that helped with the check. */
export function endVisit(move: Move, seat: SeatId, id: string, effects: Effect[], helper: string | null): void {
  const trainer = move.trainer(seat);
  const { company } = entryOf(trainer.folk.visits, id);
  const legamon = legamonIn(trainer, company);
  if (!legamon) throw new Error(`Nobody is there for ${id}`);
  delete trainer.folk.visits[id];
  for (const effect of effects.filter(isTownEffect)) takeEffect({ move, seat, company, legamon, helper }, effect);
}

export const reply: Rule<'reply'> = {
  offer: (playerView) =>
    Object.entries(playerView.trainer.folk.visits)
      .filter(([, visit]) => canAttend(playerView, visit))
      .flatMap(([visit, { replies }]) =>
        replies.map(({ needs }, index) => {
          const shut = needs && unmet(playerView, needs);
          const command = { type: 'reply', visit, index } as const;
          return { command, ...(shut && { shut }), ...(playerView.trainer.plight && { free: true }) };
        }),
      ),

  resolve(move, seat, { visit: id, index }) {
    const trainer = move.trainer(seat);
    const { company, title, recall, text, replies, hidden } = entryOf(trainer.folk.visits, id);
    const [chosen, shown] = [hidden[index], replies[index]];
    if (!chosen || !shown) throw new Error(`There is no reply ${index} to ${id}`);

    const { label, needs } = chosen;
    const odds = replyCheck(move.before.almanac, trainer, shown);
    const check = odds && move.check(odds);
    const result = !check || check.passed ? chosen.success : chosen.failure;
    move.tell([seat], { type: 'visited', seat, company: company.is, title, text: `${recall} ${text}`.trim() });
    if (result?.text) move.tell([seat], { type: 'approached', seat, label, check, text: result.text });
    if (needs?.is === 'money') payMoney(move, seat, -needs.amount, 'visit');
    if (needs?.is === 'item' && needs.spend) stock(trainer.pack, needs.item, -1);
    endVisit(move, seat, id, result?.effects ?? [], check?.helper ?? null);
  },
};
