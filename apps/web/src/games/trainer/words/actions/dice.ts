// Dice in the log. The spaces do not break, so that a score is never split between two lines.
import { successes } from '@monster-trainer/engine/core';
import type { Contest, Roll } from '@monster-trainer/engine/trainer';

export const rolled = ({ faces }: Roll): string => `${successes(faces)}\u00a0of\u00a0${faces.length}d`;

export const score = ({ own, against }: Contest): string =>
  `${successes(own.faces)}\u00a0to\u00a0${successes(against.faces)}`;

/** For a sentence whose subject is the side that was acted against. A score begins with its subject's successes. */
export const scoreAgainst = ({ own, against }: Contest): string => score({ own: against, against: own });
