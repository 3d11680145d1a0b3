// Asking a worker, so that no long task freezes the page.
import { wrap } from 'comlink';
import { scriptWasLost } from './upgrade.ts';

/** Ends the worker and rejects, if its script cannot be fetched or it throws. */
export const failureOf = (worker: Worker): Promise<never> =>
  new Promise((_, reject) => {
    worker.onerror = () => {
      worker.terminate();
      void scriptWasLost();
      reject(new Error('The worker could not be started'));
    };
  });

/** The worker is fetched at the first question. If it cannot be, the question fails and the next one tries again. */
export function inThread<Api extends Record<string, (...given: never[]) => Promise<unknown>>>(start: () => Worker) {
  let thread: { api: Api; lost: Promise<never> } | null = null;
  const begin = () => {
    const worker = start();
    const lost = failureOf(worker).finally(() => {
      thread = null;
    });
    return { api: wrap(worker) as unknown as Api, lost };
  };
  return <Answer>(question: (api: Api) => Promise<Answer>): Promise<Answer> => {
    thread ??= begin();
    return Promise.race([question(thread.api), thread.lost]);
  };
}
