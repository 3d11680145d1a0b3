import { ApiError } from '@monster-trainer/client/core';
import type { MemberStyle } from '@monster-trainer/protocol/table';
import { myCounter } from '../../table/credentials.ts';
import { syncProfile } from '../profile/profile.ts';

const NO_COOKIES = 'A club needs this browser to keep a cookie. Allow cookies for this site, and try again.';

/** Gives this browser a profile if it has none, and says how it asks to be shown in a club. */
export async function asMember(name: string): Promise<MemberStyle> {
  if (!(await syncProfile({ wanted: true }))) throw new ApiError({ error: { code: 'signedOut', message: NO_COOKIES } });
  return { name, counter: myCounter.peek() ?? undefined };
}
