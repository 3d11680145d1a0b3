// The Legamonicon: every line of legamon, with only a shadow for those not yet found.

import { type Almanac, type Species, type SpeciesId, TYPES, type Type, XP } from '@monster-trainer/engine/ichi';
import { useState } from 'preact/hooks';
import { Dialog } from '../../../../ui/Dialog.tsx';
import { Picks, picksOf, Select } from '../../../../ui/fields.tsx';
import { Meter } from '../../../../ui/Meter.tsx';
import { TYPE_COLOURS } from '../../art/elements.ts';
import { LegamonPicture } from '../../art/LegamonPicture.tsx';
import { TypeTag } from '../../art/TypeTag.tsx';
import { routeName, typeName } from '../../words/terms.ts';
import type { CampaignContext } from '../context.ts';
import { MoveRow } from '../move/battle/MoveList.tsx';
import { SpeciesPlate, Types } from './SpeciesPlate.tsx';
import './legamonicon.css';

type Entry = Species & { id: SpeciesId };

function linesOf({ species }: Almanac): Entry[][] {
  const from = (id: SpeciesId | null): Entry[] => {
    const entry = id === null ? undefined : species[id];
    return id !== null && entry ? [{ ...entry, id }, ...from(entry.evolvesTo)] : [];
  };
  const later = new Set(Object.values(species).map(({ evolvesTo }) => evolvesTo));
  return Object.keys(species)
    .filter((id) => !later.has(id))
    .map(from);
}

/** The referee knows them all, and a spectator those that anybody has on show. */
function foundBy({ trainer, referee, open, own }: CampaignContext): Set<SpeciesId> {
  if (own) return new Set(trainer?.legamonicon);
  if (referee) return new Set(Object.keys(open.almanac.species));
  return new Set(Object.values(open.trainers).flatMap(({ team }) => team.map(({ species }) => species)));
}

function Plate({ campaign, entry, found }: { campaign: CampaignContext; entry: Entry; found: boolean }) {
  const { open, trainer } = campaign;
  const surveyed = Object.entries(trainer?.knows.routes ?? {}).flatMap(([id, { species, rare }]) =>
    species.includes(entry.id) || rare === entry.id ? [id] : [],
  );
  const routes = [...new Set([...surveyed, ...(trainer?.knows.species[entry.id] ?? [])])];
  return (
    <SpeciesPlate almanac={open.almanac} id={entry.id} found={found} routes={routes.map((id) => routeName(open, id))} />
  );
}

function Lines({ campaign, found }: { campaign: CampaignContext; found: Set<SpeciesId> }) {
  const { almanac } = campaign.open;
  const [type, setType] = useState<Type | null>(null);
  const [opened, setOpened] = useState<Entry | null>(null);
  const lines = linesOf(almanac).filter((line) => !type || line.some(({ types }) => types.includes(type)));
  return (
    <>
      <Select<Type | null>
        label="Type"
        options={[[null, 'Every type'], ...TYPES.map((each): [Type, string] => [each, typeName(each)])]}
        value={type}
        onPick={setType}
      />
      <ul class="paper-cards">
        {lines.map((line) => (
          <li key={line[0]?.id} class="paper-card species-line">
            <Types types={[...new Set(line.flatMap(({ types }) => types))]} />
            <div>
              {line.map((entry) => (
                <button key={entry.id} type="button" data-found={found.has(entry.id)} onClick={() => setOpened(entry)}>
                  <LegamonPicture almanac={almanac} species={entry.id} silhouette={!found.has(entry.id)} />
                  {entry.name}
                  {!found.has(entry.id) && <span class="unseen">, not found</span>}
                </button>
              ))}
            </div>
          </li>
        ))}
      </ul>
      {opened && (
        <Dialog title={opened.name} onClose={() => setOpened(null)}>
          <Plate campaign={campaign} entry={opened} found={found.has(opened.id)} />
        </Dialog>
      )}
    </>
  );
}

const Progress = ({ almanac, found }: { almanac: Almanac; found: Set<SpeciesId> }) => (
  <>
    <p class="aside">
      Each new entry pays {XP.entry} XP, and completing a type pays {XP.completed}.
    </p>
    <ul class="type-progress">
      {TYPES.map((type) => {
        const all = Object.keys(almanac.species).filter((id) => almanac.species[id]?.types.includes(type));
        const have = all.filter((id) => found.has(id)).length;
        return (
          <li key={type}>
            <TypeTag type={type} />
            <Meter share={have / Math.max(1, all.length)} colour={TYPE_COLOURS[type]} />
            <b>{have === all.length ? 'All' : `${have} of ${all.length}`}</b>
          </li>
        );
      })}
    </ul>
  </>
);

function Moves({ almanac }: { almanac: Almanac }) {
  const [type, setType] = useState<Type>(TYPES[0]);
  const ids = Object.keys(almanac.moves).filter((id) => almanac.moves[id]?.type === type);
  return (
    <>
      <Select<Type>
        label="Type"
        options={TYPES.map((each): [Type, string] => [each, typeName(each)])}
        value={type}
        onPick={setType}
      />
      <ul class="move-list" aria-label={`${typeName(type)} moves`}>
        {ids.map((id) => (
          <MoveRow key={id} almanac={almanac} id={id} helps about />
        ))}
      </ul>
    </>
  );
}

const Chart = ({ almanac, bonus }: { almanac: Almanac; bonus: number }) => (
  <table class="type-chart">
    <thead>
      <tr>
        <th scope="col">A hit of</th>
        <th scope="col">Deals +{bonus} to</th>
        <th scope="col">Deals −{bonus} to</th>
      </tr>
    </thead>
    <tbody>
      {TYPES.map((type) => (
        <tr key={type}>
          <th scope="row">
            <TypeTag type={type} />
          </th>
          <td>
            <Types types={almanac.chart[type].effective} />
          </td>
          <td>
            <Types types={almanac.chart[type].ineffective} />
          </td>
        </tr>
      ))}
    </tbody>
  </table>
);

const PAGES = { lines: 'Species', moves: 'Moves', progress: 'Progress', chart: 'Type chart' };

export function Legamonicon({ campaign }: { campaign: CampaignContext }) {
  const { almanac } = campaign.open;
  const [page, setPage] = useState<keyof typeof PAGES>('lines');
  const found = foundBy(campaign);
  const total = Object.keys(almanac.species).length;
  return (
    <div class="papers">
      <header class="stack">
        <h3 class="paper-title">
          {found.size} of {total} species {campaign.own || campaign.referee ? 'found' : 'on the teams'}
        </h3>
        <Meter share={found.size / total} />
      </header>
      <Picks hideLabel label="Page" picks={picksOf(PAGES)} value={page} onPick={setPage} />
      {page === 'lines' && <Lines campaign={campaign} found={found} />}
      {page === 'progress' && <Progress almanac={almanac} found={found} />}
      {page === 'chart' && <Chart almanac={almanac} bonus={campaign.open.rulings.typeBonus} />}
      {page === 'moves' && <Moves almanac={almanac} />}
    </div>
  );
}
