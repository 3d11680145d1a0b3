// The Normal bot: rules of thumb for the turn, and forecasts of a few openings in battle.
import type { Game } from '@monster-trainer/engine/trainer';
import { surpriseBuild } from '../build.ts';
import { adviserOf, botOf } from '../policy.ts';
import { challenging, defending } from './duels.ts';
import { battleAction } from './fight.ts';
import { battling, leaving } from './finds.ts';
import { choosingOption, wantsToHunt } from './option.ts';
import { destination } from './route.ts';
import { selling, seventh, spending } from './team.ts';

/** The Normal bot's command, for a seat that owes a decision. */
export const suggest = /* @__PURE__ */ adviserOf<Game>({
  mind: (game) => game,
  build: surpriseBuild,
  option: (game, trainer) => spending(game, trainer) ?? selling(game, trainer) ?? choosingOption(game, trainer),
  destination: (game, trainer, reach) => destination(game, trainer, reach, wantsToHunt(game, trainer)),
  battle: battling,
  leave: leaving,
  seventh,
  challenge: challenging,
  defend: defending,
  fight: (game, battle) => battleAction(game.rulings, battle),
});

export const normalBot = /* @__PURE__ */ botOf(suggest);
