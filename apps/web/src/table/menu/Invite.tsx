import { spokenCode } from '@monster-trainer/protocol/table';
import { TemporaryAddress } from '../../site/TemporaryAddress.tsx';
import { Select } from '../../ui/fields.tsx';
import { ShareLink } from '../../ui/ShareLink.tsx';
import { chosenLanUrl, useSiteAddress } from '../links.ts';
import { reachOf } from '../reach.ts';

const WARNINGS = {
  computer: 'This link works only on this computer.',
  network: 'This link works only on your own network.',
};

export function Invite({ code }: { code: string }) {
  const { base, choices, temporary } = useSiteAddress();
  const url = `${base}g/${code}`;
  const reach = reachOf(url);
  return (
    <div class="stack">
      <ShareLink label="Invite link" url={url} />
      <p class="row">
        Or say the code <b class="code">{spokenCode(code)}</b>
      </p>
      {choices.length > 1 && (
        <Select
          label="If friends cannot open it, try another address"
          options={choices.map(({ url, adapter }) => [url, `${new URL(url).hostname} (${adapter})`])}
          value={base}
          onPick={(picked) => {
            chosenLanUrl.value = picked;
          }}
        />
      )}
      {reach !== 'anywhere' && (
        <p class="warning">
          <b>{WARNINGS[reach]}</b>{' '}
          {temporary ? 'The tunnel is not open just now.' : 'For friends elsewhere, start the server with --share.'}
        </p>
      )}
      {reach === 'anywhere' && (
        <TemporaryAddress>It will do for an evening, but a long campaign needs one that lasts.</TemporaryAddress>
      )}
    </div>
  );
}
