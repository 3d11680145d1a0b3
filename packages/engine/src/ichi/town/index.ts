export { shortfall } from './fault.ts';
export { BADGE_MONEY, gymLevel, gymSize } from './gym.ts';
export { bundleOf, buyBackOf, priceOf, waresAt } from './shop.ts';
export { owned } from './storage.ts';
export { NOTHING } from './trade.ts';
