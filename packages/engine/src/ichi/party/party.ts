// A party: up to four trainers on one expedition. Each keeps a copy of it, and `contextOf` makes the copies one.
import type { SeatId } from '../../core/ruleset.ts';
import type { Campaign, Trainer } from '../campaign.ts';
import type { SetOutCommand } from '../expedition/commands.ts';
import type { StuckCause } from '../expedition/expedition.ts';

export const PARTY_SIZE = 4;

/** What may be done with a member's legamon and goods while others lead. The first of each is the default. */
export const TERM_CHOICES = {
  /** A `wary` member's legamon never faint, and the member is never injured. */
  fights: ['wary', 'never', 'bold'],
  /** What to do with a calm legamon. Only `catch` throws blocks. */
  wild: ['fight', 'pass', 'catch'],
  /** Kebble and matches. A Tent, a Rope or a Flashlight is never used up, and always shared. */
  food: ['share', 'keep'],
  joins: ['ask', 'always'],
} as const;

export type Terms = { -readonly [Term in keyof typeof TERM_CHOICES]: (typeof TERM_CHOICES)[Term][number] };

export const USUAL_TERMS: Terms = { fights: 'wary', wild: 'fight', food: 'share', joins: 'ask' };

export const termsOf = ({ terms }: Pick<Trainer, 'terms'>): Terms => terms ?? USUAL_TERMS;

/** `asked`: the party waits a little for them. `around`: it does not, but they may lead. `following`: they never do. */
export const PARTS = ['asked', 'around', 'following'] as const;
export type Part = (typeof PARTS)[number];

export interface Party {
  id: string;
  /** Whose plan it is. */
  founder: SeatId;
  plan: SetOutCommand;
  /** It has set out. Until then it is gathering. */
  out: boolean;
  /** In the order in which they joined. */
  members: SeatId[];
  parts: Record<SeatId, Part>;
  invited: SeatId[];
  /** Who last chose for it. */
  lead: SeatId | null;
  /** The members who have fallen, and would be stuck without the rest. */
  carried: Record<SeatId, StuckCause>;
  /** When it stops waiting for those whom it has asked. */
  due: number | null;
}

/** What is kept of every party that had two members: `seats` is all who ever were. */
export interface Roster {
  month: number;
  towards: string;
  seats: SeatId[];
}

type Parties = Pick<Campaign, 'parties' | 'trainers'>;

export function partyOf({ parties, trainers }: Parties, seat: SeatId): Party | null {
  const id = trainers[seat]?.party;
  return id === undefined ? null : (parties[id] ?? null);
}

/** The party that a seat is on the trail with. */
export function partyOut(game: Parties, seat: SeatId): Party | null {
  const party = partyOf(game, seat);
  return party?.out ? party : null;
}

export const afoot = ({ members, carried }: Party): SeatId[] => members.filter((seat) => !(seat in carried));

/** Who may choose for the party. Once time is up, a bot chooses in the lead's name, and so risks nothing of the others'. */
export function decidersOf(party: Party, closing: boolean): SeatId[] {
  const standing = afoot(party);
  if (closing) return standing.filter((seat) => seat === party.lead);
  const willing = standing.filter((seat) => party.parts[seat] !== 'following');
  return willing.length > 0 ? willing : standing.slice(0, 1);
}

/** Those whom the party does not go on without. The rest are played by their terms. */
export const presentIn = (party: Party, closing: boolean): SeatId[] =>
  decidersOf(party, closing).filter((seat) => seat === party.lead || party.parts[seat] === 'asked');

/** Anybody who is alone is present. */
export function isPresent(game: Parties & Pick<Campaign, 'closing'>, seat: SeatId): boolean {
  const party = partyOut(game, seat);
  return !party || presentIn(party, game.closing).includes(seat);
}

/** Whether the trail, outside battle, has a question for this member. */
export function hasSay(game: Parties & Pick<Campaign, 'closing'>, party: Party, seat: SeatId): boolean {
  const expedition = game.trainers[seat]?.expedition;
  if (!expedition || !decidersOf(party, game.closing).includes(seat)) return false;
  const { herd, votes } = expedition.hidden;
  return herd ? seat in herd : expedition.leg.at !== 'battle' && !votes?.[seat];
}

/** A plan as text, so that a choice can list the plans that an invitation may name. */
export const planKey = ({ type, ...fields }: SetOutCommand): string =>
  JSON.stringify([type, Object.entries(fields).sort()]);
