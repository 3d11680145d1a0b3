// The devices that are signed in to a profile: adding one, and signing one out.
import { signOut } from '@monster-trainer/client/core';
import type { Device, Profile } from '@monster-trainer/protocol/table';
import { useState } from 'preact/hooks';
import { BASE } from '../../route.ts';
import { useSiteUrl } from '../../table/links.ts';
import { wordFailure } from '../../table/words/refusals.ts';
import { Button } from '../../ui/Button.tsx';
import { Confirm } from '../../ui/Confirm.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { toast } from '../../ui/toasts.tsx';
import { DeviceLink } from './DeviceLink.tsx';
import { leaveProfile, syncProfile } from './profile.ts';

const dayOf = (time: number): string => new Date(time).toLocaleDateString('en-GB', { dateStyle: 'medium' });

function questionAbout({ current, label }: Device, { hasPhrase, devices }: Profile): string {
  if (!current)
    return `${label} will leave your games at once.${hasPhrase ? ' If somebody else may know your phrase, make a new one too.' : ''}`;
  if (hasPhrase)
    return 'You will need your recovery phrase, or a link from another device, to get your games back here.';
  return devices.length > 1
    ? 'You will need a link from another device to get your games back here.'
    : 'You have no recovery phrase and no other device, so your profile and its seats will be lost.';
}

async function remove({ id, current }: Device): Promise<void> {
  await signOut(BASE, id);
  if (current) leaveProfile();
  else await syncProfile();
}

export function Devices({ of }: { of: Profile }) {
  const [adding, setAdding] = useState(false);
  const url = useSiteUrl();
  const close = () => {
    setAdding(false);
    syncProfile().catch((error) => toast(wordFailure(error)));
  };
  return (
    <section class="paper stack">
      <h2>Devices</h2>
      <ul class="devices">
        {of.devices.map((device) => (
          <li key={device.id}>
            <div>
              <p>
                <b>{device.label}</b> {device.current && <span class="tag gold">This device</span>}
              </p>
              <p class="aside">
                Added {dayOf(device.signedInAt)} · last used {dayOf(device.seenAt)}
              </p>
            </div>
            <Confirm
              text="Sign out"
              label={`Sign out ${device.current ? 'this device' : device.label}`}
              question={questionAbout(device, of)}
              onConfirm={() => remove(device).catch((error) => toast(wordFailure(error)))}
            />
          </li>
        ))}
      </ul>
      <Button icon="link" onClick={() => setAdding(true)}>
        Add a device
      </Button>
      {adding && (
        <Dialog title="Add a device" onClose={close}>
          <DeviceLink url={url} />
        </Dialog>
      )}
    </section>
  );
}
