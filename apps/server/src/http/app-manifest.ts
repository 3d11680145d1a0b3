// The manifest by which the site installs as an app. Its addresses are relative, so that it works under a path prefix.
import type { Request, RequestHandler } from 'express';
import { secretsOf } from '../profiles/cookie.ts';
import type { Profiles } from '../profiles/profiles.ts';

export const MANIFEST = 'manifest.webmanifest';

const manifestAt = (root: string, fragment = '') => ({
  name: 'Monster Trainer',
  short_name: 'Monsters',
  description: 'Monster-training tabletop games to play with friends.',
  start_url: root + fragment,
  scope: root,
  display: 'standalone',
  background_color: '#143329',
  theme_color: '#143329',
  icons: [192, 512].flatMap((size) =>
    ['any', 'maskable'].map((purpose) => ({
      src: `${root}icon-${size}.png`,
      sizes: `${size}x${size}`,
      type: 'image/png',
      purpose,
    })),
  ),
});

/** Apple's browsers give an installed app storage of its own. An iPad calls itself a Macintosh. */
function installsApart(request: Request): boolean {
  const agent = request.get('user-agent') ?? '';
  return /iPhone|iPad/.test(agent) || (/Macintosh.*Safari/.test(agent) && !/Chrom/.test(agent));
}

/** The cookie is sent only to addresses under /api. */
export const manifestLink = (request: Request): string =>
  installsApart(request)
    ? `<link rel="manifest" href="api/${MANIFEST}" crossorigin="use-credentials">`
    : `<link rel="manifest" href="${MANIFEST}">`;

export const plainManifest: RequestHandler = (_request, response) =>
  void response.type(MANIFEST).set('Cache-Control', 'no-cache').json(manifestAt('./'));

/**
 * The app starts at a link that signs it in to the browser's profile. A browser adds no header of ours to this request,
 * so the cookie alone counts here: another origin can cause the request, but cannot read its answer.
 */
export const manifestWithProfile =
  (profiles: Profiles): RequestHandler =>
  async (request, response) => {
    const ownPage = installsApart(request) && (request.get('sec-fetch-site') ?? 'same-origin') === 'same-origin';
    const session = ownPage ? await profiles.sessionOf(secretsOf(request)) : null;
    const fragment = session ? `#app=${await profiles.offerAppLink(session.device)}` : '';
    response.type(MANIFEST).json(manifestAt('../', fragment));
  };
