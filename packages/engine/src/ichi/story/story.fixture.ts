// The small region with a story: a feud of two chapters, and a third route so that any one of them can be closed.

import type { Command } from '../commands.ts';
import { audience, coins, dare, fight, outcome, reveal, safe, spend } from '../content/arcs/shorthand.ts';
import { scene, simply } from '../content/scene.ts';
import { everyDay, KIT } from '../expedition/trail.fixture.ts';
import { type Frontier, frontier, SMALL_REGION, SMALL_WILDS } from '../testing/frontier.ts';
import type { ArcChapter, Script } from './script.ts';
import type { Venue } from './story.ts';

/** The indexes of the stances in every scene. */
export const STANCES = { safe: 0, dare: 1, spend: 2, fight: 3, reveal: 4, tycoon: 5, truth: 6 };

const anyScene = audience(
  'A Word',
  'They are at {site}.',
  safe('baron', 'Nod', 'She nods back.', coins(200)),
  dare('baron', 'climb', 'Climb', 'Up you go.', 'Down you come.'),
  spend('baron', 500, 'Pay', 'Paid.'),
  fight('baron', 'Bruiser', 'Fight', 'He runs.', 'You run.'),
  reveal('baron', 1, 'Whisper', 'She gasps.'),
  safe('tycoon', 'Wink', 'He winks back.', null),
);

const chapter = (at: ArcChapter['at']): ArcChapter => ({
  title: 'Trouble',
  text: 'There is trouble at {site}.',
  at,
  town: anyScene,
  site: anyScene,
  outcomes: {
    baron: outcome('Grass', 'Beds at {stake}.', 'waystation'),
    tycoon: outcome('Iron', 'Wire on {stake}.', 'fence'),
  },
});

function lastChapter(): ArcChapter {
  const { outcomes, ...rest } = chapter('settlement');
  const town = { ...anyScene, stances: [...anyScene.stances, reveal('truth', 1, 'Tell all', 'Silence.')] };
  return { ...rest, town, outcomes: { ...outcomes, truth: outcome('Peace', 'All is known.', 'school') } };
}

function magnate(surname: string) {
  const showUp = simply('Show off', 'They are shown up.', { is: 'story', deed: { sway: 2 }, says: '+2 sway' });
  const digger = { name: `${surname}’s digger`, look: 1, scenes: [scene(`${surname}’s dig`, 'Spades.', showUp)] };
  return { name: `Old ${surname}`, surname, look: 1, wants: 'It all.', digger };
}

type Sketches = Parameters<typeof frontier>[0];
type Setting = Partial<Omit<Script, 'arc'>> & { at?: ArcChapter['at']; deeds?: Script['arc']['deeds']; loop?: boolean };

/** In month 2, as the feud opens. Each chapter is two months long, every day is quiet, and the tycoon starts 3 ahead. */
export function feuding(sketches: Sketches, setting: Setting = {}): Frontier {
  const { at = 'route', deeds = 'journeys', loop = true, ...changes } = setting;
  const script: Script = {
    arc: {
      title: 'The Feud',
      text: 'They differ.',
      magnates: { baron: magnate('Horn'), tycoon: magnate('Steel') },
      favourite: 'tycoon',
      deeds,
      chapters: [chapter(at), lastChapter()],
    },
    opens: 2,
    months: [2, 2],
    nextSlide: 99,
    buried: [{ name: 'New Hole', about: '' }],
    legacy: { boon: 'fortune', title: 'Gold', text: 'Lots.', epilogue: 'So it ends.' },
    had: {},
    fights: {},
    replies: {},
    ...changes,
  };
  const later = SMALL_WILDS.unopened.map(({ id, route }) => [id, { ...route, charted: 0 }]);
  const region = { ...SMALL_REGION, routes: { ...SMALL_REGION.routes, ...(loop && Object.fromEntries(later)) } };
  const packed = Object.entries(sketches).map(([seat, sketch]) => [seat, { pack: { ...KIT, rope: 1 }, ...sketch }]);
  // A commission would pay for a ruin too.
  const rulings = { ...everyDay('quiet'), commissionOneIn: 1000 };
  const wilds = { ...SMALL_WILDS, unopened: [] };
  return frontier(Object.fromEntries(packed), { script, region, wilds, rulings }).loose().endMonth();
}

export const stance = (name: keyof typeof STANCES, at: Venue = 'town', number = 1): Command => ({
  type: 'takeStance',
  chapter: number,
  at,
  index: STANCES[name],
});

/** Plays an expedition to its end, and returns all that was told on the way. */
export function finish(game: Frontier, seat: string, setOut: Command) {
  const events = [...game.play(seat, setOut).events];
  for (let leg = game.trainer(seat).expedition?.leg; leg; leg = game.trainer(seat).expedition?.leg) {
    const camp = { type: 'camp', eat: 'kebble' in game.trainer(seat).pack, fire: false } as const;
    const next: Command =
      leg.at === 'camp' ? camp : leg.at === 'meeting' ? { type: 'approach', index: 0 } : { type: 'pressOn' };
    events.push(...game.play(seat, next).events);
  }
  return events;
}

export const moveTo = (game: Frontier, seat: string, place: number): Frontier =>
  game.do((move) => {
    move.trainer(seat).place = place;
  });
