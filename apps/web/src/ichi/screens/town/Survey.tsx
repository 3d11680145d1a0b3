// What the trainer knows of a route, a ruin or a settlement, with the ways to go there or learn more.
import type { Command, Survey as Known, Place, SpeciesId } from '@monster-trainer/engine/ichi';
import { Button } from '../../../ui/Button.tsx';
import { Dialog } from '../../../ui/Dialog.tsx';
import { count, listOf, named } from '../../../words/terms.ts';
import { nameOf } from '../../sitting.ts';
import { LAND_NAMES, moveName, placeName, routeName, TAG_NAMES } from '../../words/terms.ts';
import type { Desk } from '../desk.ts';
import { isOffered, refusalOf } from '../legal.ts';
import { Offers } from '../move/Offers.tsx';
import { GymCard } from './GymCard.tsx';
import { Herd } from './Herd.tsx';

function Ways({ desk, commands }: { desk: Desk; commands: Command[] }) {
  const { choices } = desk.sitting;
  const options = commands
    .filter((command) => isOffered(choices, command))
    .map((command) => ({ command, shut: refusalOf(choices, command) }))
    .filter(({ shut }) => shut?.code !== 'outOfRange');
  return (
    options.length > 0 && (
      <div class="offers">
        <Offers desk={desk} options={options} />
      </div>
    )
  );
}

function Findings({ desk, hazards, species }: { desk: Desk; hazards: Known['hazards']; species: SpeciesId[] }) {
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
        <Herd almanac={desk.shown.open.almanac} species={species} label="Wild legamon" />
      </section>
    </>
  );
}

export function RouteSurvey({ desk, id }: { desk: Desk; id: string }) {
  const { open, trainer } = desk.shown;
  const route = open.region.routes[id];
  if (!route) return null;
  const known = trainer?.knows.routes[id];
  const ways: Command[] = [
    { type: 'travel', route: id },
    { type: 'research', about: 'route', id },
  ];
  return (
    <Dialog title={route.name} onClose={() => desk.show(null)}>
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
      {known ? (
        <>
          <p class="tale">
            <b>{known.landmark.title}.</b> {known.landmark.text}
          </p>
          <Findings
            desk={desk}
            hazards={known.hazards}
            species={[...known.species, ...(known.rare ? [known.rare] : [])]}
          />
        </>
      ) : (
        <p class="aside">Its days, hazards and wild legamon are known only to those who research or travel it.</p>
      )}
      <Ways desk={desk} commands={ways} />
    </Dialog>
  );
}

function RuinFacts({ desk, place }: { desk: Desk; place: Place }) {
  const { open, trainer } = desk.shown;
  const ruin = open.region.ruins[place];
  if (!ruin) return null;
  const known = trainer?.knows.ruins[place];
  const clues = Object.values(trainer?.knows.clues ?? {}).filter((clue) => clue.place === place);
  return (
    <>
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
      {known && <Findings desk={desk} hazards={known.hazards} species={known.species} />}
    </>
  );
}

function TownFacts({ desk, place }: { desk: Desk; place: Place }) {
  const { open, trainer } = desk.shown;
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
        {here.length > 0 && ` In town: ${listOf(here.map(({ seat }) => named(nameOf(desk.sitting, seat))))}.`}
      </p>
      <GymCard open={open} trainer={trainer} place={place} />
      <section>
        <h3>Routes</h3>
        <div class="row">
          {routes.map(([route]) => (
            <Button key={route} onClick={() => desk.show({ is: 'route', route })}>
              {routeName(open, route)}
            </Button>
          ))}
        </div>
      </section>
    </>
  );
}

export function PlaceSurvey({ desk, place }: { desk: Desk; place: Place }) {
  const { open, trainer } = desk.sitting;
  const from = trainer?.place;
  const roads = Object.entries(open.region.routes).filter(([, route]) =>
    [route.from, route.to].every((end) => end === place || end === from),
  );
  const ways: Command[] = [
    ...roads.map(([route]) => ({ type: 'travel', route }) as const),
    { type: 'visitRuin', ruin: place },
    ...(place === from ? [{ type: 'challengeGym' } as const] : []),
    { type: 'research', about: 'place', id: place },
  ];
  return (
    <Dialog title={placeName(open, place)} onClose={() => desk.show(null)}>
      <RuinFacts desk={desk} place={place} />
      <TownFacts desk={desk} place={place} />
      <Ways desk={desk} commands={ways} />
    </Dialog>
  );
}
