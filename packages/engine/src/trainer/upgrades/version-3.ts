// From version 2 to 3: simultaneous battles, the living map, Fame and trades. It names none of today's types or rulings,
// so that changing those leaves it as it was released.
import { mapped } from '../../core/lists.ts';
import type { Upgrade } from '../../core/upgrades.ts';
import { RULINGS_3 } from './rulings-3.ts';

interface Monster {
  id: string;
  health: number;
  stats: { health: number; wildness: number };
}

interface Find {
  monster: Monster;
  rival: object | null;
  left: boolean;
}

interface Fighter {
  seat: string | null;
  monster: Monster;
  specialUsed: boolean;
}

interface Battle {
  kind: string;
  round: number;
  first: string;
  next: string;
  home: Fighter;
  away: Fighter;
}

interface Turn {
  step: string;
  active: string | null;
  finds: Find[];
  battled: string[];
  steps?: number;
  target?: string;
  caught?: Monster;
}

interface Trainer {
  place: number;
  team: Monster[];
  upsets: unknown;
}

interface Game {
  options: object;
  round: number;
  trainers: Record<string, Trainer>;
  turns: Record<string, Turn>;
  battles: Record<string, Battle>;
  left: Record<string, Find>;
  leaving: unknown;
}

const monster = (old: Monster) => ({ ...old, fame: 0, wins: 0, legendary: false });

const find = (old: Find, place: number) => ({ monster: monster(old.monster), rival: old.rival, place, until: null });

const fighter = ({ specialUsed, ...old }: Fighter) => ({
  ...old,
  monster: monster(old.monster),
  startHealth: old.monster.health,
  wearied: 0,
  specialUses: specialUsed ? 1 : 0,
  chosen: false,
});

/**
 * Wounds, lost dice and the Advantage carry over. The opposition begins with a Guard, which strikes no blow unasked, and
 * so a wild Monster at 0 Health still gives its last try at a Capture.
 */
function battle({ first: _first, next: _next, ...old }: Battle, round: number) {
  return {
    ...old,
    round,
    home: fighter(old.home),
    away: fighter(old.away),
    tell: old.kind === 'duel' ? null : 'guard',
  };
}

/** A duel has all its rounds ahead of it, and any other battle enough of them to be decided. */
const roundOf = ({ kind, round }: Battle): number => (kind === 'duel' ? 1 : Math.min(round, 10));

/** Steps that are gone. A challenger chooses again, and a turn that has had its option has only to walk away. */
const STEPS: Record<string, string> = { challenge: 'option', buyMarks: 'finds', leave: 'finds', ranch: 'finds' };

function turn({ caught: _caught, battled: _battled, steps, ...old }: Turn, place: number) {
  const step = STEPS[old.step];
  if (step) return { step, active: step === 'option' ? null : old.active, finds: [], spurned: false };
  return {
    ...old,
    ...(steps !== undefined && { steps }),
    finds: old.finds.map((met) => find(met, place)),
    spurned: false,
  };
}

/** A seventh Monster joins the team, whose next turn then begins at the ranch. */
const trainer = ({ upsets: _upsets, ...old }: Trainer, caught: Monster | undefined) => ({
  ...old,
  team: [...old.team, ...(caught ? [caught] : [])].map(monster),
  legs: [],
  offered: 0,
});

/** A wild Monster that was left on a card is sighted there. The rest of the map fills when the next round begins. */
function sighted({ left, round }: Game) {
  const wild = Object.entries(left).filter(([, { rival }]) => !rival);
  return Object.fromEntries(
    wild.map(([place, old]) => {
      const id = `left.${place}`;
      const until = round + RULINGS_3.sightingRounds;
      return [id, { ...find({ ...old, monster: { ...old.monster, id } }, Number(place)), until }];
    }),
  );
}

/** A race that has begun keeps its finish line, and so has no title match. */
function game(old: Game) {
  const { left: _left, leaving: _leaving, ...kept } = old;
  return {
    ...kept,
    rulings: RULINGS_3,
    options: { ...old.options, titleMatch: false },
    trainers: mapped(old.trainers, (entry, seat) => trainer(entry, old.turns[seat]?.caught)),
    turns: mapped(old.turns, (entry, seat) => turn(entry, old.trainers[seat]?.place ?? 0)),
    battles: mapped(old.battles, (entry) => battle(entry, roundOf(entry))),
    sighted: sighted(old),
    rivals: {},
    rolled: 0,
    legendAppeared: false,
    titleholder: null,
    claims: {},
    offers: {},
  };
}

type Event =
  | { type: 'battleBegan'; battle: Battle; contest: unknown }
  | { type: 'spentMarks'; stat: string; dice: number }
  | { type: 'attacked' | 'usedSpecial' | 'outflanked' | 'wonDuel' };

function event(old: Event): { type: string; [field: string]: unknown } {
  switch (old.type) {
    case 'battleBegan': {
      const { contest: _contest, ...began } = old;
      return { ...began, battle: { ...battle(old.battle, old.battle.round), tell: null } };
    }
    case 'spentMarks': {
      const { stat, dice, ...spent } = old;
      return { ...spent, stats: { [stat]: dice }, coins: 0 };
    }
    case 'attacked':
      return { ...old, guarded: false };
    case 'usedSpecial':
    case 'outflanked':
      return { ...old, damage: 0 };
    case 'wonDuel':
      return { ...old, type: 'tookStake' };
    default:
      return old;
  }
}

export const toVersion3: Upgrade = {
  changesRules: true,
  options: (old) => ({ ...old, titleMatch: true }),
  state: game,
  open: game,
  event: (old: Event) => [event(old)],
};
