// A campaign in play gets today's moves, traits and rulings of battle, and its leaders get plans.
import { mapped } from '../../../core/lists.ts';
import type { Upgrade } from '../../../core/upgrades.ts';
import type { Battle } from '../../battle/battle.ts';
import { PLAN_IDS, type PlanId } from '../../battle/plans.ts';
import { BATTLE_RULINGS } from '../../battle/rulings.ts';
import { type Almanac, entryOf, type LegamonMove, type Species } from '../../content/almanac.ts';
import { SPECIES } from '../../content/base-species.ts';
import { MOVES } from '../../content/moves.ts';
import { TRAIT_OF_TYPE } from '../../content/traits.ts';
import { usualWorkings } from '../../content/workings.ts';
import { type Legamon, poolSize, READY_MOVES } from '../../legamon.ts';
import { firstMoves } from '../../team/learn.ts';
import { remembering } from '../remembering.ts';
import { type OldBattle, type OldContent, type OldMove, upgradeBattle } from '../shown/battle.ts';

type Content = Pick<Almanac, 'species' | 'moves'>;

function moveOf(old: OldMove, id: string): LegamonMove {
  const { name, about, type, tags } = old;
  return MOVES[id] ?? { name, about, type, tags, ...usualWorkings(old) };
}

/** A pack's line takes the trait of its first stage's type, as it would if it were loaded today. */
function speciesOf(all: OldContent['species'], id: string): Species {
  const earlier = (later: string) => Object.keys(all).find((each) => all[each]?.evolvesTo === later) ?? later;
  const [type = 'normal'] = entryOf(all, earlier(earlier(id))).types;
  return { ...entryOf(all, id), trait: SPECIES[id]?.trait ?? TRAIT_OF_TYPE[type] };
}

const upgradeContent = remembering(
  (content: OldContent): Content => ({
    ...content,
    species: mapped(content.species, (_, id) => speciesOf(content.species, id)),
    moves: mapped(content.moves, moveOf),
  }),
);

/** It keeps every move, learns one for a pool that has none, and has a move for each pool among those that are ready. */
function upgradeLegamon(content: Content, legamon: Legamon): Legamon {
  const kindOf = (move: string) => entryOf(content.moves, move).kind;
  const known = [...legamon.moves, ...firstMoves(content, legamon.species)];
  const staples = (['physical', 'special'] as const).flatMap(
    (kind) => known.find((move) => kindOf(move) === kind) ?? [],
  );
  const isReady = (move: string) => legamon.moves.slice(0, READY_MOVES).includes(move);
  const moves = staples.every(isReady) ? legamon.moves : [...new Set([...staples, ...legamon.moves])];
  return { ...legamon, moves, focus: poolSize(legamon, 'focus') };
}

/** Both sides have their dice back, so that nobody is the worse for what they spent under the old rules. */
const carriedOver = remembering((old: OldBattle, content: Content): Battle => {
  const battle = upgradeBattle(old);
  const wild = battle.kind === 'calm' || battle.kind === 'angry';
  const rested = (team: Legamon[]) =>
    team.map((each) => ({ ...upgradeLegamon(content, each), stamina: poolSize(each, 'stamina') }));
  return {
    ...battle,
    home: { ...battle.home, team: rested(battle.home.team) },
    away: { ...battle.away, team: rested(battle.away.team), readable: wild },
  };
});

interface OldTrainer {
  team: Legamon[];
  boarded: Legamon[];
  parted: { legamon: Legamon }[];
  expedition: { leg: { legamon?: Legamon } } | null;
}

interface OldCampaign {
  rulings: object;
  almanac: OldContent;
  wilds: { gymTeams: Record<string, string[]> };
  trainers: Record<string, OldTrainer>;
  battles: Record<string, OldBattle>;
  rivals: Record<string, Legamon[]>;
}

const upgradeTeam = remembering((team: Legamon[], content: Content) =>
  team.map((legamon) => upgradeLegamon(content, legamon)),
);

const upgradeTrainer = remembering((trainer: OldTrainer, content: Content): OldTrainer => {
  const upgraded = (legamon: Legamon) => upgradeLegamon(content, legamon);
  const { team, boarded, parted, expedition } = trainer;
  const sighted = expedition?.leg.legamon;
  return {
    ...trainer,
    team: upgradeTeam(team, content),
    boarded: upgradeTeam(boarded, content),
    parted: parted.map((each) => ({ ...each, legamon: upgraded(each.legamon) })),
    ...(sighted && { expedition: { ...expedition, leg: { ...expedition.leg, legamon: upgraded(sighted) } } }),
  };
});

/** An upgrade has no dice, so the plans are dealt by the hidden teams. */
const withPlans = remembering((wilds: OldCampaign['wilds']) => {
  const letters = [...Object.values(wilds.gymTeams).join()];
  const start = letters.reduce((hash, letter) => (hash * 31 + letter.charCodeAt(0)) % 9973, 0);
  const stride = 1 + (Math.floor(start / PLAN_IDS.length) % (PLAN_IDS.length - 1));
  const planAt = (index: number): PlanId => PLAN_IDS[(start + stride * index) % PLAN_IDS.length] ?? 'wall';
  return {
    ...wilds,
    gymPlans: Object.fromEntries(Object.keys(wilds.gymTeams).map((place, index) => [place, planAt(index)])),
  };
});

const withRulings = remembering((rulings: object) => ({ ...rulings, ...BATTLE_RULINGS }));

export const battleStored: Upgrade = {
  pack: upgradeContent,
  state(game: OldCampaign) {
    const almanac = upgradeContent(game.almanac);
    return {
      ...game,
      almanac,
      rulings: withRulings(game.rulings),
      wilds: withPlans(game.wilds),
      trainers: mapped(game.trainers, (trainer) => upgradeTrainer(trainer, almanac)),
      battles: mapped(game.battles, (battle) => carriedOver(battle, almanac)),
      rivals: mapped(game.rivals, (team) => upgradeTeam(team, almanac)),
    };
  },
};
