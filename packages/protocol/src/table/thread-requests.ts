// The requests that read and write threads.
import { FIELDS } from '@monster-trainer/engine/core';
import * as z from 'zod';

const thread = z.string().regex(/^[\w:-]{1,80}$/);
const number = z.int32().min(1);
const text = FIELDS.prose();

export const THREAD_REQUESTS = [
  z.object({ type: z.literal('threads'), before: z.int().min(0).optional() }),
  z.object({ type: z.literal('posts'), thread, before: number.optional() }),
  z.object({ type: z.literal('markRead'), thread, number }),
  z.object({
    type: z.literal('post'),
    thread,
    text: text.refine((words) => words !== '', 'Nothing to say'),
    inCharacter: z.boolean().optional(),
  }),
  z.object({ type: z.literal('revise'), thread, number, text }),
] as const;

export type ThreadRequest = z.output<(typeof THREAD_REQUESTS)[number]>;
