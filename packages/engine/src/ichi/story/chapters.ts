// The chapters of the feud: each opens with its site and its stakes, and goes to the side with the most sway.
import { rollOn } from '../../core/dice.ts';
import { copyOf } from '../../core/draft.ts';
import type { Move } from '../move.ts';
import { payMoney } from '../rewards.ts';
import { sitesForWork } from '../works/works.ts';
import { canClose } from './closures.ts';
import { uncover } from './races.ts';
import type { Arc, ArcChapter, Script } from './script.ts';
import { gatesOf, journeysFrom, type Site, siteName, sitesOf } from './sites.ts';
import { makeChange, placeStakes, stillPossible } from './stakes.ts';
import { chapterNumber, headStartAt, isLastChapter, leaderOf, newBacker } from './standing.ts';
import { type Chapter, type Feud, type Magnate, type MagnateSide, otherMagnate } from './story.ts';
import { namedAs } from './sway.ts';
import { filled } from './view.ts';

/** One of the two that the trainers are nearest to, taken all together. */
function withinReach(move: Move, sites: Site[]): Site {
  const { region, story, trainers } = move.game;
  const ways = Object.values(trainers).map(({ place }) => journeysFrom(region, Object.keys(story.closures), place));
  const distance = (site: Site) =>
    ways.reduce((sum, away) => sum + Math.min(...gatesOf(region, site).map((gate) => away.get(gate) ?? 0)), 0);
  return rollOn(move.table, sites.toSorted((one, other) => distance(one) - distance(other)).slice(0, 2));
}

/** Those of `sites` that pass each test in turn, unless that would leave none. */
const preferring = (sites: Site[], ...tests: ((site: Site) => boolean)[]): Site[] =>
  tests.reduce((left, test) => (left.some(test) ? left.filter(test) : left), sites);

function chooseSite(move: Move, at: ArcChapter['at'], favourite: MagnateSide, last: Site | null): Site {
  const { game } = move;
  const { region, story } = game;
  if (at === 'race') {
    const [running] =
      Object.entries(story.races).find(([ruin, race]) => !race.result && race.depth < 2 && ruin !== last) ?? [];
    const fresh = running ?? uncover(move, Number(withinReach(move, sitesOf(region, 'settlement'))), favourite);
    if (fresh !== null) return String(fresh);
  }
  const unbridged = sitesForWork(game, 'bridge');
  const sites = preferring(
    sitesOf(region, at === 'race' ? 'ruin' : at),
    (site) => !(site in story.closures),
    (site) => site !== last,
    (site) => at !== 'route' || canClose(game, site),
    (site) => at !== 'route' || unbridged.includes(site),
    (site) => !(site in story.races),
  );
  return withinReach(move, sites);
}

/** Whoever lost the last chapter hires help. In the last of all, each is as strong as their wins have made them. */
function headStarts(feud: Feud, arc: Arc, start: number): Pick<Chapter, 'own' | 'favourite'> {
  const wins = (side: MagnateSide) => feud.past.filter(({ winner }) => winner === side).length;
  if (isLastChapter(feud)) {
    const own = { baron: start * wins('baron'), tycoon: start * wins('tycoon'), truth: 0 };
    return { own, favourite: own.baron > own.tycoon ? 'baron' : 'tycoon' };
  }
  const last = feud.past.at(-1)?.winner;
  const favourite = last && last !== 'truth' ? otherMagnate(last) : arc.favourite;
  return { own: { baron: 0, tycoon: 0, truth: 0, [favourite]: start }, favourite };
}

function openChapter(move: Move, { arc, months }: Script, last: Site | null): void {
  const { game } = move;
  const feud = move.edit('story', 'feud');
  const written = arc.chapters[feud.past.length];
  if (!written) return;
  const starts = headStarts(feud, arc, headStartAt(game.rulings, Object.keys(game.trainers).length));
  const site = chooseSite(move, written.at, starts.favourite, last);
  const { baron, tycoon, truth } = written.outcomes;
  const [title, text] = [written.title, filled(written.text, 'site', siteName(game.region, site))];
  feud.chapter = {
    title,
    text,
    site,
    until: game.month + (months[feud.past.length] ?? 1) - 1,
    ...starts,
    stakes: {
      baron: placeStakes(game, baron.changes, site),
      tycoon: placeStakes(game, tycoon.changes, site),
      truth: placeStakes(game, truth?.changes ?? [], site),
    },
  };
  for (const [seat, { side }] of Object.entries(feud.backers)) feud.backers[seat] = newBacker(side);
  move.tell('all', { type: 'chapterOpened', number: chapterNumber(feud), site, title, text });
}

function decideChapter(move: Move, { arc, legacy }: Script, chapter: Chapter): void {
  const { game } = move;
  const feud = move.edit('story', 'feud');
  const winner = leaderOf(feud, chapter);
  const outcome = arc.chapters[feud.past.length]?.outcomes[winner];
  if (!outcome) throw new Error(`The chapter has no outcome for ${winner}`);
  const backers = Object.entries(feud.backers).filter(([, { side, sway }]) => side === winner && sway > 0);
  const most = Math.max(0, ...backers.map(([, { sway }]) => sway));
  const heroes = backers.flatMap(([seat, { sway }]) => (sway === most ? namedAs(move, seat) : []));
  const changes = stillPossible(game, chapter.stakes[winner]);
  const stake = chapter.stakes[winner][0]?.site || chapter.site;
  const told = filled(
    filled(outcome.text, 'stake', siteName(game.region, stake)),
    'site',
    siteName(game.region, chapter.site),
  );
  const text = winner === 'truth' ? `${told} ${legacy.epilogue}` : told;
  const verdict = { title: outcome.title, text, winner, heroes, changes, month: game.month };
  move.tell('all', { type: 'chapterDecided', number: chapterNumber(feud), ending: isLastChapter(feud), ...verdict });
  feud.past.push(copyOf(verdict));
  feud.chapter = null;
  move.set('script', 'replies', {});

  // The truth has no purse. What is built in its name bears the name of whoever told it.
  const patron = winner === 'truth' ? feud.truth?.teller : { seat: null, name: feud.magnates[winner].surname };
  if (patron) for (const change of changes) makeChange(move, change, patron);
  if (winner === 'truth') return;
  for (const [seat, { sway }] of backers) payMoney(move, seat, sway * game.rulings.swayPay, 'magnate');
}

function beginFeud(move: Move, { title, text, magnates, deeds, chapters }: Arc): void {
  const shown = ({ name, surname, look, wants }: Magnate): Magnate => ({ name, surname, look, wants });
  move.set('story', 'feud', {
    title,
    text,
    magnates: { baron: shown(magnates.baron), tycoon: shown(magnates.tycoon) },
    deeds,
    length: chapters.length,
    chapter: null,
    past: [],
    backers: {},
    truth: null,
  });
}

/** As a month begins. */
export function turnChapter(move: Move): void {
  const { script, story, month } = move.game;
  if (!script) return;
  const chapter = story.feud?.chapter;
  if (!story.feud && month >= script.opens) beginFeud(move, script.arc);
  else if (chapter && month > chapter.until) decideChapter(move, script, chapter);
  else return;
  openChapter(move, script, chapter?.site ?? null);
}
