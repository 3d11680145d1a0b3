import { type ComponentChildren, createContext, createPortal } from 'preact';
import { useContext, useId, useLayoutEffect, useRef } from 'preact/hooks';
import { closeOnBack } from '../route.ts';
import { isSecondClick } from './press.ts';
import { Toasts } from './toasts.tsx';

/** Shown beside every dialog's title, for what must not be hidden, such as a countdown. */
export const DialogReminder = createContext<ComponentChildren>(null);

interface DialogProps {
  title: string;
  wide?: boolean;
  /** Stays in view under the body, however far that is scrolled. */
  footer?: ComponentChildren;
  onClose(): void;
  children: ComponentChildren;
}

/**
 * Open for as long as it is rendered. The browser traps focus in it, and gives focus back afterwards.
 * It is drawn in the body: inside a panel that became hidden, it would block the page without being seen.
 */
export function Dialog({ title, wide, footer, onClose, children }: DialogProps) {
  const dialog = useRef<HTMLDialogElement>(null);
  const reminder = useContext(DialogReminder);
  const heading = useId();
  const close = useRef(onClose);
  close.current = onClose;
  useLayoutEffect(() => {
    const element = dialog.current;
    const closed = () => close.current();
    element?.showModal();
    element?.addEventListener('close', closed);
    const release = closeOnBack(closed);
    return () => {
      release();
      element?.removeEventListener('close', closed);
      element?.close();
    };
  }, []);

  // The contents fill the dialog, so only the backdrop's events have the dialog itself as their target.
  const onBackdrop = (event: Event) => event.target === dialog.current;
  const pressedOutside = useRef(false);
  const dismiss = (event: MouseEvent) => isSecondClick(event) || onClose();
  return createPortal(
    // biome-ignore lint/a11y/useKeyWithClickEvents: the browser closes it on Escape
    <dialog
      ref={dialog}
      class={`dialog paper${wide ? ' wide' : ''}`}
      aria-labelledby={heading}
      onPointerDown={(event) => {
        pressedOutside.current = onBackdrop(event);
      }}
      onPointerUp={(event) => {
        pressedOutside.current &&= onBackdrop(event);
      }}
      onClick={(event) => onBackdrop(event) && pressedOutside.current && dismiss(event)}
    >
      <header>
        <h2 id={heading}>{title}</h2>
        {reminder}
        <button type="button" class="button quiet round close" aria-label="Close" onClick={dismiss} />
      </header>
      <div class="dialog-body">{children}</div>
      {footer}
      <Toasts />
    </dialog>,
    document.body,
  );
}
