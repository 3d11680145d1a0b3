import type { ComponentChildren } from 'preact';
import { Icon } from './Icon.tsx';
import type { IconName } from './icon-names.ts';

interface ButtonProps {
  icon?: IconName;
  look?: 'main' | 'plain' | 'quiet' | 'danger';
  /** The name for a screen reader, where the text alone is too little. */
  label?: string;
  submit?: boolean;
  disabled?: boolean;
  pressed?: boolean;
  onClick?(): void;
  children?: ComponentChildren;
}

/** A second click this soon after the first is the other half of a double click. */
const DOUBLE_CLICK_MS = 350;
let lastClick = Number.NEGATIVE_INFINITY;

/** By the second click of a double click, the answer to the first may have put another button under the pointer. */
export function isSecondClick({ detail, timeStamp }: MouseEvent): boolean {
  if (detail > 1 && timeStamp - lastClick < DOUBLE_CLICK_MS) return true;
  lastClick = timeStamp;
  return false;
}

export const Button = ({ icon, look = 'plain', label, submit, disabled, pressed, onClick, children }: ButtonProps) => (
  <button
    type={submit ? 'submit' : 'button'}
    class={`button ${look}${children ? '' : ' round'}`}
    aria-label={label}
    aria-pressed={pressed}
    title={children ? undefined : label}
    disabled={disabled}
    onClick={(event) => (isSecondClick(event) ? event.preventDefault() : onClick?.())}
  >
    {icon && <Icon name={icon} />}
    {children}
  </button>
);
