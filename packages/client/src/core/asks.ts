import type { AskAnswer, AskBody } from '@monster-trainer/protocol/table';
import { call, gamePath } from './api.ts';

/** Asks a locked table for a place. Once it agrees, the asker can join. At any other, join and send `askFor`. */
export const askLockedTable = (base: string, code: string, body: AskBody) =>
  call<AskAnswer>(base, `${gamePath(code)}/ask`, body);
