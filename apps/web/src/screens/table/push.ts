// This browser's Web Push subscription.
import type { AlertTarget } from '@monster-trainer/protocol';
import { BASE } from '../../route.ts';

/** Browsers offer it only over HTTPS, and an iPhone only to a page on its home screen. */
export const canPush = (): boolean => 'serviceWorker' in navigator && 'PushManager' in window;

/** Every error that this throws has a message for the player. */
export async function subscribeToPush(applicationServerKey: string): Promise<AlertTarget> {
  if ((await Notification.requestPermission()) !== 'granted') {
    throw new Error('This browser is blocking notifications from this site. Allow them in its settings.');
  }
  try {
    await navigator.serviceWorker.register(`${BASE}alerts.js`);
    const { pushManager } = await navigator.serviceWorker.ready;
    const { endpoint = '', keys = {} } = (
      await pushManager.subscribe({ userVisibleOnly: true, applicationServerKey })
    ).toJSON();
    return { channel: 'push', url: endpoint, keys: { p256dh: keys.p256dh ?? '', auth: keys.auth ?? '' } };
  } catch {
    throw new Error('This browser could not reach its push service.');
  }
}
