// What the rest of the page knows of the threads, whose own code is fetched only by a game that has them.
import { signal } from '@preact/signals';
import type { Writing } from './writing.ts';

/** The threads of the table that is open. */
export const currentWriting = signal<Writing | null>(null);
