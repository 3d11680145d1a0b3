// What the story has done to one route, ruin or settlement, and the way to build there.
import { kindOfSite, openWorks, type Site } from '@monster-trainer/engine/ichi';
import { Button } from '../../../../ui/Button.tsx';
import { capital } from '../../../../ui/text.ts';
import { Glyph } from '../../art/Glyph.tsx';
import { sideName, WORK_NAMES, wordClosure, wordNames, wordRace, wordReaching } from '../../words/story.ts';
import { wordMoney } from '../../words/terms.ts';
import type { UiState } from '../ui-state.ts';
import { Plaques } from './Plaques.tsx';

export function showSite(ui: UiState, site: Site): void {
  const isRoute = kindOfSite(ui.campaign.open.region, site) === 'route';
  ui.show(isRoute ? { is: 'route', route: site } : { is: 'place', place: Number(site) });
}

export function SiteStory({ ui, site }: { ui: UiState; site: Site }) {
  const { campaign } = ui;
  const { open } = ui.shown;
  const { feud, closures, races, works, charts } = open.story;
  const [closure, race, charters] = [closures[site], races[Number(site)], charts[site]?.by];
  const built = Object.values(works).filter((work) => work.site === site && work.built !== null);
  return (
    <>
      {closure && <p class="warning">{capital(wordClosure(closure))}.</p>}
      {feud?.chapter?.site === site && (
        <p class="warning">
          {sideName(open, 'baron')} and {sideName(open, 'tycoon')} are here. {wordReaching(open, site)} to have your
          say.
        </p>
      )}
      {race && (
        <p class={race.result ? 'aside' : 'warning'}>
          {wordRace(campaign, open, race)}.{!race.result && ` The race pays ${wordMoney(open.rulings.racePrize)}.`}
        </p>
      )}
      {campaign.own?.story.finds.includes(Number(site)) && <p>Its bottom holds a secret that you lack.</p>}
      {Boolean(open.region.routes[site]?.charted) && (
        <p>Charted{charters && ` by ${wordNames(campaign, charters)}`}, and so free of bandits and stray traps.</p>
      )}
      {built.length > 0 && <Plaques campaign={campaign} works={built} uses />}
    </>
  );
}

export function BuildHere({ ui, site }: { ui: UiState; site: Site }) {
  const { open, trainer } = ui.campaign;
  const kinds = openWorks(open).flatMap((work) => (work.site === site ? WORK_NAMES[work.kind].toLowerCase() : []));
  if (!trainer || open.phase === 'over' || kinds.length === 0) return null;
  return (
    <Button onClick={() => ui.show({ is: 'works', site })}>
      <Glyph name="story:works" />
      Build a {new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(kinds)}…
    </Button>
  );
}
