// A move as it is written in a pack.
import { type LegamonMove, STATUSES, TAGS, TYPES } from '../almanac.ts';
import { LIMITS } from '../limits.ts';
import { keys, oneOf, setOf, words } from './fields.ts';

export const moveForm = keys({
  name: words(LIMITS.name),
  about: words(LIMITS.about).default('It has to be seen.'),
  type: oneOf(TYPES),
  kind: oneOf(['physical', 'special', 'weather', 'status']).optional(),
  status: oneOf(STATUSES).optional(),
  tags: setOf(oneOf(TAGS), 0, LIMITS.tags).default(() => []),
}).transform(({ kind, status, ...move }, context): LegamonMove => {
  const refuse = (message: string) => context.addIssue({ code: 'custom', path: ['kind'], message });
  if (status && kind && kind !== 'status') refuse(`a ${kind} move cannot inflict a status`);
  if (!status && kind === 'status') refuse(`a status move needs a status: ${STATUSES.join(', ')}`);
  if (status) return { ...move, kind: 'status', status };
  return { ...move, kind: kind === 'special' || kind === 'weather' ? kind : 'physical' };
});
