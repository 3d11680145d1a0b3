// Letting a creation loose in the world, where anybody may come upon it as they would the game's own.

import { draw } from '../../core/dice.ts';
import { copyOf } from '../../core/draft.ts';
import { entryOf, type Species } from '../content/almanac.ts';
import type { Move } from '../move.ts';
import { refreshStaged } from '../staging/orders.ts';
import type { Creation } from './creation.ts';
import { isRevealed, publish } from './reveal.ts';

const HOMES = 2;

/** A rare species has one home, where there is no other. With no such route, it lives in a ruin. */
function settle(move: Move, id: string, { lands, rare }: Species): void {
  const { region, wilds } = move.game;
  const open = Object.keys(region.routes).filter((route) => !rare || entryOf(wilds.surveys, route).rare === null);
  const fitting = open.filter((route) => lands.includes(entryOf(region.routes, route).land));
  const routes = fitting.length > 0 ? fitting : open;
  for (const route of draw(move.hidden, routes, Math.min(routes.length, rare ? 1 : HOMES))) {
    const survey = entryOf(move.edit('wilds', 'surveys'), route);
    if (rare) survey.rare = id;
    else if (!survey.species.includes(id)) survey.species.push(id);
  }
  if (routes.length > 0) return;
  for (const ruin of draw(move.hidden, Object.values(move.edit('wilds', 'ruins')), 1)) ruin.species.push(id);
}

/** Brings the rules' own copy up to date, if they have one or are to. */
export function sync(move: Move, id: string, creation: Creation): void {
  const { kind, body, shown } = creation;
  const { encounters, characters } = move.game.lore;
  refreshStaged(move, id, creation);
  if (kind === 'scene') {
    if (shown || id in encounters) move.set('lore', 'encounters', { ...encounters, [id]: copyOf(body) });
  } else if (kind === 'character') {
    if (shown || id in characters) move.set('lore', 'characters', { ...characters, [id]: copyOf(body) });
  } else if (shown || isRevealed(move, id)) publish(move, id, creation);
}

export function release(move: Move, id: string, creation: Creation): void {
  const shown = { ...creation, shown: true };
  move.set('creations', id, shown);
  sync(move, id, shown);
  if (creation.kind === 'species') settle(move, id, creation.body);
  if (creation.kind !== 'move') return;
  for (const { gym, manuals } of Object.values(move.edit('region', 'settlements'))) if (gym) manuals.push(id);
}
