// What the table tells the rules: who has come, who has gone, who is in charge, and that time has passed.

import { REFEREE, type SeatId, type SystemCommand } from '../../core/ruleset.ts';
import { abandon } from '../battle/timeouts.ts';
import { battleOf } from '../campaign.ts';
import type { Refusal } from '../commands.ts';
import type { Move } from '../move.ts';
import { MAX_TRAINERS } from '../options.ts';
import { forgetCalls } from '../party/membership.ts';
import { quitParty } from '../party/resign.ts';
import { endCampaign, passDeadline } from './deadline.ts';

function lateJoin(move: Move, seat: SeatId): Refusal | null {
  const { seats } = move.game;
  if (seats.includes(seat) || seat === REFEREE || seat in Object.prototype) return { code: 'notNow' };
  if (seats.length >= MAX_TRAINERS) return { code: 'noSeatFree' };
  move.game.seats = [...seats, seat];
  move.tell('all', { type: 'lateJoined', seat });
  return null;
}

function resign(move: Move, seat: SeatId): Refusal | null {
  const { game } = move;
  if (!game.seats.includes(seat)) return { code: 'notPlaying' };
  quitParty(move, seat);
  const battle = battleOf(game.battles, seat);
  if (battle) abandon(move, move.edit('battles', battle.id), seat);
  const name = game.trainers[seat]?.name;
  game.seats = game.seats.filter((other) => other !== seat);
  move.remove('trainers', seat);
  move.removeWhere('beacons', (beacon) => beacon.seat === seat);
  forgetCalls(move, seat);
  move.removeWhere('cues', (cue) => 'seat' in cue.for && cue.for.seat === seat);
  move.remove('planRecords', seat);
  move.removeWhere('designs', ({ author }) => author === seat);
  move.removeWhere('proposals', ({ from, to }) => from === seat || to === seat);
  move.tell('all', { type: 'resigned', seat, ...(name && { name }) });
  if (game.seats.length === 0) endCampaign(move);
  return null;
}

export function applySystem(move: Move, command: SystemCommand): Refusal | null {
  switch (command.type) {
    case 'lateJoin':
      return lateJoin(move, command.seat);
    case 'resign':
      return resign(move, command.seat);
    case 'deadline':
      return passDeadline(move);
    case 'officials':
      move.game.officials = { host: command.officials.host, referee: command.officials.referee };
      return null;
  }
}
