// Wild legamon. An angry one attacks, and a calm one may be engaged or passed by.
import { rollOne } from '../../core/dice.ts';
import { startBattle } from '../battle/start.ts';
import type { SpeciesId } from '../content/almanac.ts';
import type { Legamon } from '../legamon.ts';
import { hatch } from '../team/hatch.ts';
import { enter } from '../team/join.ts';
import type { ExpeditionContext } from './context.ts';
import { groundOf, rollLevel } from './ground.ts';
import { oneOf } from './tables.ts';

function rollSpecies(context: ExpeditionContext): SpeciesId {
  const { move, trainer, expedition } = context;
  const { species, rare } = groundOf(context);
  if (!rare || rollOne(move.unseen, move.before.rulings.rareOneIn) > 1) return oneOf(move.unseen, species);
  expedition.hidden.metRare = true;
  const { route } = expedition.hidden;
  const known = route === null ? undefined : trainer.knows.routes[route];
  if (known) known.rare = rare;
  return rare;
}

const rollWild = (context: ExpeditionContext, species = rollSpecies(context)): Legamon =>
  hatch(context.move, species, rollLevel(context));

export function battleWild(
  { move, seat, expedition }: ExpeditionContext,
  legamon: Legamon,
  kind: 'calm' | 'angry',
  /** A wild threat's, with which there is no try at friendship. */
  fury?: number,
): void {
  const { scenery, repel } = expedition;
  expedition.leg = { at: 'battle' };
  startBattle(move, {
    kind,
    scenery,
    repel,
    befriendTried: fury !== undefined,
    home: { seat },
    away: { name: '', look: 0, team: [legamon], ...(fury && { edge: { attack: fury, defence: fury } }) },
  });
}

function notice({ move, seat }: ExpeditionContext, { species, level }: Legamon, angry: boolean): void {
  move.tell([seat], { type: 'sighted', seat, species, level, angry });
  enter(move, seat, species);
}

export function sightWild(context: ExpeditionContext, legamon: Legamon, angry: boolean): void {
  notice(context, legamon, angry);
  if (angry) battleWild(context, legamon, 'angry');
  else context.expedition.leg = { at: 'sighting', legamon };
}

/** Of the species that is being tracked, or else of any that lives here. */
export function meetWild(context: ExpeditionContext, species?: SpeciesId): void {
  const legamon = rollWild(context, species);
  sightWild(context, legamon, rollOne(context.move.unseen, context.move.before.rulings.angryOneIn) === 1);
}

/** A battle that an approach has led to, so there is no passing by. */
export function fightWild(context: ExpeditionContext, angry: boolean, species?: SpeciesId): void {
  const legamon = rollWild(context, species);
  notice(context, legamon, angry);
  battleWild(context, legamon, angry ? 'angry' : 'calm');
}
