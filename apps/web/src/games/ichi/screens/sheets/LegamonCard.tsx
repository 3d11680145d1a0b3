import { type Almanac, entryOf, type Legamon, MAX_LEVEL, xpToLevel } from '@monster-trainer/engine/ichi';
import { LegamonPicture } from '../../art/LegamonPicture.tsx';
import { ThingIcon } from '../../art/ThingIcon.tsx';
import { TypeTag } from '../../art/TypeTag.tsx';
import { Ailments, Bond, Health, Pools } from './Vitals.tsx';

export const hasXpToLevel = ({ level, xp }: Legamon): boolean => level < MAX_LEVEL && xp >= xpToLevel(level);

export const Likeness = ({
  almanac,
  legamon,
}: {
  almanac: Almanac;
  legamon: Pick<Legamon, 'species' | 'bracelet'>;
}) => <LegamonPicture lazy almanac={almanac} species={legamon.species} bracelet={legamon.bracelet} class="likeness" />;

export const Types = ({ almanac, species }: { almanac: Almanac; species: string }) => (
  <>
    {entryOf(almanac.species, species).types.map((type) => (
      <TypeTag key={type} type={type} />
    ))}
  </>
);

interface LegamonCardProps {
  almanac: Almanac;
  legamon: Legamon;
  onOpen(): void;
}

export const LegamonCard = ({ almanac, legamon, onOpen }: LegamonCardProps) => (
  <button type="button" class={`team-card legamon-card${legamon.hp === 0 ? ' down' : ''}`} onClick={onOpen}>
    <span class="legamon-face">
      <Likeness almanac={almanac} legamon={legamon} />
      {legamon.held && <ThingIcon thing={legamon.held} />}
    </span>
    <span class="legamon-facts">
      <span class="legamon-name">
        <bdi>{legamon.name}</bdi> <small>Level {legamon.level}</small>
        <Bond bond={legamon.bond} />
      </span>
      <span class="row">
        <Types almanac={almanac} species={legamon.species} />
        <Ailments legamon={legamon} />
        {hasXpToLevel(legamon) && <span class="tag gold">Can level up</span>}
      </span>
      <Health legamon={legamon} />
      <Pools legamon={legamon} />
    </span>
  </button>
);
