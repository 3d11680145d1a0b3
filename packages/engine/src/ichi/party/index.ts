export * from './commands.ts';
export { type Fellows, hasGear } from './fellows.ts';
export * from './party.ts';
export { companyIn } from './tale.ts';
export type { Invitation, Member, PartyView } from './view.ts';
