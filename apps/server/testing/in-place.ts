import { seededRandom } from '@monster-trainer/engine/core';
import type { BotRunner } from '../src/bots/runner.ts';
import type { GameRegistry } from '../src/registry.ts';

/** Bots think on the test's own thread, which is quicker to start, obeys fake timers and knows the test's bots. */
export const runBotsInPlace = (registry: GameRegistry, random = seededRandom(1)): BotRunner => ({
  admit: () => async (makeRequest) => {
    const botRequest = makeRequest();
    return (
      (botRequest && registry.get(botRequest.ruleset)?.bots[botRequest.role].decide(botRequest.view, random)) ?? null
    );
  },
  stop: async () => {},
});
