export { gymLevel, gymSize } from './gym.ts';
export { bundleOf, buyBackOf, priceOf, waresAt } from './shop.ts';
export { NOTHING } from './trade.ts';
