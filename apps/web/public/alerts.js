// The service worker that shows Web Push alerts, and keeps the server told of this browser's subscription.
// It handles no fetch.

self.addEventListener('install', () => self.skipWaiting());

self.addEventListener('push', (event) => {
  const { title, text, code, at, site } = event.data.json();
  // A temporary address may have changed since this worker was installed from it.
  const address = new URL(code ? `g/${code}` : './', site ?? self.registration.scope).href;
  // A game's latest alert takes the place of its last, which may no longer be true.
  const options = {
    body: text,
    icon: 'icon-192.png',
    data: address,
    tag: code || 'site',
    renotify: true,
    timestamp: at,
  };
  event.waitUntil(self.registration.showNotification(title, options));
});

self.addEventListener('notificationclick', (event) => {
  event.notification.close();
  const address = event.notification.data;
  const show = async () => {
    const tabs = await self.clients.matchAll({ type: 'window', includeUncontrolled: true });
    const open = tabs.find(({ url }) => url === address);
    await (open ? open.focus() : self.clients.openWindow(address));
  };
  event.waitUntil(show());
});

/** The subscription that the server knows, and the key that it was made for. A worker has no localStorage. */
const RECORD = 'push-subscription';

function recordOf(subscription) {
  const { endpoint, keys } = subscription.toJSON();
  const key = [...new Uint8Array(subscription.options.applicationServerKey)];
  return { target: { channel: 'push', url: endpoint, keys }, key };
}

/** The record changes only once the server has heard, so that a renewal made offline is sent at the next visit. */
async function renew(oldSubscription) {
  const records = await caches.open(RECORD);
  // Not every browser names the old subscription in its event.
  const old = (await (await records.match(RECORD))?.json()) ?? (oldSubscription && recordOf(oldSubscription));
  if (old) await records.put(RECORD, new Response(JSON.stringify(old)));
  const { pushManager } = self.registration;
  const subscription =
    (await pushManager.getSubscription()) ??
    (old && (await pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: new Uint8Array(old.key) })));
  if (!subscription) return;
  const renewed = recordOf(subscription);
  if (old && old.target.url !== renewed.target.url) {
    const body = JSON.stringify({ old: old.target, renewed: renewed.target });
    const headers = { 'content-type': 'application/json' };
    if (!(await fetch('api/push-renewal', { method: 'POST', headers, body })).ok) return;
  }
  await records.put(RECORD, new Response(JSON.stringify(renewed)));
}

self.addEventListener('pushsubscriptionchange', (event) => event.waitUntil(renew(event.oldSubscription)));

// The page asks after subscribing and at each visit, since some browsers replace a subscription with no event.
self.addEventListener('message', (event) => event.waitUntil(renew()));
