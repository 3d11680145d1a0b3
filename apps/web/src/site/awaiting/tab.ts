// The count of games that are waiting, on the tab's title and icon, and on the installed app's.
import { effect } from '@preact/signals';
import { pageTitle } from '../../ui/Page.tsx';
import { awaitedCount } from './my-games.ts';

const SIZE = 64;

async function badged(icon: string, count: number): Promise<string> {
  const image = Object.assign(new Image(), { src: icon });
  await image.decode();
  const canvas = Object.assign(document.createElement('canvas'), { width: SIZE, height: SIZE });
  const pen = canvas.getContext('2d');
  if (!pen) return icon;
  pen.drawImage(image, 0, 0, SIZE - 8, SIZE - 8);
  pen.arc(42, 42, 21, 0, 2 * Math.PI);
  Object.assign(pen, { fillStyle: '#b8372f', strokeStyle: '#fff', lineWidth: 2 });
  pen.fill();
  pen.stroke();
  Object.assign(pen, { fillStyle: '#fff', font: `bold ${count > 9 ? 28 : 36}px sans-serif`, textAlign: 'center' });
  pen.fillText(count > 9 ? '9+' : String(count), 42, count > 9 ? 52 : 55);
  return canvas.toDataURL();
}

export function showCountOnTab(): void {
  const link = document.querySelector<HTMLLinkElement>('link[rel=icon]');
  const plain = link?.href ?? '';
  effect(() => {
    document.title = awaitedCount.value > 0 ? `(${awaitedCount.value}) ${pageTitle.value}` : pageTitle.value;
  });
  awaitedCount.subscribe(async (count) => {
    // A browser refuses this to a page that is not installed, or not allowed notifications.
    navigator.setAppBadge?.(count).catch(() => {});
    const href = count > 0 ? await badged(plain, count).catch(() => plain) : plain;
    if (link && count === awaitedCount.peek())
      Object.assign(link, { href, type: href === plain ? 'image/svg+xml' : 'image/png' });
  });
}
