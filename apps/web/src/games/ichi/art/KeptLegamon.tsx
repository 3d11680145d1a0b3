import type { ComponentProps } from 'preact';
import { LegamonPicture } from './LegamonPicture.tsx';

type Kept = Pick<ComponentProps<typeof LegamonPicture>, 'almanac' | 'species' | 'bracelet'>;

/** `picture` is what the server's manifest kept of a legamon or a species when its campaign ended. */
export const KeptLegamon = ({ picture }: { picture: object }) => <LegamonPicture {...(picture as Kept)} />;
