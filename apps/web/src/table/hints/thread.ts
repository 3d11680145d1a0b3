// Asking a worker, so that no thought freezes the page.
import { wrap } from 'comlink';
import { scriptWasLost } from '../../browser/upgrade.ts';

/** The worker is fetched at the first question. If it cannot be, the question fails and the next one tries again. */
export function inThread<Skills extends Record<string, (...given: never[]) => Promise<unknown>>>(start: () => Worker) {
  let thread: { skills: Skills; lost: Promise<never> } | null = null;
  const begin = () => {
    const worker = start();
    const lost = new Promise<never>((_, reject) => {
      worker.onerror = () => {
        thread = null;
        worker.terminate();
        scriptWasLost();
        reject(new Error('The worker could not be started'));
      };
    });
    return { skills: wrap(worker) as unknown as Skills, lost };
  };
  return <Answer>(question: (skills: Skills) => Promise<Answer>): Promise<Answer> => {
    thread ??= begin();
    return Promise.race([question(thread.skills), thread.lost]);
  };
}
