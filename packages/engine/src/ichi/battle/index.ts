export * from '../content/effects.ts';
export * from '../team/commands.ts';
export { firstMoves } from '../team/learn.ts';
export { evolveChance } from '../team/level-up.ts';
export { CURES, HEALING } from '../team/remedies.ts';
export { evadedOdds } from './attack-odds.ts';
export * from './battle.ts';
export { throwAt } from './blocks.ts';
export * from './commands.ts';
export {
  type Arena,
  type Combatant,
  combatantOf,
  facing,
  onlyWinds,
  poolFor,
  typeEdge,
  type Weapon,
  weaponOf,
} from './matchup.ts';
export * from './odds.ts';
export { ORDER_CHOICES, type Orders, USUAL_ORDERS } from './orders.ts';
export { answersPlan, answerTo, moveTaught, PLAN_IDS, type PlanId, planOf } from './plans.ts';
export { LEVELS_A_STAGE } from './rulings.ts';
export { tollOf } from './statuses.ts';
export { prospectOf } from './tactics/opposition.ts';
export {
  arsenalOf,
  type Outlook as BattleOutlook,
  outlookOf as battleOutlookOf,
  totalTurns,
} from './tactics/outlook.ts';
export { bestOfAll, harmIn, threatsOf, type Weighed, weighActions } from './tactics/weigh.ts';
