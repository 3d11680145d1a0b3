// A browser's offer to install the site. It is made once, soon after the page loads, so the first script listens.
import { signal } from '@preact/signals';

export const installOffer = signal<(Event & { prompt(): Promise<unknown> }) | null>(null);

export const isInstalled = (): boolean => matchMedia('(display-mode: standalone)').matches || isHomeScreenApp();

/** Only Apple's browsers have this. No link from elsewhere opens in such an app. */
export const isHomeScreenApp = (): boolean => 'standalone' in navigator && navigator.standalone === true;

export function keepInstallOffer(): void {
  addEventListener('beforeinstallprompt', (event) => {
    installOffer.value = event as typeof installOffer.value;
  });
}
