// The people of the frontier: a face under a hat that suits the country.
import { faceSvg as anyFaceSvg, type Wardrobe } from '../../../art/face/index.ts';

export const FRONTIER: Wardrobe = {
  hair: ['black', 'black', 'brown', 'brown', 'ginger', 'blond', 'white', 'grey'],
  hats: ['none', 'stetson', 'whiteStetson', 'blackStetson', 'straw', 'topHat', 'bandana', 'miner'],
};

export const faceSvg = (look: number): string => anyFaceSvg(look, FRONTIER);
