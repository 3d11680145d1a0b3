import type { ClubListing } from '@monster-trainer/protocol/table';
import { Button } from '../../ui/Button.tsx';
import { count } from '../../ui/text.ts';
import { clubAddress } from './link.ts';
import { Crest, Huddle } from './parts.tsx';

export function ClubRow({
  club: { id, name, members, invited, openTables },
  onHide,
}: {
  club: ClubListing;
  onHide(): void;
}) {
  return (
    <li>
      <Crest id={id} />
      <div>
        <h3>
          <bdi>{name}</bdi>
        </h3>
        <p class="row aside">
          <Huddle members={members} most={5} />
          {invited && <b class="tag gold">You are invited</b>}
          {openTables > 0 && <b class="tag good">{count(openTables, 'table')} open</b>}
        </p>
      </div>
      {invited && (
        <Button look="quiet" label={`Hide ${name}`} onClick={onHide}>
          Hide
        </Button>
      )}
      <a class={`button${invited ? ' main' : ''}`} href={clubAddress(id)} aria-label={`Open ${name}`}>
        Open
      </a>
    </li>
  );
}
