// A match with the rival in town. The clinic sees to both teams before it and after.
import type { SeatId } from '../../core/ruleset.ts';
import type { Battle } from '../battle/battle.ts';
import { startBattle } from '../battle/start.ts';
import { findManual } from '../expedition/finds.ts';
import type { Move } from '../move.ts';
import { landAt } from '../setup/land.ts';
import { admit, restFully } from '../town/clinic.ts';
import { fieldRival, keepScore, rivalOf } from './rival.ts';

export function fightRival(move: Move, seat: SeatId, odds: boolean): void {
  const { region, rulings } = move.before;
  const trainer = move.trainer(seat);
  const rival = rivalOf(move, seat);
  restFully(trainer);
  const team = fieldRival(move, seat, move.unseen, odds ? rulings.oddsDice : 0);
  const away = { name: rival.name, look: rival.look, team };
  const scenery = landAt(region.map, trainer.place);
  rival.match = { battle: startBattle(move, { kind: 'trainer', scenery, home: { seat }, away }), odds };
}

/** It does nothing after any other battle. One that ends undecided leaves the score alone. */
export function afterRivalMatch(move: Move, seat: SeatId, { id, result }: Battle): void {
  const match = move.game.trainers[seat]?.folk.rival?.match;
  if (match?.battle !== id) return;
  const rival = rivalOf(move, seat);
  rival.match = null;
  rival.last = null;
  // The trainer is told, since any Consequences that were just rolled are gone again.
  admit(move, seat);
  if (result?.winner) keepScore(move, seat, result.winner === 'home' ? 'won' : 'lost', 'town');
  if (result?.winner === 'home' && match.odds) findManual({ move, seat });
}
