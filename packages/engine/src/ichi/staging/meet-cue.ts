// Meeting a cue: on the trail in place of the day's encounter, and in town on an outing that takes no action.
import type { SeatId } from '../../core/ruleset.ts';
import { entryOf } from '../content/almanac.ts';
import { meetCharacter } from '../expedition/character.ts';
import { contextOf, type ExpeditionContext } from '../expedition/context.ts';
import { rollLevel, routeNear } from '../expedition/ground.ts';
import { meet } from '../expedition/meeting.ts';
import { newExpedition } from '../expedition/set-out.ts';
import { sightWild } from '../expedition/wild.ts';
import { isAble } from '../legamon.ts';
import type { Move, Rule } from '../move.ts';
import { gain } from '../rewards.ts';
import { hatch } from '../team/hatch.ts';
import { inTown } from '../view-types.ts';
import type { Cue } from './cue.ts';
import { cuesFor, glimpseOf } from './waiting.ts';

function spend(move: Move, id: string, seats: SeatId[]): void {
  const cue = entryOf(move.game.cues, id);
  if ('seat' in cue.for || cue.for.once) move.remove('cues', id);
  else for (const seat of seats) move.edit('cues', id).met[seat] = move.game.month;
}

/** An item, or a move's Manual. */
function find(move: Move, seat: SeatId, { what }: Cue): void {
  gain(move, seat, move.game.creations[what]?.kind === 'move' ? `manual:${what}` : `curio:${what}`);
}

function present(context: ExpeditionContext, { what, level, angry }: Cue): boolean {
  const { move } = context;
  const creation = move.game.creations[what];
  if (creation?.kind === 'scene') meet(context, creation.body.kind, what, creation.body, null);
  else if (creation?.kind === 'character') meetCharacter(context, what, creation.body);
  else if (creation?.kind !== 'place') sightWild(context, hatch(move, what, level ?? rollLevel(context)), angry);
  else if (creation.body.scene)
    meet(context, 'story', what, { picture: creation.body.picture, ...creation.body.scene }, null);
  else return false;
  return true;
}

/** Whether one has taken the place of the day's encounter. A find is picked up on the way, and takes none. */
export function meetCueOnTrail(context: ExpeditionContext): boolean {
  const { move, seat, expedition } = context;
  const company = move.company(seat);
  for (const member of company) {
    for (const [id, cue] of cuesFor(move.game, entryOf(move.game.trainers, member), expedition.goal)) {
      const isFind = glimpseOf(move.game, cue).kind === 'find';
      spend(move, id, isFind ? [member] : company);
      if (isFind) find(move, member, cue);
      else if (present(context, cue)) return true;
    }
  }
  return false;
}

export const meetCue: Rule<'meetCue'> = {
  offer(playerView) {
    const { open, own, trainer } = playerView;
    if (open.phase !== 'month' || open.closing || trainer.done || !inTown(playerView)) return [];
    const shut = !trainer.team.some(isAble) && ({ code: 'noAbleLegamon' } as const);
    return own.cues.map(({ id }) => ({ command: { type: 'meetCue', cue: id }, ...(shut && { shut }) }));
  },
  resolve(move, seat, { cue: id }) {
    const cue = entryOf(move.before.cues, id);
    spend(move, id, [seat]);
    if (glimpseOf(move.before, cue).kind === 'find') {
      find(move, seat, cue);
      return;
    }
    const trainer = move.trainer(seat);
    const route = routeNear(move.before, trainer.place);
    const outset = { goal: { kind: 'call', call: id, inTown: true }, route, length: 1, known: true } as const;
    trainer.expedition = { ...newExpedition(move.before, outset), day: 1 };
    present(contextOf(move, seat), cue);
  },
};
