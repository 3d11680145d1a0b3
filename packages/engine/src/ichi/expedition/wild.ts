// Wild legamon. An angry one attacks, and a calm one may be engaged or passed by.

import { rollOne } from '../../core/dice.ts';
import { startBattle } from '../battle/start.ts';
import type { SpeciesId } from '../content/almanac.ts';
import { HP_A_DIE, type Legamon, maxHp } from '../legamon.ts';
import { alliesOf } from '../party/allies.ts';
import { hatch } from '../team/hatch.ts';
import { enter } from '../team/join.ts';
import { type ExpeditionContext, everyone, wholeParty } from './context.ts';
import { groundOf, rollLevel } from './ground.ts';
import { oneOf } from './tables.ts';

function rollSpecies(context: ExpeditionContext): SpeciesId {
  const { move, expedition } = context;
  const { species, rare } = groundOf(context);
  if (!rare || rollOne(move.unseen, move.before.rulings.rareOneIn) > 1) return oneOf(move.unseen, species);
  expedition.hidden.metRare = true;
  const { route } = expedition.hidden;
  for (const { trainer } of wholeParty(context)) {
    const known = route === null ? undefined : trainer.knows.routes[route];
    if (known) known.rare = rare;
  }
  return rare;
}

const rollWild = (context: ExpeditionContext, species = rollSpecies(context)): Legamon =>
  hatch(context.move, species, rollLevel(context));

/** It has its hp once for each who stands against it. A loss below nothing is a gain, which a catch undoes. */
function matchedTo(legamon: Legamon, fighters: number): Legamon {
  const gained = (maxHp(legamon) * (fighters - 1)) / HP_A_DIE;
  return { ...legamon, hp: legamon.hp * fighters, losses: { ...legamon.losses, hd: legamon.losses.hd - gained } };
}

export function battleWild(
  context: ExpeditionContext,
  legamon: Legamon,
  kind: 'calm' | 'angry',
  /** A wild threat's, with which there is no try at friendship. */
  fury?: number,
): void {
  const { move, seat, expedition } = context;
  const { scenery, repel, hidden } = expedition;
  const allies = alliesOf(context);
  const team = [matchedTo(legamon, 1 + allies.filter(({ watches }) => !watches).length)];
  delete hidden.herd?.[seat];
  delete hidden.votes;
  expedition.leg = { at: 'battle' };
  startBattle(move, {
    kind,
    scenery,
    repel,
    befriendTried: fury !== undefined,
    home: { seat },
    allies,
    away: { name: '', look: 0, team, ...(fury && { edge: { attack: fury, defence: fury } }) },
  });
}

function notice(context: ExpeditionContext, { species, level }: Legamon, angry: boolean, herd = false): void {
  const { move, seat } = context;
  move.tell([seat], { type: 'sighted', seat, species, level, angry, ...(herd && { herd }) });
  for (const each of everyone(context)) enter(move, each.seat, species);
}

/** A party comes upon a calm legamon for each of its members. */
export function sightWild(context: ExpeditionContext, legamon: Legamon, angry: boolean): void {
  const { move, seat, expedition } = context;
  const party = everyone(context);
  notice(context, legamon, angry, !angry && party.length > 1);
  if (angry) {
    battleWild(context, legamon, 'angry');
    return;
  }
  expedition.leg = { at: 'sighting', legamon };
  if (!expedition.fellows) return;
  const another = () => hatch(move, legamon.species, legamon.level);
  expedition.hidden.herd = Object.fromEntries(
    party.map((each) => [each.seat, each.seat === seat ? legamon : another()]),
  );
}

/** Of the species that is being tracked, or else of any that lives here. A party's quarry is calm, so that each has one. */
export function meetWild(context: ExpeditionContext, species?: SpeciesId): void {
  const { move, expedition } = context;
  const legamon = rollWild(context, species);
  const angry = !(species && expedition.fellows) && rollOne(move.unseen, move.before.rulings.angryOneIn) === 1;
  sightWild(context, legamon, angry);
}

/** A battle that an approach has led to, so there is no passing by. */
export function fightWild(context: ExpeditionContext, angry: boolean, species?: SpeciesId): void {
  const legamon = rollWild(context, species);
  notice(context, legamon, angry);
  battleWild(context, legamon, angry ? 'angry' : 'calm');
}
