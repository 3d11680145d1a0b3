import type { CityKind } from '@monster-trainer/engine/trainer';
import { Picture } from '../../../ui/Picture.tsx';
import { perkSignSvg } from './perk-signs.ts';
import './signs.css';

/** The sign of what a city is good for, as its card shows it. */
export const PerkSign = ({ kind }: { kind: CityKind }) => <Picture class="sign" svg={perkSignSvg(kind)} />;
