import type { Thinker } from '../src/bots/thinker.ts';
import type { GameRegistry } from '../src/registry.ts';

/** Bots think on the test's own thread, which is quicker to start, obeys fake timers and knows the test's bots. */
export const thinkInPlace = (registry: GameRegistry): Thinker => ({
  admit: () => async (pose) => {
    const question = pose();
    return (question && registry.get(question.ruleset)?.bots[question.role].decide(question.view, Math.random)) ?? null;
  },
  stop: async () => {},
});
