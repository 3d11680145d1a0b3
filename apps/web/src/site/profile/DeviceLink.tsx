// A link and QR code that sign another device in to this profile.
import { newDeviceLink } from '@monster-trainer/client/core';
import { DEVICE_LINK_MINUTES } from '@monster-trainer/protocol/table';
import { useState } from 'preact/hooks';
import { BASE } from '../../route.ts';
import { wordFailure } from '../../table/words/refusals.ts';
import { Button } from '../../ui/Button.tsx';
import { useLoaded } from '../../ui/loading.tsx';
import { ShareLink } from '../../ui/ShareLink.tsx';

/** `url` is the page that the other device lands on. */
export function DeviceLink({ url }: { url: string }) {
  const [made, setMade] = useState(0);
  const { value, error } = useLoaded(() => newDeviceLink(BASE), [made]);
  return (
    <div class="stack">
      <p>Open this on your other device, and all of your games will be on both.</p>
      {value && <ShareLink label="Device link" url={`${url}#device=${value.link}`} />}
      {error && (
        <p class="problem" role="alert">
          {wordFailure(error)}
        </p>
      )}
      <p class="warning">
        Keep it private: whoever opens it plays as you. It works once, within {DEVICE_LINK_MINUTES} minutes.
      </p>
      <Button onClick={() => setMade(made + 1)}>Make a new link</Button>
    </div>
  );
}
