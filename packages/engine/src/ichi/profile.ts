// What everyone knows of a trainer.
import { type Battle, sideFor } from './battle/battle.ts';
import type { Trainer } from './campaign.ts';
import type { Profile } from './view-types.ts';

function doingOf({ expedition, plight }: Trainer, battle: Battle | undefined): Profile['doing'] {
  if (battle?.kind === 'gym' || battle?.kind === 'duel' || battle?.kind === 'league') return battle.kind;
  if (expedition && 'inTown' in expedition.goal) return 'meeting';
  return expedition?.goal.kind ?? (plight ? 'stuck' : 'town');
}

function draw(trainer: Trainer, battle: Battle | undefined): Profile {
  const { seat, name, knack, home, place, rank, badges, took, done, plight } = trainer;
  const { team } = battle ? sideFor(battle, seat) : trainer;
  const { goal, fellows } = trainer.expedition ?? {};
  return {
    seat,
    name,
    knack,
    home,
    place,
    rank,
    badges,
    took,
    done,
    team: team.map(({ id, species, name, level, bond, bracelet }) => ({ id, species, name, level, bond, bracelet })),
    entries: trainer.legamonicon.length,
    doing: doingOf(trainer, battle),
    route: goal && 'route' in goal ? goal.route : (plight?.route ?? null),
    ruin: goal && 'ruin' in goal ? goal.ruin : (plight?.ruin ?? null),
    ...(fellows && { party: fellows.seats }),
  };
}

// The schema's mirror skips whatever is the same object as before.
const drawn = new WeakMap<Trainer, { battle: Battle | undefined; profile: Profile }>();

export function profileOf(trainer: Trainer, battle: Battle | undefined): Profile {
  const known = drawn.get(trainer);
  if (known && known.battle === battle) return known.profile;
  const profile = draw(trainer, battle);
  drawn.set(trainer, { battle, profile });
  return profile;
}
