import type { AlertsChange, AlertsStatus, GroupChatChange, GroupChatStatus } from '@monster-trainer/protocol/table';
import { call, gamePath } from './api.ts';

/** Changes a player's alerts for one game. With no change in it, it only asks how they stand. */
export const changeAlerts = (base: string, code: string, change: AlertsChange) =>
  call<AlertsStatus>(base, `${gamePath(code)}/alerts`, change);

/** The same for every game of a browser's profile. */
export const changeProfileAlerts = (base: string, change: Omit<AlertsChange, 'token'>) =>
  call<AlertsStatus>(base, 'profile/alerts', change);

/** Changes the chat that a table or a club posts to, or one's own mentions there. With no change in it, it only asks. */
export const changeGroupChat = (base: string, of: { code: string } | { club: string }, change: GroupChatChange) =>
  call<GroupChatStatus>(
    base,
    `${'code' in of ? gamePath(of.code) : `clubs/${encodeURIComponent(of.club)}`}/group-chat`,
    change,
  );
