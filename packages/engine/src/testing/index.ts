export * from './frontier.ts';
export * from './scene.ts';
export * from './sealed-bids.ts';
