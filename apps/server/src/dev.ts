// The server with Vite inside it, so that the web app reloads as it is edited.
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { createServer } from 'vite';
import { CHECKOUT } from './checkout.ts';
import { runCommandLine } from './commands/command-line.ts';
import { WEB_ROOT } from './http/pages.ts';
import type { ServerParts } from './server.ts';

const parts: ServerParts = {
  async web(http) {
    // Colyseus takes every socket that it is offered, so Vite's are kept from it.
    const [toRooms] = http.listeners('upgrade');
    http.removeAllListeners('upgrade').on('upgrade', (request, ...rest) => {
      if (!request.headers['sec-websocket-protocol']?.startsWith('vite-')) toRooms?.(request, ...rest);
    });
    const vite = await createServer({
      root: WEB_ROOT,
      appType: 'custom',
      server: { middlewareMode: true, hmr: { server: http } },
    });
    return {
      files: vite.middlewares,
      document: async (url) => vite.transformIndexHtml(url, await readFile(join(WEB_ROOT, 'index.html'), 'utf8')),
      inlineStyles: true,
    };
  },
};

await runCommandLine(process.argv.slice(2), { ...CHECKOUT, parts });
