import { type Almanac, curioId, type ItemId, isItem, manualMove, type Thing } from '@monster-trainer/engine/ichi';
import { darker, lighter } from '../../../art/colour.ts';
import { useUpload } from '../../../art/use-upload.ts';
import type { GlyphName } from '../glyph-names.ts';
import { BLOCK_COLOURS, TYPE_COLOURS as TYPE } from './elements.ts';
import { Glyph } from './Glyph.tsx';
import './art.css';

/** A letter tells apart those that share a glyph. */
type Look = [glyph: GlyphName, colour: string, letter?: string];

const LOOKS: Record<ItemId, Look> = {
  gruffleMilk: ['thing:milk', '#7fb5e0'],
  yummyJuice: ['thing:juice', '#f29340'],
  aloe: ['thing:aloe', '#6cab4f'],
  antitoxin: ['thing:antitoxin', '#3fa59b'],
  airHorn: ['thing:horn', '#e3a93a'],
  weedkiller: ['thing:weedkiller', '#a3a81c'],
  repel: ['thing:repel', '#8f5fb0'],
  kebble: ['thing:kebble', '#c4643f'],
  rope: ['thing:rope', '#c99558'],
  flashlight: ['thing:flashlight', '#e3b93a'],
  matches: ['thing:matches', '#e0584a'],
  runningShoes: ['thing:shoes', '#5387c9'],
  tent: ['thing:tent', '#649d5c'],
  legablock: ['thing:block', BLOCK_COLOURS.legablock, '1'],
  superblock: ['thing:block', BLOCK_COLOURS.superblock, '2'],
  megablock: ['thing:block', BLOCK_COLOURS.megablock, '3'],
  fatigueblock: ['thing:block', BLOCK_COLOURS.fatigueblock, 'S'],
  puzzleblock: ['thing:block', BLOCK_COLOURS.puzzleblock, 'F'],
  prestigeblock: ['thing:block', BLOCK_COLOURS.prestigeblock, 'L'],
  syrumA: ['thing:syrum', '#e0584a', 'A'],
  syrumS: ['thing:syrum', '#f29340', 'S'],
  syrumF: ['thing:syrum', '#6488dc', 'F'],
  syrumH: ['thing:syrum', '#6cab4f', 'H'],
  syrumX: ['thing:strongSyrum', '#94589f', 'X'],
  friendshipBracelet: ['thing:bracelet', '#ec67ab'],
  hardCandy: ['thing:candy', '#f2707c'],
  jalapeno: ['thing:pepper', TYPE.fire],
  fluorescentBulb: ['thing:bulb', TYPE.light],
  fourClove: ['thing:clover', TYPE.grass],
  holyWater: ['thing:holyWater', TYPE.water],
  lidenJar: ['thing:jar', TYPE.electric],
  sparklingGem: ['thing:gem', TYPE.ground],
  titaniumCube: ['thing:block', TYPE.metal],
  pinwheel: ['thing:pinwheel', TYPE.wind],
  headband: ['thing:headband', TYPE.combat],
  mercurialSpoon: ['thing:spoon', TYPE.mind],
  blackTalisman: ['thing:talisman', TYPE.dark],
  serpentSkull: ['thing:skull', TYPE.dragon],
  ceramicRing: ['thing:ring', TYPE.normal],
  fang: ['thing:fang', TYPE.toxin],
};

const lookOf = (thing: Thing): Look =>
  isItem(thing) ? LOOKS[thing] : manualMove(thing) ? ['thing:manual', '#b8574f'] : ['thing:curio', '#17aaa8'];

/** It is sized by the font. Given the almanac, it shows a created item's picture. */
export function ThingIcon({ thing, almanac }: { thing: Thing; almanac?: Almanac }) {
  const upload = useUpload(almanac?.curios[curioId(thing) ?? '']?.picture);
  const [glyph, colour, letter] = lookOf(thing);
  return (
    <span
      class="thing-icon"
      style={{ background: lighter(colour, 0.62), color: darker(colour, 0.45) }}
      data-letter={letter}
      aria-hidden="true"
    >
      {upload ? <img {...upload} alt="" draggable={false} /> : <Glyph name={glyph} />}
    </span>
  );
}
