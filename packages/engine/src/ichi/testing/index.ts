export { folkFrontier } from '../folk/folk.fixture.ts';
export * from './frontier.ts';
