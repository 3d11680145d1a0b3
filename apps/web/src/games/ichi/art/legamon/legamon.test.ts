import { SPECIES } from '@monster-trainer/engine/ichi/species';
import { expect, test, vi } from 'vitest';
import { rigOf } from '../../../../art/creature/index.ts';
import { legamonSvg } from './index.ts';

vi.mock('../../../../art/creature/index.ts', { spy: true });

const [firstId, { evolvesTo: id }] = Object.entries(SPECIES).find(([, one]) => one.stage === 1 && one.evolvesTo);

test('a new copy of the almanac draws nothing again', () => {
  const picture = legamonSvg({ species: SPECIES }, id, { mood: 'fainted' });
  expect(legamonSvg({ species: structuredClone(SPECIES) }, id, { mood: 'fainted' })).toBe(picture);
  expect(rigOf).toHaveBeenCalledOnce();
});

test('a species is drawn afresh for another pose, or from a pack that changes it or its line', () => {
  const changed = (key, change) => ({ species: { ...SPECIES, [key]: { ...SPECIES[key], ...change } } });
  const pictures = [
    legamonSvg({ species: SPECIES }, id),
    legamonSvg({ species: SPECIES }, id, { mood: 'fainted' }),
    legamonSvg({ species: SPECIES }, id, { bracelet: true }),
    legamonSvg(changed(id, { body: SPECIES[id].body === 'ox' ? 'frog' : 'ox' }), id),
    legamonSvg(changed(firstId, { look: SPECIES[firstId].look + 1 }), id),
  ];
  expect(new Set(pictures).size).toBe(pictures.length);
});
