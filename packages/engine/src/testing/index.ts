export * from './scene.ts';
export * from './sealed-bids.ts';
