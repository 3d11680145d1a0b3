// This browser's Web Push subscription.
import type { AlertTarget } from '@monster-trainer/protocol/table';
import { BASE } from '../../route.ts';

/** Browsers offer it only over HTTPS, and an iPhone only to a page on its home screen. */
export const canPush = (): boolean => 'serviceWorker' in navigator && 'PushManager' in window;

/** Has the service worker tell the server, if the subscription is no longer the one that it knows. */
export async function renewPush(): Promise<void> {
  if (canPush()) (await navigator.serviceWorker.getRegistration(BASE))?.active?.postMessage('renew');
}

function isFor({ options }: PushSubscription, key: string): boolean {
  const bytes = atob(key.replaceAll('-', '+').replaceAll('_', '/'));
  return String.fromCharCode(...new Uint8Array(options.applicationServerKey ?? new ArrayBuffer(0))) === bytes;
}

/**
 * `afresh` is for when the service has disowned or refused the subscription that the browser still holds.
 * Every error that this throws has a message for the player.
 */
export async function subscribeToPush(applicationServerKey: string, afresh: boolean): Promise<AlertTarget> {
  if ((await Notification.requestPermission()) !== 'granted') {
    throw new Error('This browser is blocking notifications from this site. Allow them in its settings.');
  }
  try {
    await navigator.serviceWorker.register(`${BASE}alerts.js`);
    const { pushManager } = await navigator.serviceWorker.ready;
    const held = await pushManager.getSubscription();
    // A browser refuses to subscribe with one key while it holds a subscription for another.
    if (held && (afresh || !isFor(held, applicationServerKey))) await held.unsubscribe();
    const { endpoint = '', keys = {} } = (
      await pushManager.subscribe({ userVisibleOnly: true, applicationServerKey })
    ).toJSON();
    await renewPush();
    return { channel: 'push', url: endpoint, keys: { p256dh: keys.p256dh ?? '', auth: keys.auth ?? '' } };
  } catch {
    throw new Error('This browser could not reach its push service.');
  }
}
