// Starting Chromium, for the browser tests and the benchmark.
import { chromium } from 'playwright-core';
import { findProgram } from './programs.ts';

const QUIET = [
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--disable-quic',
  '--no-first-run',
];

/** A page costs far less drawn in software than on an emulated graphics card. */
const NO_GPU = '--disable-gpu';

/** The shell has no window to keep up, so the same tests cost it much less. */
const PROGRAMS = ['chromium-headless-shell', 'chromium'];

export function launch(args: string[] = []) {
  const executablePath = findProgram('Chromium', PROGRAMS);
  return chromium.launch({ executablePath, args: [...QUIET, NO_GPU, ...args] });
}
