import { LOOK_PARTS, type LookParts } from '@monster-trainer/engine/core';
import { type Fields, optional, record, word } from './mirror.ts';

const fields = Object.fromEntries(Object.keys(LOOK_PARTS).map((part) => [part, optional(word())]));

/** The parts that somebody chose for a creature, if they chose any. */
export const chosenLookParts = optional(record<LookParts>('LookParts', fields as Fields<LookParts>));
