// Before the cluster tests: the programs must be there, and the server is bundled once for all of them.
import type { TestProject } from 'vitest/node';
import { bundleServer } from '../child.ts';
import { type Name, PROGRAMS, pathOf } from './finding.ts';

declare module 'vitest' {
  interface ProvidedContext {
    server: string;
  }
}

export async function setup(project: TestProject): Promise<() => void> {
  for (const name of Object.keys(PROGRAMS)) pathOf(name as Name);
  const { file, remove } = await bundleServer();
  project.provide('server', file);
  return remove;
}
