import { useLayoutEffect } from 'preact/hooks';
import type { DealAnimation } from './deal.ts';
import { playSound } from './sound.ts';

export function useDealSound(deal: DealAnimation): void {
  useLayoutEffect(() => {
    if (deal && deal !== 'due' && performance.now() < deal.start + deal.ms) playSound('deal');
  }, [deal]);
}
