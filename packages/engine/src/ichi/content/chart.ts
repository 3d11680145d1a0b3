// The type chart. Every type is effective against two and ineffective against two, and is on the wrong end of as many.
import type { Almanac } from './almanac.ts';

export const CHART: Almanac['chart'] = {
  fire: { effective: ['grass', 'metal'], ineffective: ['water', 'dragon'] },
  light: { effective: ['dark', 'dragon'], ineffective: ['grass', 'metal'] },
  grass: { effective: ['water', 'ground'], ineffective: ['fire', 'toxin'] },
  water: { effective: ['fire', 'ground'], ineffective: ['grass', 'toxin'] },
  electric: { effective: ['water', 'wind'], ineffective: ['ground', 'dragon'] },
  ground: { effective: ['fire', 'electric'], ineffective: ['wind', 'dark'] },
  metal: { effective: ['light', 'dragon'], ineffective: ['fire', 'electric'] },
  wind: { effective: ['combat', 'toxin'], ineffective: ['electric', 'metal'] },
  combat: { effective: ['metal', 'normal'], ineffective: ['wind', 'mind'] },
  mind: { effective: ['combat', 'toxin'], ineffective: ['dark', 'normal'] },
  dark: { effective: ['light', 'mind'], ineffective: ['combat', 'normal'] },
  dragon: { effective: ['electric', 'wind'], ineffective: ['light', 'water'] },
  normal: { effective: ['mind', 'dark'], ineffective: ['light', 'combat'] },
  toxin: { effective: ['grass', 'normal'], ineffective: ['ground', 'mind'] },
};
