import type { Catalogue } from '../catalogue.ts';
import type { Thinker } from '../thinking/thinker.ts';

/** Bots think on the test's own thread, which is quicker to start, obeys fake timers and knows the test's bots. */
export const thinkInPlace = (catalogue: Catalogue): Thinker => ({
  admit: () => async (pose) => {
    const question = pose();
    return (
      (question && catalogue.get(question.ruleset)?.minds[question.mind].decide(question.view, Math.random)) ?? null
    );
  },
  stop: async () => {},
});
