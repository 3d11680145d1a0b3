// Boarding: a trainer carries six legamon, and the others wait at any settlement.

import { copyOf } from '../../core/draft.ts';
import type { Choice, Refusal } from '../commands.ts';
import { type Legamon, memberOf } from '../legamon.ts';
import { anyOf } from '../month/minor-action.ts';
import type { Rule } from '../move.ts';
import { inTown } from '../view-types.ts';

function offerFrom<const Type>(
  type: Type,
  from: Legamon[],
  shut: Refusal | false,
): Choice<{ type: Type; legamon: string }>[] {
  const [first] = from;
  if (!first) return [];
  return [
    { command: { type, legamon: first.id }, ranges: { legamon: anyOf(from) }, free: true, ...(shut && { shut }) },
  ];
}

/** Removes a legamon from a list, and returns it. */
export function takeOut(from: Legamon[], id: string): Legamon {
  const legamon = memberOf(from, id);
  from.splice(from.indexOf(legamon), 1);
  return copyOf(legamon);
}

export const board: Rule<'board'> = {
  offer(playerView) {
    const { team } = playerView.trainer;
    return inTown(playerView) ? offerFrom('board', team, team.length === 1 && { code: 'lastLegamon' }) : [];
  },
  resolve(move, seat, { legamon }) {
    const { team, boarded } = move.trainer(seat);
    boarded.push(takeOut(team, legamon));
  },
};

export const collect: Rule<'collect'> = {
  offer(playerView) {
    const { team, boarded } = playerView.trainer;
    const full = team.length >= playerView.open.rulings.teamSize;
    return inTown(playerView) ? offerFrom('collect', boarded, full && { code: 'teamFull' }) : [];
  },
  resolve(move, seat, { legamon }) {
    const { team, boarded } = move.trainer(seat);
    team.push(takeOut(boarded, legamon));
  },
};
