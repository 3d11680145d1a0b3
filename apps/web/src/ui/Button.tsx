import type { ComponentChildren } from 'preact';
import { Icon } from './Icon.tsx';
import type { IconName } from './icon-names.ts';
import { type PressGuard, usePress } from './press.ts';

export { isSecondClick } from './press.ts';

export interface ButtonProps extends PressGuard {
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

export function Button({ icon, look = 'plain', label, submit, disabled, pressed, children, ...guard }: ButtonProps) {
  const { ref, onClick, settling } = usePress(guard.onClick, guard);
  return (
    <button
      ref={ref}
      type={submit ? 'submit' : 'button'}
      class={`button ${look}${children ? '' : ' round'}${settling ? ' settling' : ''}`}
      aria-label={label}
      aria-pressed={pressed}
      aria-disabled={settling || undefined}
      title={children ? undefined : label}
      disabled={disabled}
      onClick={onClick}
    >
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}
