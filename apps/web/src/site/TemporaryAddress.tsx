import type { ComponentChildren } from 'preact';
import { useSiteAddress } from '../table/links.ts';

/** Says, where it matters, that the site is behind a tunnel whose address will change. `children` say what follows. */
export function TemporaryAddress({ children }: { children: ComponentChildren }) {
  if (!useSiteAddress().temporary) return null;
  return (
    <p class="warning">
      <b>This address is temporary:</b> it changes when the server restarts. {children}
    </p>
  );
}
