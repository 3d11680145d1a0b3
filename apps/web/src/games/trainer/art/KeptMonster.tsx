import type { MonsterLook } from './monster.ts';
import { Portrait } from './Portrait.tsx';

/** `picture` is what the server's manifest kept of a Monster when its game ended. */
export const KeptMonster = ({ picture }: { picture: object }) => <Portrait monster={picture as MonsterLook} />;
