// What a member sees of their party, and what somebody who is invited sees of it.
import type { SeatId } from '../../core/ruleset.ts';
import { mustChoose, sideFor } from '../battle/battle.ts';
import { battleOf, type Campaign } from '../campaign.ts';
import type { Refusal } from '../commands.ts';
import { entryOf } from '../content/almanac.ts';
import type { SetOutCommand } from '../expedition/commands.ts';
import { countOf } from '../inventory.ts';
import type { ItemId } from '../items.ts';
import { type Legamon, leadOf, maxHp } from '../legamon.ts';
import type { Vote } from './commands.ts';
import { gearIn } from './fellows.ts';
import { towardsOf } from './membership.ts';
import { hasSay, type Part, type Party, partyOf, presentIn, termsOf } from './party.ts';

/** What walking beside somebody tells of them. Their purse, what they know and the rest of their pack are their own. */
export interface Member {
  seat: SeatId;
  part: Part;
  /** `away`: they are played by their terms. */
  doing: 'ready' | 'choosing' | 'fighting' | 'away' | 'carried';
  lead: Pick<Legamon, 'species' | 'name' | 'level' | 'hp' | 'bracelet'> & { most: number };
  injuries: number;
  gear: ItemId[];
  /** The Kebble that they will share. */
  kebble: number;
  vote: Vote | null;
}

export interface PartyView extends Pick<Party, 'id' | 'founder' | 'plan' | 'out' | 'invited' | 'lead' | 'due'> {
  towards: string;
  members: Member[];
  /** The trail has a question for the viewer. */
  say: boolean;
}

export interface Invitation {
  id: string;
  founder: SeatId;
  plan: SetOutCommand;
  towards: string;
  members: SeatId[];
  /** Why it cannot be accepted now. */
  fault: Refusal | null;
}

/** In town, with the month's major action unspent. */
export function isFreeToGo({ trainers, options, ownPlans }: Campaign, seat: SeatId): boolean {
  const trainer = trainers[seat];
  if (!trainer || trainer.expedition || trainer.plight) return false;
  // An action whose plan has been rolled for is as good as spent.
  const spent = (action: 'major' | 'minor') =>
    trainer.took[action] || (!!ownPlans[seat]?.ruling && ownPlans[seat].situation.at === action);
  return !spent('major') && !(options.oneAction && spent('minor'));
}

export function whyNotJoin({ battles, calls }: Campaign, { plan }: Party, seat: SeatId): Refusal | null {
  if (battleOf(battles, seat)) return { code: 'notNow' };
  return plan.type === 'answerCall' && calls[plan.call]?.answered.includes(seat) ? { code: 'answeredAlready' } : null;
}

function doingOf(game: Campaign, party: Party, seat: SeatId): Member['doing'] {
  const battle = battleOf(game.battles, seat);
  if (!party.out) return battle ? 'fighting' : 'ready';
  if (seat in party.carried) return 'carried';
  if (!presentIn(party, game.closing).includes(seat)) return 'away';
  if (battle && !battle.allies) return 'fighting';
  return (battle ? mustChoose(battle, seat) : hasSay(game, party, seat)) ? 'choosing' : 'ready';
}

function memberOf(game: Campaign, party: Party, seat: SeatId): Member {
  const trainer = entryOf(game.trainers, seat);
  // A battle in town is no business of the party's.
  const battle = party.out ? battleOf(game.battles, seat) : undefined;
  const lead = leadOf(battle ? sideFor(battle, seat).team : trainer.team);
  const { species, name, level, hp, bracelet } = lead;
  return {
    seat,
    part: entryOf(party.parts, seat),
    doing: doingOf(game, party, seat),
    lead: { species, name, level, hp, bracelet, most: maxHp(lead) },
    injuries: trainer.injuries + trainer.scars,
    gear: gearIn(trainer.pack),
    kebble: termsOf(trainer).food === 'share' ? countOf(trainer.pack, 'kebble') : 0,
    vote: trainer.expedition?.hidden.votes?.[seat] ?? null,
  };
}

export function partyViewOf(game: Campaign, seat: SeatId): PartyView | null {
  const party = partyOf(game, seat);
  if (!party) return null;
  const { id, founder, plan, out, invited, lead, due } = party;
  return {
    ...{ id, founder, plan, out, invited, lead, due },
    towards: game.rosters[id]?.towards ?? towardsOf(game, party),
    members: party.members.map((each) => memberOf(game, party, each)),
    say: out && hasSay(game, party, seat),
  };
}

export const invitationsOf = (game: Campaign, seat: SeatId): Invitation[] =>
  Object.values(game.parties)
    .filter(({ invited }) => invited.includes(seat))
    .map((party) => {
      const { id, founder, plan, members } = party;
      return { id, founder, plan, members, towards: towardsOf(game, party), fault: whyNotJoin(game, party, seat) };
    });

/** Whether a seat is on its way to a call, or has been asked to be, and so may read a notice that is somebody else's. */
export function isBoundFor({ parties, trainers }: Campaign, seat: SeatId, call: string): boolean {
  const goal = trainers[seat]?.expedition?.goal;
  if (goal?.kind === 'call' && goal.call === call) return true;
  return Object.values(parties).some(
    ({ plan, members, invited }) =>
      plan.type === 'answerCall' && plan.call === call && [...members, ...invited].includes(seat),
  );
}
