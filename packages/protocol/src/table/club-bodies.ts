// The bodies of the routes of clubs and keepsakes.
import { COUNTERS } from '@monster-trainer/engine/core';
import * as z from 'zod';
import { CLUB_LIMITS } from './club.ts';
import { hex, limited, personName, ruleset } from './requests.ts';

export const clubId = hex(12);
const memberId = hex(12);
const clubName = limited(CLUB_LIMITS.name);
const me = z.object({ name: personName, counter: z.enum(COUNTERS).optional() });

export const newClubBody = z.object({ name: clubName, me });
/** Any text may be offered as the key, since a link can be cut short. */
export const doorBody = z.object({ key: z.string().optional() });
export const joinClubBody = doorBody.extend({ me });
export const bringBody = z.object({ club: clubId });

export const clubChangeBody = z.discriminatedUnion('type', [
  z.object({ type: z.literal('restyle'), me }),
  z.object({ type: z.literal('leave') }),
  z.object({ type: z.literal('rename'), name: clubName }),
  z.object({ type: z.literal('newLink') }),
  z.object({ type: z.literal('remove'), member: memberId }),
  z.object({ type: z.literal('readmit'), member: memberId }),
  z.object({ type: z.literal('handOn'), member: memberId }),
  z.object({ type: z.literal('dropTable'), table: hex(12) }),
  z.object({ type: z.literal('close') }),
]);

export type ClubChange = z.output<typeof clubChangeBody>;
export type MemberStyle = z.output<typeof me>;

export const pastGamesBody = z.object({
  /** Only games with a lower number. */
  before: z.int32().min(1).optional(),
  /** Only games that a person won. */
  champions: z.boolean().default(false),
});

export const keptTeamsBody = z.object({ skip: z.int32().min(0).default(0) });
export const favouriteBody = z.object({ ruleset, build: z.unknown() });
