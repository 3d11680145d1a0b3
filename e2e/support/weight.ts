import type { Page } from 'playwright-core';

/** Returns what tells the bytes of script that a page and its workers have fetched since, as they came down the wire. */
export function weighScripts(page: Page): () => Promise<number> {
  const sizes = new Map<string, Promise<string | null>>();
  page.on('response', (response) => {
    const url = response.url();
    // A second worker of the same script has it from the cache.
    if (url.endsWith('.js') && !sizes.has(url)) sizes.set(url, response.headerValue('content-length'));
  });
  return async () => {
    let bytes = 0;
    for (const [url, size] of sizes) {
      const length = await size;
      if (length === null) throw new Error(`${url} came with no length`);
      bytes += Number(length);
    }
    return bytes;
  };
}
