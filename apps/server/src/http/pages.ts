// Serving the web app. Every page is the same document, told where the site lives and what to show in a link preview.
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import express, { type Request, type RequestHandler, Router } from 'express';
import precompressed from 'express-static-gzip';
import type { Services, SiteAddress } from '../services.ts';
import { MANIFEST, manifestLink, plainManifest } from './app-manifest.ts';
import type { Codes } from './codes.ts';
import { type Preview, SITE_PREVIEW, tablePreviews } from './previews.ts';

export const WEB_ROOT = fileURLToPath(new URL('../../../web/', import.meta.url));

const PAGES = [
  '/',
  '/g/:code',
  '/g/:code/replay',
  '/replay',
  '/rules',
  '/gallery',
  '/packs',
  '/learn',
  '/profile',
  '/collection',
  '/install',
  '/c/:id',
];

/** Where the app's files come from: the build, or Vite during development. */
export interface WebApp {
  files: RequestHandler;
  document(url: string): Promise<string>;
  /** Vite's hot reload injects styles, which the usual policy forbids. */
  inlineStyles: boolean;
}

export function builtApp(folder = join(WEB_ROOT, 'dist')): WebApp {
  const files = Router()
    .use(
      '/assets',
      precompressed(join(folder, 'assets'), {
        enableBrotli: true,
        index: false,
        serveStatic: { immutable: true, maxAge: '1y' },
      }),
    )
    .use(express.static(folder, { index: false }));
  return { files, document: () => readFile(join(folder, 'index.html'), 'utf8'), inlineStyles: false };
}

const attribute = (text: string): string => text.replace(/[&"'<>]/g, (mark) => `&#${mark.charCodeAt(0)};`);

function headOf(request: Request, { url }: SiteAddress, { title, description, invitation }: Preview): string {
  const site = url ?? `${request.protocol}://${request.host}/`;
  // Relative, so that the page works under whatever prefix a proxy has taken off.
  const base = '../'.repeat(request.path.split('/').length - 2) || './';
  return [
    `<base href="${base}">`,
    manifestLink(request),
    `<meta property="og:title" content="${attribute(title)}">`,
    `<meta property="og:description" content="${attribute(description)}">`,
    `<meta property="og:image" content="${attribute(site)}invite.png">`,
    invitation ? `<meta name="invitation" content="${attribute(JSON.stringify(invitation))}">` : '',
  ].join('');
}

export function pages(app: WebApp, services: Services, codes: Codes): Router {
  const previewOf = tablePreviews(services, codes);
  return Router()
    .get(`/${MANIFEST}`, plainManifest)
    .get(PAGES, async (request, response) => {
      const preview = request.params.code ? await previewOf(request) : SITE_PREVIEW;
      const document = await app.document(request.originalUrl);
      response
        .set('Cache-Control', 'no-cache')
        .send(document.replace('<head>', () => `<head>${headOf(request, services.address, preview)}`));
    })
    .use(app.files);
}
