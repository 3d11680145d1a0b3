import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

function reachedFrom(entry: string): string[] {
  const files = new Set([new URL(entry, import.meta.url).href]);
  for (const file of files) {
    for (const [, path] of readFileSync(new URL(file), 'utf8').matchAll(/from '(\.[^']+)'/g)) {
      files.add(new URL(path, file).href);
    }
  }
  return [...files];
}

test("the lore is reached from the host's entry point, and never from the browser's", () => {
  const reachesLore = (entry) => reachedFrom(entry).some((file) => file.endsWith('/content/base.ts'));
  expect([reachesLore('./host.ts'), reachesLore('./index.ts')]).toEqual([true, false]);
});
