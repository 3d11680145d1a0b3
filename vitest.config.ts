import { configDefaults, defineConfig } from 'vitest/config';

const CLUSTER = 'apps/server/src/**/*.cluster.test.ts';

export default defineConfig({
  test: {
    maxWorkers: '100%',
    projects: [
      {
        test: {
          name: 'unit',
          include: ['{packages,apps}/*/src/**/*.test.ts', 'checks/*.test.ts'],
          exclude: [...configDefaults.exclude, CLUSTER],
          testTimeout: 60_000,
        },
      },
      {
        test: {
          name: 'cluster',
          include: [CLUSTER],
          globalSetup: 'apps/server/src/testing/cluster/setup.ts',
          testTimeout: 90_000,
          hookTimeout: 60_000,
        },
      },
      {
        test: {
          name: 'browser',
          include: ['e2e/*.test.ts'],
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
