// The way of an act through the rules.
import { choiceFor, objection } from '../core/choice.ts';
import type { Act, Applied, SeatId, World } from '../core/ruleset.ts';
import { advance } from './advance.ts';
import type { Campaign } from './campaign.ts';
import { offered, playerViewOf, RULES } from './choices.ts';
import type { Choice, Command, Refusal } from './commands.ts';
import { reweighMeeting } from './expedition/meeting.ts';
import { create, objectionToName, offerCreate } from './month/create.ts';
import { hasPassed } from './month/period.ts';
import { applySystem } from './month/seating.ts';
import { Move } from './move.ts';
import { applyOrder } from './referee/orders.ts';
import type { IchiPlains } from './shapes.ts';
import { TEAM_RULES } from './team/rules.ts';
import { viewOf } from './view.ts';

function refusalOf(game: Campaign, seat: SeatId, command: Command): Refusal | null {
  if (!game.seats.includes(seat)) return { code: 'notPlaying' };
  if (command.type === 'endMonth' && hasPassed(game, command)) return { code: 'periodOver' };
  const view = viewOf(game, seat);
  const playerView = playerViewOf(view);
  let open: Choice[] = [];
  if (command.type === 'create') open = offerCreate(view);
  else if (playerView && Object.hasOwn(RULES, command.type)) open = offered(playerView, command.type);
  const choice = choiceFor(open, command);
  if (!choice) return { code: 'notNow' };
  return (
    objection(choice, command) ?? (command.type === 'create' ? objectionToName(game.trainers, command.name) : null)
  );
}

function applyCommand(move: Move, seat: SeatId, command: Command): Refusal | null {
  const refusal = refusalOf(move.before, seat, command);
  if (refusal) return refusal;
  if (command.type === 'create') create(move, seat, command);
  else {
    const rule: { resolve(move: Move, seat: SeatId, command: Command): void } = RULES[command.type];
    rule.resolve(move, seat, command);
    // Healing a helper in the middle of a meeting changes its checks.
    if (command.type in TEAM_RULES) reweighMeeting(move, seat);
  }
  return null;
}

function applyAct(move: Move, act: Act<IchiPlains>): Refusal | null {
  switch (act.by) {
    case 'seat':
      return applyCommand(move, act.seat, act.command);
    case 'referee':
      return applyOrder(move, act.command);
    case 'system':
      return applySystem(move, act.command);
  }
}

export function apply(game: Campaign, act: Act<IchiPlains>, world: World): Applied<IchiPlains> {
  if (game.phase === 'over') return { ok: false, refusal: { code: 'gameOver' } };
  const move = new Move(game, world, act.by === 'seat' ? act.seat : undefined);
  const refusal = applyAct(move, act);
  if (refusal) return { ok: false, refusal };
  advance(move);
  return { ok: true, state: move.finish(), events: move.events };
}
