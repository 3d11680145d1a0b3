// The processes that a run starts, and its scratch folders. All are bundled as the installed server is, so that none
// pays for compiling TypeScript.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { bundle } from '../../server/src/bundle.ts';
import { type Child, startChild } from './child.ts';

const ROOT = fileURLToPath(new URL('../', import.meta.url));
const OWN_PROGRAMS = {
  ours: 'programs/ours.ts',
  boardgameio: 'programs/boardgameio.ts',
  colyseus: 'programs/colyseus.ts',
  spectators: 'programs/spectators.ts',
};

export class Programs {
  /** Inside node_modules, where the bundles can find what is left out of them. */
  readonly #bundles = mkdtempSync(join(ROOT, 'node_modules', '.bench-'));
  readonly #scratch = mkdtempSync(join(tmpdir(), 'monster-trainer-bench-'));
  #started = 0;

  /** With `profiles`, each process leaves a CPU profile in that folder. */
  constructor(private readonly profiles?: string) {}

  /** Bundles the harness's programs and `others`, which are given by name with their paths from this folder. */
  async bundle(others: Record<string, string>): Promise<void> {
    const entries = Object.entries({ ...OWN_PROGRAMS, ...others }).map(([name, path]) => [
      name,
      join(ROOT, 'src', path),
    ]);
    await bundle(Object.fromEntries(entries), this.#bundles);
    writeFileSync(join(this.#bundles, 'package.json'), JSON.stringify({ type: 'module' }));
  }

  start<Ready>(program: string, input: object): Promise<Child<Ready>> {
    const name = `--cpu-prof-name=${++this.#started}-${program}.cpuprofile`;
    const flags = this.profiles ? ['--cpu-prof', `--cpu-prof-dir=${this.profiles}`, name] : [];
    return startChild<Ready>(join(this.#bundles, `${program}.js`), input, flags);
  }

  newFolder(): string {
    return mkdtempSync(join(this.#scratch, 'data-'));
  }

  removeFolders(): void {
    for (const folder of [this.#bundles, this.#scratch]) rmSync(folder, { recursive: true, force: true });
  }
}
