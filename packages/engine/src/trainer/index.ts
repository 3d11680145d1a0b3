export * from './monster.ts';
