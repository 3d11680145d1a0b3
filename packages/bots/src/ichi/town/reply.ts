// Weighing the replies to a caller, the rival or a legamon, in points of about 100c.
import {
  type Command,
  chanceOf,
  checkFor,
  crowdedOut,
  entryOf,
  legamonIn,
  type Need,
  type PlayerView,
  type Reply,
  replyCheck,
  stagesBetween,
  type TownEffect,
  type VisitView,
  wareWorth,
} from '@monster-trainer/engine/ichi';
import { openCommands } from '../allowed.ts';

const COINS_A_POINT = 100;
const WORTH = { friend: 5, rumour: 1, manual: 3, bond: 2, perk: 2, trick: 2, match: 5 };
/** A rival who trails by this many wins can be given odds. */
const EASY_LEAD = 4;

function worthOfEffect({ open, trainer }: PlayerView, { company }: VisitView, effect: TownEffect): number {
  const { id = '', bond = 0 } = legamonIn(trainer, company) ?? {};
  switch (effect.is) {
    case 'friend':
      return company.is === 'character' && trainer.knows.characters[company.id]?.friend ? 0 : WORTH.friend;
    case 'bond':
      return WORTH.bond + WORTH.perk * stagesBetween(bond, bond + 1).length;
    case 'rumour':
    case 'manual':
      return WORTH[effect.is];
    case 'money':
      return effect.amount / COINS_A_POINT;
    // What was not asked for is worth what a shop gives for it.
    case 'item':
      return (effect.count * wareWorth(effect.item)) / 2 / COINS_A_POINT;
    case 'folk': {
      const { deed } = effect;
      if (deed.is === 'trick') {
        const covered = checkFor(open.almanac, trainer, deed.tag).bonuses.some(({ why }) => why === 'move');
        return covered || crowdedOut(open.rulings, trainer.folk.tricks[id] ?? [], deed) ? 0 : WORTH.trick;
      }
      if (deed.is !== 'match') return 0;
      const { won = 0, lost = 0 } = trainer.folk.rival?.score ?? {};
      return deed.odds === won - lost >= EASY_LEAD ? WORTH.match : 0;
    }
  }
}

function priceOf(need: Need | null): number {
  if (need?.is === 'money') return need.amount / COINS_A_POINT;
  return need?.is === 'item' && need.spend ? wareWorth(need.item) / COINS_A_POINT : 0;
}

function worthOf(playerView: PlayerView, visit: VisitView, reply: Reply): number {
  const check = replyCheck(playerView.open.almanac, playerView.trainer, reply);
  const chance = check ? chanceOf(check) : 1;
  const sum = (effects: TownEffect[]) =>
    effects.reduce((total, effect) => total + worthOfEffect(playerView, visit, effect), 0);
  return chance * sum(reply.success) + (1 - chance) * sum(reply.failure) - priceOf(reply.needs);
}

/** To the visit named, or else to the one that has waited longest. Null if none can be answered now. */
export function bestReply(playerView: PlayerView, id?: string): Command | null {
  const open = openCommands(playerView, 'reply');
  const wanted = id ?? open[0]?.visit;
  if (wanted === undefined) return null;
  const visit = entryOf(playerView.trainer.folk.visits, wanted);
  const worths = visit.replies.map((reply) => worthOf(playerView, visit, reply));
  const replies = open.filter((command) => command.visit === wanted);
  return replies.sort((one, other) => (worths[other.index] ?? 0) - (worths[one.index] ?? 0))[0] ?? null;
}
