// The small pictures of a club, wherever it is shown.
import type { Member } from '@monster-trainer/protocol/table';
import { useMemo } from 'preact/hooks';
import { crestSvg } from '../../art/crest.ts';
import { Avatar } from '../../ui/Avatar.tsx';
import { Picture } from '../../ui/Picture.tsx';
import './parts.css';

export const Crest = ({ id }: { id: string }) => <Picture class="crest" svg={useMemo(() => crestSvg(id), [id])} />;

export const MemberFace = ({ of }: { of: Omit<Member, 'id'> }) => (
  <span class="member-face">
    <Avatar seat={of} />
  </span>
);

/** A row of overlapping faces, with a count for those that do not fit. */
export function Huddle({ members, most = 6 }: { members: Omit<Member, 'id'>[]; most?: number }) {
  return (
    <span class="huddle" aria-hidden="true">
      {members.slice(0, most).map((member, at) => (
        <MemberFace key={at} of={member} />
      ))}
      {members.length > most && <b>+{members.length - most}</b>}
    </span>
  );
}
