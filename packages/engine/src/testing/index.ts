export * from './sealed-bids.ts';
