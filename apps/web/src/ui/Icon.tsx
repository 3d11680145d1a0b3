import outlines from 'virtual:icons';
import type { IconName } from './icon-names.ts';

export const Icon = ({ name }: { name: IconName }) => (
  <svg class="icon" viewBox="0 0 256 256" aria-hidden="true">
    <path d={outlines[name]} />
  </svg>
);
