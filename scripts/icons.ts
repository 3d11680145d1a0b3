// The installed app's icons, drawn from icon.svg. The felt reaches the edges, since each system cuts its own shape.
import { readFileSync } from 'node:fs';
import type { Browser } from 'playwright-core';

const SIZES = [192, 512];

export async function drawIcons(browser: Browser): Promise<void> {
  const svg = readFileSync('apps/web/public/icon.svg', 'utf8');
  for (const size of SIZES) {
    const page = await browser.newPage({ viewport: { width: size, height: size } });
    // Within the middle 80%, which is all that a round mask is sure to leave.
    await page.setContent(`<style>
      body { display: grid; place-items: center; height: 100vh; margin: 0; background: radial-gradient(#2c6352, #143329 85%) }
      svg { width: 64vw; height: 64vw; overflow: visible; translate: 0 -1vw; filter: drop-shadow(0 2vw 1.5vw rgb(0 0 0 / 40%)) }
    </style>${svg}`);
    await page.screenshot({ path: `apps/web/public/icon-${size}.png` });
    await page.close();
  }
}
