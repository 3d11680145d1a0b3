// Whether the last IPRIC's result is still to be shown in this browser.
import { type Bracket, MONTHS_A_YEAR } from '@monster-trainer/engine/ichi';
import { useEffect, useState } from 'preact/hooks';
import { recall, remember } from '../../../browser/remembered.ts';
import type { UiState } from './ui-state.ts';

/** It stands through the new year's first month, until it is put away or the player plays on. */
export function useCrowning({ campaign: { code, sending }, shown: { open, trainer } }: UiState): {
  draw: Bracket | null;
  putAway(): void;
} {
  const key = `crowning:${code}`;
  const [seen, setSeen] = useState(() => recall(key, 0));
  const { bracket, champions, month, phase } = open;
  const champion = champions.at(-1);
  const draw =
    phase === 'month' &&
    bracket &&
    month === bracket.year * MONTHS_A_YEAR + 1 &&
    champion?.seat === null &&
    seen < bracket.year
      ? bracket
      : null;
  const putAway = () => {
    if (!draw) return;
    setSeen(draw.year);
    remember(key, draw.year);
  };
  const acting = !!trainer && (trainer.took.major || trainer.took.minor);
  useEffect(() => void ((acting || sending) && putAway()), [acting, sending]);
  return { draw: acting ? null : draw, putAway };
}
