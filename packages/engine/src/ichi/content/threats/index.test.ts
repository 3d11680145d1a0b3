import { expect, test } from 'vitest';
import { TYPES } from '../almanac.ts';
import { blanksIn, wins } from '../encounters/stakes.fixture.ts';
import { EDGES } from '../scene.ts';
import { THREATS } from './index.ts';

test('there are a dozen threats or more, and every type has a part in two', () => {
  expect(THREATS.length).toBeGreaterThanOrEqual(12);
  expect(TYPES.filter((type) => THREATS.filter(({ types }) => types.includes(type)).length < 2)).toEqual([]);
});

test('each of a threat’s two stages has one check that wears it down, and another that soothes it', () => {
  for (const { title, stages } of THREATS) {
    const edges = stages.map(({ approaches }) =>
      approaches.filter(({ check }) => check).map((approach) => EDGES.filter((edge) => wins(approach, edge))),
    );
    expect(edges, title).toEqual(Array(2).fill([['wear'], ['soothe']]));
  }
});

test('a notice names the beast and the settlement, and no title or label has a blank', () => {
  for (const threat of THREATS) {
    const { title, text, stages, showdown } = threat;
    expect([blanksIn(text), blanksIn(threat)], title).toEqual(Array(2).fill(['{beast}', '{place}']));
    const headings = stages.map((stage) => [stage.title, stage.approaches.map(({ label }) => label)]);
    expect(blanksIn([title, showdown.title, headings]), title).toEqual([]);
  }
});

test('no article is chosen before the species is known', () => {
  expect(JSON.stringify(THREATS)).not.toMatch(/\ban? \{beast\}/i);
});
