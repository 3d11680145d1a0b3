import { useMemo } from 'preact/hooks';
import { avatarSvg } from '../art/pawn.ts';
import { svgUrl } from './Picture.tsx';
import './avatar.css';

/** A player's face, in their counter's colour if they have one. It only decorates. */
export function Avatar({ seat }: { seat: Parameters<typeof avatarSvg>[0] }) {
  const src = useMemo(() => svgUrl(avatarSvg(seat)), [seat.name, seat.face, seat.counter]);
  return <img class="avatar" src={src} alt="" draggable={false} />;
}
