import { availableParallelism } from 'node:os';
import { configDefaults, defineConfig } from 'vitest/config';

const PURE = [
  'packages/{engine,bots,protocol}/src/**/*.test.ts',
  'apps/server/src/table/!(live).test.ts',
  'apps/web/src/**/!(playback|follow|legamon).test.ts',
];
const CLUSTER = 'apps/server/src/**/*.cluster.test.ts';

/** Vitest would give up on a condition after a second, which a busy machine can take over anything. */
const PATIENT = { poll: { timeout: 30_000 } };

export default defineConfig({
  test: {
    // Many tests wait on a timer or on another process, and the extra worker uses that time.
    maxWorkers: availableParallelism() + 1,
    projects: [
      {
        test: {
          name: 'pure',
          include: PURE,
          // These change no module's state, so they can share what has been imported, which is most of their time.
          isolate: false,
          testTimeout: 60_000,
        },
      },
      {
        test: {
          name: 'unit',
          // Isolated: a large frame from colyseus.js swaps msgpackr's one buffer for a kind that the server cannot pack into.
          include: ['{packages,apps}/*/src/**/*.test.ts', 'checks/*.test.ts'],
          exclude: [...configDefaults.exclude, CLUSTER, ...PURE],
          expect: PATIENT,
          testTimeout: 60_000,
        },
      },
      {
        test: {
          name: 'cluster',
          include: [CLUSTER],
          globalSetup: 'apps/server/testing/cluster/setup.ts',
          testTimeout: 90_000,
          hookTimeout: 60_000,
        },
      },
      {
        test: {
          name: 'browser',
          include: ['e2e/*.test.ts'],
          globalSetup: 'e2e/support/setup.ts',
          // Each file has its own server and browser, so all that they share is Playwright, which is slow to load.
          isolate: false,
          expect: PATIENT,
          testTimeout: 300_000,
          hookTimeout: 60_000,
        },
      },
      {
        test: {
          name: 'install',
          include: ['e2e/install/*.test.ts'],
          testTimeout: 900_000,
          hookTimeout: 120_000,
        },
      },
    ],
  },
});
