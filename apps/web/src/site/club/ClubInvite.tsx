import type { Club } from '@monster-trainer/protocol/table';
import { useSiteUrl } from '../../table/links.ts';
import { reachOf } from '../../table/reach.ts';
import { Dialog } from '../../ui/Dialog.tsx';
import { ShareLink } from '../../ui/ShareLink.tsx';
import { TemporaryAddress } from '../TemporaryAddress.tsx';
import { clubAddress } from './link.ts';

/** The link is kept out of the page itself, which people photograph. */
export function ClubInvite({ club, onClose }: { club: Club; onClose(): void }) {
  const url = useSiteUrl() + clubAddress(club.id, club.key);
  const reach = reachOf(url);
  return (
    <Dialog title="Invite friends" onClose={onClose}>
      <p>Whoever has this link can join the club, and see its tables and past games.</p>
      <ShareLink label="Club’s link" url={url} />
      {(reach === 'computer' || reach === 'network') && (
        <p class="warning">This link works only on {reach === 'computer' ? 'this computer' : 'your own network'}.</p>
      )}
      <TemporaryAddress>
        The club is kept, but members will need its new link and their recovery phrase. A club is better at an address
        that lasts.
      </TemporaryAddress>
    </Dialog>
  );
}
