import type { Club, Member, PastGame, PastPlayer } from '@monster-trainer/protocol/table';

/** A member is shown as they are today, and anybody else as they were at the table. */
export const shownAs = ({ members }: Club, player: PastPlayer): Omit<Member, 'id'> =>
  members.find(({ id }) => id === player.member) ?? player;

export const championsOf = ({ players }: PastGame): PastPlayer[] => players.filter(({ won, bot }) => won && !bot);
