export { giftTo } from '../works/give.ts';
export { ridesFrom } from '../works/ride.ts';
export * from '../works/works.ts';
export { hiredLevels } from './audience.ts';
export * from './commands.ts';
export type * from './script.ts';
export * from './sites.ts';
export * from './standing.ts';
export * from './story.ts';
