// A move as it is written in a pack.
import { type LegamonMove, STATUSES, TAGS, TYPES, type Workings } from '../almanac.ts';
import { does } from '../effects.ts';
import { LIMITS } from '../limits.ts';
import { moveFlaws, type PlainMove, usualWorkings } from '../workings.ts';
import { effectForm } from './effect-form.ts';
import { HIDDEN, keys, listOf, oneOf, setOf, whole, words } from './fields.ts';

export const moveForm = keys({
  name: words(LIMITS.name),
  about: words(LIMITS.about).default('It has to be seen.'),
  type: oneOf(TYPES),
  kind: oneOf(['physical', 'special', 'weather', 'status']).optional(),
  status: oneOf(STATUSES).optional(),
  power: whole(-LIMITS.power, LIMITS.power).optional(),
  effects: listOf(effectForm, 0, LIMITS.moveEffects).optional(),
  tags: setOf(oneOf(TAGS), 0, LIMITS.tags).default(() => []),
  ...HIDDEN,
}).transform(
  ({ status, kind = status ? 'status' : 'physical', power, effects, hidden: _, ...move }, context): LegamonMove => {
    const refuse = (path: PropertyKey[], message: string) => context.addIssue({ code: 'custom', path, message });
    if (status && kind !== 'status')
      refuse(['kind'], `a ${kind} move cannot inflict a status this way: give it the effect {inflict: ${status}}`);

    const { name } = move;
    const plain: PlainMove | null = kind === 'status' ? (status ? { name, kind, status } : null) : { name, kind };
    const implied = status ? [does.inflict(status)] : kind === 'weather' ? [does.weather] : [];
    const workings: Workings =
      plain && power === undefined && effects === undefined
        ? usualWorkings(plain)
        : { kind: kind === 'weather' ? 'status' : kind, power: power ?? 0, effects: [...(effects ?? []), ...implied] };
    for (const { path, cause } of moveFlaws(workings)) refuse([...path], cause);
    return { ...move, ...workings };
  },
);
