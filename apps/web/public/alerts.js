// The service worker that shows Web Push alerts. It caches nothing, and handles no fetch.

self.addEventListener('push', (event) => {
  const { title, text, code } = event.data.json();
  event.waitUntil(self.registration.showNotification(title, { body: text, icon: 'icon.svg', data: code }));
});

self.addEventListener('notificationclick', (event) => {
  event.notification.close();
  const address = new URL(`g/${event.notification.data}`, self.registration.scope).href;
  const show = async () => {
    const tabs = await self.clients.matchAll({ type: 'window', includeUncontrolled: true });
    const open = tabs.find(({ url }) => url === address);
    await (open ? open.focus() : self.clients.openWindow(address));
  };
  event.waitUntil(show());
});
