// What comes of knowing who was here before. Each answer has a legacy of its own.
import { rollOn } from '../../core/dice.ts';
import type { SeatId } from '../../core/ruleset.ts';
import type { Move } from '../move.ts';
import { payMoney } from '../rewards.ts';
import { landAt } from '../setup/land.ts';
import { nativesOf } from '../setup/surveys.ts';
import { hatch, speciesAt } from '../team/hatch.ts';
import { joinTeam } from '../team/join.ts';
import { claim } from './finds.ts';

/** A rare legamon, as strong as the trainer's best. */
function wakeCompanion(move: Move, seat: SeatId): void {
  const { almanac, region, rulings } = move.before;
  const { team, place } = move.trainer(seat);
  const dice = move.unseenBy(seat);
  const level = Math.max(...team.map((legamon) => legamon.level));
  const land = landAt(region.map, place);
  const rare = nativesOf(almanac, land, true);
  const line = rollOn(dice, rare.length > 0 ? rare : nativesOf(almanac, land, false));
  joinTeam(move, seat, { ...hatch(move, speciesAt(almanac, line, level), level, dice), bond: rulings.starterBond });
}

export function inherit(move: Move, seat: SeatId): void {
  const { script, rulings, trainers } = move.game;
  if (!script || !trainers[seat]?.knows.answer || !claim(move, seat, 'legacy')) return;
  const { title, text, boon } = script.legacy;
  move.tell([seat], { type: 'inherited', seat, title, text, boon });
  // The passage is there for the walking: see `ride`.
  if (boon === 'companion') wakeCompanion(move, seat);
  if (boon === 'fortune') payMoney(move, seat, rulings.fortune, 'legacy');
  if (boon === 'kinship') for (const legamon of move.team(seat)) legamon.bond += rulings.kinshipBond;
}
