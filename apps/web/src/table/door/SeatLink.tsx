// The link that holds a seat in a browser with no profile, and the warning for one that can store nothing at all.
import { useState } from 'preact/hooks';
import { Button } from '../../ui/Button.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { ShareLink } from '../../ui/ShareLink.tsx';
import { unstoredCredentials } from '../credentials.ts';
import { useTableUrl } from '../links.ts';

export const SeatLink = ({ code, token }: { code: string; token: string }) => (
  <div class="stack">
    <ShareLink label="Seat link" url={`${useTableUrl(code)}#seat=${token}`} />
    <p class="warning">Keep this private: whoever opens it plays as you.</p>
  </div>
);

/** It is shown again after each refresh, in case the link was not saved. */
export function StorageWarning({ code }: { code: string }) {
  const [dismissed, setDismissed] = useState(false);
  const { token, person, seated, created } = unstoredCredentials.value[code] ?? {};
  if (dismissed || !token || !person || !(seated || created)) return null;
  return (
    <Dialog title="This browser cannot remember you" onClose={() => setDismissed(true)}>
      <p>
        It blocks cookies and storage, so it will forget your place when this tab closes. Save this link to come back.
      </p>
      <SeatLink code={code} token={token} />
      <Button onClick={() => setDismissed(true)}>I have saved it</Button>
    </Dialog>
  );
}
