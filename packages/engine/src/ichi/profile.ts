// What everyone knows of a trainer.
import { unlessSameItems, unlessUnchanged } from '../core/unchanged.ts';
import { type Battle, sideFor } from './battle/battle.ts';
import type { Trainer } from './campaign.ts';
import type { Profile } from './view-types.ts';

function doingOf({ expedition, plight }: Trainer, battle: Battle | undefined): Profile['doing'] {
  if (battle?.kind === 'gym' || battle?.kind === 'duel' || battle?.kind === 'league') return battle.kind;
  if (expedition && 'inTown' in expedition.goal) return 'meeting';
  return expedition?.goal.kind ?? (plight ? 'stuck' : 'town');
}

/** It shares with `was`, the same seat's earlier profile, whatever has not changed. */
export function profileOf(trainer: Trainer, battle: Battle | undefined, was?: Profile): Profile {
  const { seat, name, knack, home, place, rank, badges, took, done, plight } = trainer;
  const { team } = battle ? sideFor(battle, seat) : trainer;
  const { goal, fellows } = trainer.expedition ?? {};
  const shown = team.map(({ id, species, name, level, bond, bracelet }, at) =>
    unlessUnchanged(was?.team[at], { id, species, name, level, bond, bracelet }),
  );
  return unlessUnchanged(was, {
    seat,
    name,
    knack,
    home,
    place,
    rank,
    badges,
    took,
    done,
    team: unlessSameItems(was?.team, shown),
    entries: trainer.legamonicon.length,
    doing: doingOf(trainer, battle),
    route: goal && 'route' in goal ? goal.route : (plight?.route ?? null),
    ruin: goal && 'ruin' in goal ? goal.ruin : (plight?.ruin ?? null),
    ...(fellows && { party: fellows.seats }),
  });
}
