// Reloading a page that has outlived its scripts. An upgrade takes away the old ones, and a browser never asks twice
// for a module that it failed to fetch.
import type { Connection } from '@monster-trainer/client/core';
import type { Shapes } from '@monster-trainer/engine/core';
import { toast } from '../ui/toasts.tsx';

const RETRY_MS = 2000;
const TYPING_CHECK_MS = 500;
const UPGRADE_CHECK_MS = 10_000;
const PATIENCE_MS = 15_000;
const TEXT_FIELD = 'textarea, input[type="text"]';

/** The name of a build's first script has a hash in it, which changes with any of the others. */
const buildOf = (page: Document) => page.querySelector('script[type="module"]')?.getAttribute('src');

const typedIn = new Set<HTMLInputElement>();
let reloading = false;
let recovering = false;

const sleep = (ms: number) => new Promise((resolve) => setTimeout(resolve, ms));

/** The build that a reload would bring, unless the server cannot be reached. */
async function servedBuild(): Promise<string | null | undefined> {
  try {
    const response = await fetch(location.href, { cache: 'no-cache', signal: AbortSignal.timeout(PATIENCE_MS) });
    return response.ok ? buildOf(new DOMParser().parseFromString(await response.text(), 'text/html')) : null;
  } catch {
    return null;
  }
}

/** Not every field keeps a draft, and none is restored with its focus and caret. */
function isTyping(): boolean {
  for (const field of typedIn) if (!field.isConnected || !field.value) typedIn.delete(field);
  return typedIn.size > 0;
}

async function reloadWhenIdle(): Promise<void> {
  if (reloading) return;
  reloading = true;
  if (isTyping()) toast('This page needs to reload, and will once you have finished what you are typing.');
  // A reload while the server is away would leave the browser's own error page.
  while (isTyping() || !(await servedBuild()) || isTyping()) {
    while (isTyping()) await sleep(TYPING_CHECK_MS);
    // This also lets a message that has just left its field reach the server.
    await sleep(RETRY_MS);
  }
  location.reload();
}

function leaveOldBuild(served: string): void {
  // A window's name outlives a reload, even with storage blocked. No step is taken twice, so neither a stale cache nor
  // two servers on different builds can keep the page reloading.
  const step = `(${buildOf(document)} to ${served})`;
  if (window.name.includes(step)) return;
  window.name += step;
  void reloadWhenIdle();
}

async function reloadIfUpgraded(): Promise<void> {
  const served = await servedBuild();
  if (served && served !== buildOf(document)) leaveOldBuild(served);
}

/**
 * An upgrade drops every socket, so the page looks for one on rejoining, and while it cannot: the new server may not
 * speak to it. Returns what stops the looking.
 */
export function followUpgrades<G extends Shapes>(connection: Connection<G>): () => void {
  let dropped = false;
  const stopListening = connection.on('status', ({ is }) => {
    if (dropped && is !== 'reconnecting') void reloadIfUpgraded();
    dropped = is === 'reconnecting';
  });
  const timer = setInterval(() => dropped && reloadIfUpgraded(), UPGRADE_CHECK_MS);
  return () => {
    stopListening();
    clearInterval(timer);
  };
}

/** Reloads if an upgrade or an outage explains the loss. Otherwise a reload would only lose the script again. */
export async function scriptWasLost(): Promise<void> {
  if (recovering) return;
  recovering = true;
  const served = await servedBuild();
  recovering = false;
  if (!served) void reloadWhenIdle();
  else if (served !== buildOf(document)) leaveOldBuild(served);
}

export function recoverFromLostScripts(): void {
  // Vite raises this for every dynamic import that fails, those inside libraries included.
  addEventListener('vite:preloadError', scriptWasLost);
  addEventListener('input', ({ target }) => {
    if (target instanceof Element && target.matches(TEXT_FIELD)) typedIn.add(target as HTMLInputElement);
  });
}
