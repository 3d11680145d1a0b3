// The trainers and bandits of the trail, and their teams.

import { startBattle } from '../battle/start.ts';
import type { Legamon } from '../legamon.ts';
import { alliesOf, fightersWith } from '../party/allies.ts';
import { hatch, speciesAt } from '../team/hatch.ts';
import { companyOf } from './character.ts';
import type { ExpeditionContext } from './context.ts';
import { rollLevel } from './ground.ts';
import { lookOf } from './meeting.ts';
import { oneOf } from './tables.ts';

type People = 'trainer' | 'bandits';

function rollTeam(context: ExpeditionContext, kind: People): Legamon[] {
  const { move, trainer, expedition } = context;
  const { almanac, rulings } = move.before;
  const { most, levels } = rulings.opposition[kind];
  const common = Object.entries(almanac.species).filter(([, { stage, rare }]) => stage === 1 && !rare);
  const local = common.filter(([, { lands }]) => lands.some((land) => land === expedition.scenery));
  const lines = (local.length > 0 ? local : common).map(([id]) => id);
  const sizes = Array.from({ length: Math.min(most, trainer.team.length) }, (_, index) => index + 1);
  return Array.from({ length: oneOf(move.unseen, sizes) }, () => {
    const line = oneOf(move.unseen, lines);
    const level = rollLevel(context, levels);
    return hatch(move, speciesAt(almanac, line, level), level);
  });
}

export function fightPeople(context: ExpeditionContext, kind: People): void {
  const { move, seat, expedition } = context;
  const { leg, scenery, repel } = expedition;
  const { folk, bandits } = move.before.lore.names;
  // A character fights their own matches, but bandits who break in on the scene are strangers.
  const character = kind === 'trainer' ? companyOf(context) : undefined;
  const name = character?.name ?? oneOf(move.unseen, kind === 'trainer' ? folk : bandits);
  const shown = leg.at === 'meeting' && (character || leg.meeting.kind === kind) ? leg.meeting.look : null;
  const allies = alliesOf(context);
  const team = fightersWith(context, allies).flatMap((fighter) => rollTeam(fighter, kind));
  const away = { name, look: shown ?? lookOf(name), team };
  delete expedition.hidden.votes;
  expedition.leg = { at: 'battle' };
  startBattle(move, { kind, scenery, repel, home: { seat }, allies, away });
}
