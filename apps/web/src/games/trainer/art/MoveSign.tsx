import { useMemo } from 'preact/hooks';
import { svgUrl } from '../../../ui/Picture.tsx';
import { moveSignSvg, type SignedMove } from './move-signs.ts';
import './signs.css';

/** A move's sign, which sits beside the move's name and grows with the text. */
export function MoveSign({ move }: { move: SignedMove }) {
  const source = useMemo(() => svgUrl(moveSignSvg(move)), [move]);
  return <img class="sign" src={source} alt="" draggable={false} />;
}
