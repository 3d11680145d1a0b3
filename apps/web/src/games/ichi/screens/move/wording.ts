import type { Check } from '@monster-trainer/engine/ichi';
import type { ComponentChild } from 'preact';

/** A command as a player weighs it. */
export interface Wording {
  label: string;
  picture?: ComponentChild;
  notes?: string[];
  /** The check that it turns on, shown with each bonus and the exact chance. */
  check?: Check | null;
  /** Any other chance. It is shown in place of the check's. */
  chance?: { is: number; of: string };
  gains?: string[];
  risks?: string[];
}
