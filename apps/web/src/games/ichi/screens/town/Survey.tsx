// What the trainer knows of a route, a ruin or a settlement, with the ways to go there or learn more.

import type { Command, Survey as Known, Place, SpeciesId } from '@monster-trainer/engine/ichi';
import { uploadUrl } from '../../../../art/uploads.ts';
import { Button } from '../../../../ui/Button.tsx';
import { Dialog } from '../../../../ui/Dialog.tsx';
import { count, listOf, named } from '../../../../ui/text.ts';
import { LAND_NAMES, moveName, placeName, routeName, TAG_NAMES } from '../../words/terms.ts';
import { nameOf } from '../context.ts';
import { isOffered, refusalOf } from '../legal.ts';
import { Offers } from '../move/Offers.tsx';
import { BuildHere, SiteStory } from '../story/SiteStory.tsx';
import type { UiState } from '../ui-state.ts';
import { GymCard } from './GymCard.tsx';
import { Herd } from './Herd.tsx';

function Ways({ ui, commands }: { ui: UiState; commands: Command[] }) {
  const { choices } = ui.campaign;
  const options = commands
    .filter((command) => isOffered(choices, command))
    .map((command) => ({ command, shut: refusalOf(choices, command) }))
    .filter(({ shut }) => shut?.code !== 'outOfRange');
  return (
    options.length > 0 && (
      <div class="offers">
        <Offers ui={ui} options={options} />
      </div>
    )
  );
}

function Findings({ ui, hazards, species }: { ui: UiState; hazards: Known['hazards']; species: SpeciesId[] }) {
  return (
    <>
      <section>
        <h3>Hazards</h3>
        {hazards.map(({ id, title, tags }) => (
          <p key={id} class="row">
            {title}
            {tags.map((tag) => (
              <span key={tag} class="tag">
                {TAG_NAMES[tag]}
              </span>
            ))}
          </p>
        ))}
      </section>
      <section>
        <h3>Wild legamon</h3>
        <Herd almanac={ui.shown.open.almanac} species={species} label="Wild legamon" />
      </section>
    </>
  );
}

export function RouteSurvey({ ui, id }: { ui: UiState; id: string }) {
  const { open, trainer } = ui.shown;
  const route = open.region.routes[id];
  if (!route) return null;
  const known = trainer?.knows.routes[id];
  const ways: Command[] = [
    { type: 'travel', route: id },
    { type: 'research', about: 'route', id },
  ];
  return (
    <Dialog title={route.name} onClose={() => ui.show(null)}>
      <p class="row">
        <b>
          {placeName(open, route.from)} to {placeName(open, route.to)}
        </b>
        <span class="tag">{LAND_NAMES[route.land]}</span>
        <span class="tag">{known ? count(known.days, 'day') : '2 to 6 days'}</span>
        {route.charted === null && <span class="tag gold">Uncharted</span>}
        {known?.travelled && <span class="tag good">Travelled</span>}
        {known?.researched && <span class="tag good">Researched</span>}
      </p>
      <SiteStory ui={ui} site={id} />
      {known ? (
        <>
          <p class="tale">
            <b>{known.landmark.title}.</b> {known.landmark.text}
          </p>
          <Findings ui={ui} hazards={known.hazards} species={[...known.species, ...(known.rare ? [known.rare] : [])]} />
        </>
      ) : (
        <p class="aside">Its days, hazards and wild legamon are known only to those who research or travel it.</p>
      )}
      <Ways ui={ui} commands={ways} />
      <BuildHere ui={ui} site={id} />
    </Dialog>
  );
}

function RuinFacts({ ui, place }: { ui: UiState; place: Place }) {
  const { open, trainer } = ui.shown;
  const ruin = open.region.ruins[place];
  if (!ruin) return null;
  const known = trainer?.knows.ruins[place];
  const clues = Object.values(trainer?.knows.clues ?? {}).filter((clue) => clue.place === place);
  return (
    <>
      {ruin.picture && <img class="whole-picture" src={uploadUrl(ruin.picture)} alt="" />}
      <p class="tale" dir="auto">
        {ruin.about}
      </p>
      <p class="row">
        <b>Reached from {placeName(open, ruin.base)}</b>
        <span class="tag">{known ? count(known.depths, 'depth') : 'Depth unknown'}</span>
        {known?.researched && <span class="tag good">Researched</span>}
      </p>
      {clues.map(({ text }) => (
        <p key={text} class="warning">
          {text}
        </p>
      ))}
      {known && <Findings ui={ui} hazards={known.hazards} species={known.species} />}
    </>
  );
}

function TownFacts({ ui, place }: { ui: UiState; place: Place }) {
  const { open, trainer } = ui.shown;
  const town = open.region.settlements[place];
  if (!town) return null;
  const here = Object.values(open.trainers).filter((profile) => profile.place === place && profile.doing === 'town');
  const routes = Object.entries(open.region.routes).filter(([, { from, to }]) => from === place || to === place);
  return (
    <>
      <p>
        A settlement with a shop and a free clinic.
        {town.manuals.length > 0 &&
          ` It sells Manuals of ${listOf(town.manuals.map((move) => moveName(open.almanac, move)))}.`}
        {here.length > 0 && ` In town: ${listOf(here.map(({ seat }) => named(nameOf(ui.campaign, seat))))}.`}
      </p>
      <GymCard open={open} trainer={trainer} place={place} plan={ui.campaign.own?.gymPlans[place]} />
      <section>
        <h3>Routes</h3>
        <div class="row">
          {routes.map(([route]) => (
            <Button key={route} onClick={() => ui.show({ is: 'route', route })}>
              {routeName(open, route)}
            </Button>
          ))}
        </div>
      </section>
    </>
  );
}

export function PlaceSurvey({ ui, place }: { ui: UiState; place: Place }) {
  const { open, trainer } = ui.campaign;
  const from = trainer?.place;
  const roads = Object.entries(open.region.routes).filter(([, route]) =>
    [route.from, route.to].every((end) => end === place || end === from),
  );
  const ways: Command[] = [
    ...roads.map(([route]) => ({ type: 'travel', route }) as const),
    { type: 'ride', to: place },
    { type: 'visitRuin', ruin: place },
    ...(place === from ? [{ type: 'challengeGym' } as const] : []),
    { type: 'research', about: 'place', id: place },
  ];
  return (
    <Dialog title={placeName(open, place)} onClose={() => ui.show(null)}>
      <SiteStory ui={ui} site={String(place)} />
      <RuinFacts ui={ui} place={place} />
      <TownFacts ui={ui} place={place} />
      <Ways ui={ui} commands={ways} />
      <BuildHere ui={ui} site={String(place)} />
    </Dialog>
  );
}
