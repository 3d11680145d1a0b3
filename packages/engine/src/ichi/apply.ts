// What the dispatcher needs of Ichi Plains.
import { dispatcher } from '../core/dispatch.ts';
import { advance } from './advance.ts';
import { offered, playerViewOf, RULES } from './choices.ts';
import { create, objectionToName, offerCreate } from './month/create.ts';
import { applySystem } from './month/seating.ts';
import { Move } from './move.ts';
import { applyOrder } from './referee/orders.ts';
import type { IchiPlains } from './shapes.ts';
import { viewOf } from './view.ts';

export const apply = /* @__PURE__ */ dispatcher<IchiPlains, Move>({
  rules: { ...RULES, create: { veto: ({ trainers }, { name }) => objectionToName(trainers, name), resolve: create } },
  isOver: ({ phase }) => phase === 'over',
  isPlaying: ({ seats }, seat) => seats.includes(seat),
  offered(game, seat, type) {
    const view = viewOf(game, seat);
    if (type === 'create') return offerCreate(view);
    const playerView = playerViewOf(view);
    return playerView ? offered(playerView, type) : [];
  },
  begin: (game, world, actor) => new Move(game, world, actor),
  applyOrder,
  applySystem,
  advance,
});
