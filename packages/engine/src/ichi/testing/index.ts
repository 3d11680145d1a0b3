export { folkFrontier } from '../folk/folk.fixture.ts';
export { feuding } from '../story/story.fixture.ts';
export * from './frontier.ts';
