import { useLayoutEffect, useRef } from 'preact/hooks';

/**
 * Reports the parts on which a description has changed its mind, with undefined for any that it no longer names. So
 * typing on leaves alone what was picked since, and opening an editor changes nothing. Nor does a description that
 * arrives together with another `edited`, as a favourite's does.
 */
export function useProposal<Parts extends object>(
  description: string,
  edited: string | number,
  read: (text: string) => Parts,
  locked: (keyof Parts)[],
  onChange: (changes: Parts) => void,
): void {
  const last = useRef<Parts>(undefined);
  const lastEdited = useRef(edited);
  const replaced = lastEdited.current !== edited;
  lastEdited.current = edited;
  useLayoutEffect(() => {
    const [before, proposed] = [last.current, read(description)];
    last.current = proposed;
    if (!before || replaced) return;
    const changed = (Object.keys({ ...before, ...proposed }) as (keyof Parts)[]).filter(
      (part) => before[part] !== proposed[part] && !locked.includes(part),
    );
    if (changed.length > 0) onChange(Object.fromEntries(changed.map((part) => [part, proposed[part]])) as Parts);
  }, [description]);
}
