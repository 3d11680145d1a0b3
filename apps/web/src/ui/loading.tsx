// Things that arrive later: answers from the server, and screens whose code is fetched when first needed.
import type { ComponentType } from 'preact';
import { useEffect, useState } from 'preact/hooks';

export interface Loading<T> {
  value?: T;
  error?: Error;
}

/** Loads again whenever `inputs` change, keeping the last value meanwhile. */
export function useLoaded<T>(load: () => Promise<T>, inputs: unknown[]): Loading<T> {
  const [state, setState] = useState<Loading<T>>({});
  useEffect(() => {
    let current = true;
    load().then(
      (value) => current && setState({ value }),
      (error: Error) => current && setState(({ value }) => ({ value, error })),
    );
    return () => {
      current = false;
    };
  }, inputs);
  return state;
}

/** Shows a component once its code has been fetched. `load` is called once, so give each one a `key` of its own. */
export function Lazy<Props extends object>({ load, props }: { load(): Promise<ComponentType<Props>>; props: Props }) {
  const { value, error } = useLoaded(async () => ({ Loaded: await load() }), []);
  if (value) return <value.Loaded {...props} />;
  return error ? (
    <p class="paper notice" role="alert">
      Part of the page could not be fetched.{' '}
      <a href={location.href} target="_self">
        Reload
      </a>{' '}
      to try again.
    </p>
  ) : null;
}

export const lazily =
  <Props extends object>(load: () => Promise<ComponentType<Props>>): ComponentType<Props> =>
  (props) => <Lazy load={load} props={props} />;
