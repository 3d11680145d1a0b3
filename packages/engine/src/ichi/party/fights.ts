// A party's fights: who takes part in one that is shared, and how each goes on without those who are not present.
import type { SeatId } from '../../core/ruleset.ts';
import { alliedSides, type Battle, fightersIn, turnTo } from '../battle/battle.ts';
import { Bout, boutOf } from '../battle/bout.ts';
import type { BattleAction } from '../battle/commands.ts';
import { endBattle } from '../battle/end.ts';
import { playOn } from '../battle/round.ts';
import { oppositionRelief } from '../battle/tactics/opposition.ts';
import { abandon } from '../battle/timeouts.ts';
import { playTogether } from '../battle/together.ts';
import type { Trainer } from '../campaign.ts';
import type { Move } from '../move.ts';
import { decidersOf, type Party, presentIn, termsOf } from './party.ts';
import { standInWithAllies, standInWithCalm } from './stand-in.ts';

const stanceOf = (trainer: Trainer) => (termsOf(trainer).fights === 'bold' ? 'bold' : 'wary');

/** One round of an absent member's own battle with a legamon of a herd, which a plan of theirs may have angered. */
export function fightAlone(move: Move, seat: SeatId): void {
  const bout = boutOf(move, seat);
  bout.battle.home.standIn = stanceOf(move.trainer(seat));
  const choice = bout.battle.replacing
    ? ({ type: 'sendOut', legamon: oppositionRelief(bout, 'home').id } as const)
    : standInWithCalm(bout, move.trainer(seat));
  if (choice) playOn(bout, { home: choice });
  else abandon(move, bout.battle, seat);
}

/** Marks who may choose, and who is played by their terms. Returns whether anybody who is present has yet to choose. */
function callRoll(move: Move, party: Party, battle: Battle): boolean {
  const [deciders, present] = [decidersOf(party, move.game.closing), presentIn(party, move.game.closing)];
  let awaited = false;
  for (const side of alliedSides(battle)) {
    const trainer = move.trainer(side.seat);
    const chosen = side.out !== undefined || side.intent !== null || trainer.sealed !== undefined;
    side.owing = !chosen && deciders.includes(side.seat);
    if (present.includes(side.seat) || trainer.sealed) delete side.standIn;
    else side.standIn = stanceOf(trainer);
    awaited ||= side.owing && !side.standIn;
  }
  return awaited;
}

/** Plays a round of a shared fight, unless it must wait. Returns whether it did. */
export function fightTogether(move: Move, party: Party, id: string): boolean {
  const bout = new Bout(move, move.edit('battles', id));
  const { battle } = bout;
  if (callRoll(move, party, battle)) return false;
  const actions: Record<SeatId, BattleAction> = {};
  for (const side of fightersIn(battle)) {
    const trainer = move.trainer(side.seat);
    const sealed = trainer.sealed?.type === 'sendOut' ? undefined : trainer.sealed;
    delete trainer.sealed;
    turnTo(battle, side.seat);
    const action = sealed ?? side.intent ?? standInWithAllies(bout);
    if (action) actions[side.seat] = action;
    else {
      side.out = 'left';
      bout.tell({ type: 'stoodBack', seat: side.seat });
    }
  }
  if (fightersIn(battle).length > 0) playTogether(bout, actions);
  else endBattle(bout, battle.kind === 'trainer' ? { how: 'forfeit', winner: 'away' } : { how: 'ran', winner: null });
  return true;
}
