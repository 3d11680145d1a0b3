import { useState } from 'preact/hooks';

/**
 * A control for a value that is kept elsewhere, often on the server. It shows what was asked for while `change` is
 * unsettled, and then `value` again. The browser changes an input by itself, so without the redraw that this causes,
 * a refused change would stay on show.
 */
export function useMirror<T>(value: T, change: (wanted: T) => unknown) {
  const [asked, setAsked] = useState<{ wanted: T } | null>(null);
  const ask = async (wanted: T) => {
    const request = { wanted };
    setAsked(request);
    try {
      await change(wanted);
    } finally {
      setAsked((latest) => (latest === request ? null : latest));
    }
  };
  return { shown: asked ? asked.wanted : value, busy: asked !== null, ask };
}
