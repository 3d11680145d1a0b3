export * from './frontier.ts';
