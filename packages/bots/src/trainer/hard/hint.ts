// The Hard bot: it solves each battle, and otherwise takes whatever leaves it the fewest turns to Champion.
import { type Adviser, adviserOf } from '../policy.ts';
import { challenging, defending } from './duels.ts';
import { fighting } from './fight.ts';
import { battling, leaving } from './finds.ts';
import { choosingOption, destination } from './option.ts';
import { type Planner, plannerOf } from './outlook.ts';
import { building, selling, seventh, spending } from './team.ts';

export const hardAdviser = ({ hunts }: { hunts: boolean }): Adviser =>
  adviserOf<Planner>({
    mind: (game) => plannerOf(game, hunts),
    build: building,
    option: (planner, trainer) =>
      spending(planner, trainer) ?? selling(planner, trainer) ?? choosingOption(planner, trainer),
    destination,
    battle: battling,
    leave: leaving,
    seventh,
    challenge: challenging,
    defend: defending,
    fight: fighting,
  });

/** The Hard bot's command, for a seat that owes a decision. */
export const hint = /* @__PURE__ */ hardAdviser({ hunts: true });
