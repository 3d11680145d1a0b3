// A player's own plan: what its writer and its judge may do, why they may not, and what is told of it.
import type { Declared } from '../../core/fields.ts';
import type { SeatId } from '../../core/ruleset.ts';
import type { RolledCheck } from '../check.ts';
import { FOES } from '../content/scene.ts';
import type { IchiFields } from '../fields.ts';
import { PLAN_LIMITS, SETTINGS, type Setting, TRAIL_STAKES, WORD_STAKES } from './own-plan.ts';

const returnPlan = ({ command, id, prose }: IchiFields) =>
  command('returnPlan', { plan: id, text: prose(PLAN_LIMITS.text) });

export function ownPlanCommands(fields: IchiFields) {
  const { command, oneOf, int, id, tag, prose } = fields;
  const text = prose(PLAN_LIMITS.text);
  return [
    // `which` is the visit's id or the audience's venue, and otherwise blank.
    command('proposePlan', { at: oneOf(SETTINGS), which: id, text }),
    command('withdrawPlan'),
    // Once the dice are rolled: go on without waiting for the telling.
    command('takeOutcome'),
    // Another player's, where there is no referee.
    command('judgePlan', { plan: id, tag, favour: int, listed: int }),
    command('narratePlan', { plan: id, text }),
    returnPlan(fields),
  ] as const;
}

export function ownPlanOrders(fields: IchiFields) {
  const { command, union, object, oneOf, int, id, tag, title, ware, prose } = fields;
  const stakes = union('is', [
    object({ is: oneOf([...WORD_STAKES, ...TRAIL_STAKES]) }),
    object({ is: oneOf(['xp', 'rank', 'money']), amount: int }),
    object({ is: oneOf(['hurt']), hp: int.min(1).max(PLAN_LIMITS.hurt) }),
    // A created item's `name` is taken from the desk, whatever is sent.
    object({ is: oneOf(['item']), item: ware, count: int.min(1).max(PLAN_LIMITS.count), name: id.optional() }),
    object({ is: oneOf(['battle']), foe: oneOf(FOES) }),
  ])
    .array()
    .max(PLAN_LIMITS.stakes);
  const factor = object({ name: title, amount: int.min(-PLAN_LIMITS.factor).max(PLAN_LIMITS.factor) });
  return [
    // With no `tag` it simply works. `without` lists the trainer's own bonuses that do not count, by index.
    command('rulePlan', {
      plan: id,
      tag: tag.nullable(),
      without: int.array().max(20),
      factors: factor.array().max(PLAN_LIMITS.factors),
      listed: int.nullable(),
      gains: stakes,
      risks: stakes,
    }),
    // `effects` replaces the gains or the risks, whichever the dice chose.
    command('narratePlan', { plan: id, text: prose(PLAN_LIMITS.text), effects: stakes.optional() }),
    returnPlan(fields),
  ] as const;
}

export type OwnPlanCommand = Declared<typeof ownPlanCommands>;
export type OwnPlanOrder = Declared<typeof ownPlanOrders>;

export type OwnPlanRefusal = {
  code: 'planGone' | 'planPending' | 'planRolled' | 'planNotRolled' | 'tooManyPlans' | 'notThere';
};

/** `title` is the scene's, and blank for a plan of the month. `judge` is a player who judged, or null for the referee. */
export type OwnPlanEvent = { seat: SeatId } & (
  | { type: 'planProposed'; at: Setting; title: string; text: string }
  /** Public, so that anybody can check the dice. It names nothing that helped. */
  | { type: 'planRolled'; judge: SeatId | null; check: RolledCheck }
  | { type: 'planSettled'; judge: SeatId | null; title: string; passed: boolean; text: string }
  | { type: 'planDropped'; judge: SeatId | null; title: string; why: 'withdrawn' | 'returned' | 'lapsed'; text: string }
);
