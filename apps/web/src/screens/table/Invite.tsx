import { spokenCode } from '@monster-trainer/protocol';
import { ShareLink } from '../../ui/ShareLink.tsx';
import { useTableUrl } from './links.ts';
import { reachOf } from './reach.ts';

const WARNINGS = {
  computer: 'This link works only on this computer.',
  network: 'This link works only on your own network.',
};

export function Invite({ code }: { code: string }) {
  const url = useTableUrl(code);
  const reach = reachOf(url);
  return (
    <div class="stack">
      <ShareLink label="Invite link" url={url} />
      <p class="row">
        Or say the code <b class="code">{spokenCode(code)}</b>
      </p>
      {reach !== 'anywhere' && (
        <p class="warning">
          <b>{WARNINGS[reach]}</b> For friends elsewhere, run the game behind a tunnel or on a server, and set
          PUBLIC_URL.
        </p>
      )}
    </div>
  );
}
