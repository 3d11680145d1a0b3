// The benchmark's `page` scenario, at a size too small to say anything of speed.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { SCENARIOS } from '../apps/bench/src/games.ts';
import { Programs } from '../apps/bench/src/programs.ts';
import { markdownOf, withSection } from '../apps/bench/src/report.ts';

const TINY = { repeats: 1, slowdown: 1, seconds: 0, everyView: false, delayed: 1, longGames: 1, turns: [0, 0] };

test('the benchmark joins and plays both games over a slow line, and finds every figure', async ({
  onTestFinished,
}) => {
  const programs = new Programs();
  onTestFinished(() => programs.removeFolders());
  await programs.bundle({});
  const findings = await SCENARIOS.page({ programs, sizes: { page: TINY } });
  const markdown = markdownOf(findings);
  expect(markdown).not.toMatch(/NaN|∞|undefined/);
  expect(findings.verdicts).toHaveLength(13);
  // The handshake, the page and its script each take a round trip.
  expect(findings.verdicts[0].value).toBeGreaterThan(450);
  const docs = readFileSync(new URL('../docs/performance.md', import.meta.url), 'utf8');
  expect(withSection(docs, 'page', markdown)).toContain(markdown);
});
