// The processes that a run starts, and its scratch folders. All are bundled as the installed server is, so that none
// pays for compiling TypeScript.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { bundle } from '../../server/src/bundle.ts';
import { type Child, startChild } from './child.ts';

const ROOT = fileURLToPath(new URL('../', import.meta.url));
const PROGRAMS = ['ours', 'boardgameio', 'colyseus', 'spectators', 'reducers'] as const;

export class Programs {
  /** Inside node_modules, where the bundles can find what is left out of them. */
  readonly #bundles = mkdtempSync(join(ROOT, 'node_modules', '.bench-'));
  readonly #scratch = mkdtempSync(join(tmpdir(), 'monster-trainer-bench-'));
  #started = 0;

  /** With `profiles`, each process leaves a CPU profile in that folder. */
  constructor(private readonly profiles?: string) {}

  async bundle(): Promise<void> {
    const entries = PROGRAMS.map((name) => [name, join(ROOT, `src/programs/${name}.ts`)]);
    await bundle(Object.fromEntries(entries), this.#bundles);
    writeFileSync(join(this.#bundles, 'package.json'), JSON.stringify({ type: 'module' }));
  }

  start<Ready>(program: (typeof PROGRAMS)[number], input: object): Promise<Child<Ready>> {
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
