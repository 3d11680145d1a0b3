// Short messages that pass by themselves: refusals, mostly.
import { signal } from '@preact/signals';

const SHOWN_MS = 6000;
const message = signal('');
let timer: ReturnType<typeof setTimeout> | undefined;

export function toast(text: string): void {
  message.value = text;
  clearTimeout(timer);
  timer = setTimeout(() => {
    message.value = '';
  }, SHOWN_MS);
}

/** An open dialog covers the page, so each has one of its own. */
export const Toasts = () => (
  <div class="toasts" role="alert">
    {message.value && <p>{message.value}</p>}
  </div>
);
