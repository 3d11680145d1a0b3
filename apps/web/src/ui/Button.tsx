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
  /** For a button whose form acts for it. Any other is pending while a promise from `onClick` is. */
  pending?: boolean;
  onClick?(): unknown;
  children?: ComponentChildren;
}

export function Button({
  icon,
  look = 'plain',
  label,
  submit,
  disabled,
  pressed,
  pending,
  children,
  ...guard
}: ButtonProps) {
  const { ref, onClick, settling } = usePress(() => guard.onClick?.(), guard);
  return (
    <button
      ref={ref}
      type={submit ? 'submit' : 'button'}
      class={`button ${look}${children ? '' : ' round'}${settling ? ' settling' : ''}`}
      aria-label={label}
      aria-pressed={pressed}
      aria-disabled={settling || undefined}
      data-pending={pending || undefined}
      title={children ? undefined : label}
      disabled={disabled}
      onClick={onClick}
    >
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}
