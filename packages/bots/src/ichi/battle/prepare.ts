// Which moves to have ready: for whatever may come, or for a leader whose team and plan are known.
import {
  type Almanac,
  answersPlan,
  type Command,
  entryOf,
  gymSize,
  type Legamon,
  type MoveId,
  type PlanId,
  type PlayerView,
  READY_MOVES,
  type Type,
  typeEdge,
} from '@monster-trainer/engine/ichi';

/** What is known of the leader of the gym at hand. */
export interface Scouting {
  plan: PlanId;
  types: Type[][];
}

export function scoutingOf({ open, own, trainer }: PlayerView): Scouting | null {
  const { place, badges, knows, expedition } = trainer;
  const [plan, team] = [own.gymPlans[place], knows.gymTeams[place]];
  if (!plan || !team || expedition || badges.includes(place)) return null;
  const fielded = team.slice(0, gymSize(open.rulings, badges.length));
  return { plan, types: fielded.map((species) => entryOf(open.almanac.species, species).types) };
}

/** A set of moves is the better for a blow from each pool, for each type that it covers, and for answers to a plan. */
function meritOf(almanac: Almanac, ready: MoveId[], scouting: Scouting | null): number {
  const moves = ready.map((id) => entryOf(almanac.moves, id));
  const blows = moves.filter(({ kind }) => kind !== 'status');
  let merit = 10 * new Set(blows.map(({ kind }) => kind)).size + new Set(blows.map(({ type }) => type)).size;
  if (!scouting) return merit;
  for (const kind of ['physical', 'special']) {
    const ofKind = blows.filter((move) => move.kind === kind);
    for (const types of scouting.types) {
      merit += (4 * Math.max(-2, ...ofKind.map(({ type }) => typeEdge(almanac, type, types)))) / scouting.types.length;
    }
  }
  return merit + 2 * Math.min(2, moves.filter((move) => answersPlan(scouting.plan, move)).length);
}

function betterMove(almanac: Almanac, { id, moves }: Legamon, scouting: Scouting | null): Command | null {
  if (moves.length <= READY_MOVES) return null;
  const ready = moves.slice(0, READY_MOVES);
  const merit = meritOf(almanac, ready, scouting);
  for (const move of moves.slice(READY_MOVES)) {
    const instead = ready.find(
      (out) =>
        meritOf(
          almanac,
          ready.map((each) => (each === out ? move : each)),
          scouting,
        ) >
        merit + 0.01,
    );
    if (instead) return { type: 'readyMove', legamon: id, move, instead };
  }
  return null;
}

/** The next move worth readying, or null. Each is a strict gain, so they run out. */
export function preparing(playerView: PlayerView): Command | null {
  if (playerView.trainer.expedition) return null;
  const scouting = scoutingOf(playerView);
  for (const legamon of playerView.trainer.team) {
    const command = betterMove(playerView.open.almanac, legamon, scouting);
    if (command) return command;
  }
  return null;
}

/** How much better than usual a legamon would lead against the first of a known team. */
export function leadFactor(
  { open: { almanac } }: PlayerView,
  { species, moves }: Legamon,
  scouting: Scouting | null,
): number {
  const [first] = scouting?.types ?? [];
  if (!first) return 1;
  const dealt = Math.max(
    ...moves.slice(0, READY_MOVES).map((id) => typeEdge(almanac, entryOf(almanac.moves, id).type, first)),
  );
  const taken = Math.max(...first.map((type) => typeEdge(almanac, type, entryOf(almanac.species, species).types)));
  return 1.35 ** (dealt - taken);
}
