export * from '../auction/ruleset.ts';
export * from './frontier.ts';
export * from './scene.ts';
