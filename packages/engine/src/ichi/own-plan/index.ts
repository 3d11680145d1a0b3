export type * from './commands.ts';
export * from './own-plan.ts';
export { awaitsOutcome, plansToJudge } from './rules.ts';
export { type Factor, peerCheck, ruledCheck } from './ruling.ts';
export { MONTH_PRIZES, situationsOf } from './situations.ts';
export { awaitsJudge, isJudge } from './view.ts';
