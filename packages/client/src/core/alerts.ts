import type { AlertsChange, AlertsStatus } from '@monster-trainer/protocol/table';
import { call, gamePath } from './api.ts';

/** Changes a player's alerts for one game. With no change in it, it only asks how they stand. */
export const changeAlerts = (base: string, code: string, change: AlertsChange) =>
  call<AlertsStatus>(base, `${gamePath(code)}/alerts`, change);
