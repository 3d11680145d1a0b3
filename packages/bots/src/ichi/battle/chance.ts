// A rough chance of winning a battle, from each side's hp times the damage that it deals in a turn.
import {
  type Almanac,
  entryOf,
  ITEMS,
  isAble,
  type Legamon,
  maxHp,
  type SpeciesId,
  typeEdge,
} from '@monster-trainer/engine/ichi';

type Sketch = Pick<Legamon, 'species' | 'hp' | 'stamina' | 'focus' | 'held'> & {
  /** What Syrum A adds to its blows. */
  syrum?: number;
};

/** Fitted to simulated battles between teams of one to four. */
const FIT = { base: 3.5, stamina: 0.55, focus: 0.45, edge: 0.65, steepness: 3.25 };

/** What the type of its Strike says of the damage of all its moves. */
const TYPE_WORTH = 2.5;

function mightOf(almanac: Almanac, { species, hp, stamina, focus, held, syrum = 0 }: Sketch, foes: Sketch[]): number {
  const [type = 'normal'] = entryOf(almanac.species, species).types;
  let edge = syrum + (held && ITEMS[held].boosts === type ? 2 : 0);
  for (const foe of foes)
    edge += (TYPE_WORTH * typeEdge(almanac, type, entryOf(almanac.species, foe.species).types)) / foes.length;
  return hp * (FIT.base + FIT.edge * edge + FIT.stamina * stamina + FIT.focus * focus);
}

/** A legamon's might against no foe in particular. */
export const mightAlone = (almanac: Almanac, legamon: Legamon): number => mightOf(almanac, legamon, []);

export function chanceBetween(almanac: Almanac, mine: Sketch[], theirs: Sketch[]): number {
  if (mine.length === 0 || theirs.length === 0) return mine.length === 0 ? 0 : 1;
  const total = (side: Sketch[], foes: Sketch[]) => side.reduce((sum, each) => sum + mightOf(almanac, each, foes), 0);
  const lead = Math.log(total(mine, theirs) / total(theirs, mine));
  // The longer the battle, the less luck has to do with it.
  const length = Math.sqrt(Math.min(mine.length, theirs.length));
  return 1 / (1 + Math.exp(-FIT.steepness * lead * length));
}

/** The opposition's levels go to its pools evenly, on average. */
function typical(almanac: Almanac, { species, level }: { species: SpeciesId; level: number }): Sketch {
  const { hd, stamina, fd } = entryOf(almanac.species, species).stats;
  const gain = (level - 1) / 3;
  const hp = maxHp({ stats: { hd: hd + gain, stamina, fd }, losses: { hd: 0, stamina: 0, fd: 0 } });
  return { species, hp, stamina: stamina + gain, focus: fd + gain, held: null };
}

/** The hp that a legamon loses while it takes a Syrum. */
const A_DOSE = 5;

/** The team with Syrum A in as many as there are doses for, the highest levels first, wherever it does any good. */
function dosed(almanac: Almanac, team: Legamon[], doses: number): Sketch[] {
  if (doses === 0) return team;
  return team
    .toSorted((a, b) => b.level - a.level)
    .map((legamon, index) => {
      const after = { ...legamon, hp: legamon.hp - A_DOSE, syrum: legamon.level };
      return index < doses && mightOf(almanac, after, []) > mightAlone(almanac, legamon) ? after : legamon;
    });
}

/** For a team as it stands, with so many doses of Syrum A, against well legamon of the opposition. */
export const chanceToWin = (
  almanac: Almanac,
  mine: Legamon[],
  theirs: { species: SpeciesId; level: number }[],
  doses = 0,
): number =>
  chanceBetween(
    almanac,
    dosed(almanac, mine.filter(isAble), doses),
    theirs.map((foe) => typical(almanac, foe)),
  );
