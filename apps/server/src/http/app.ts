// The Express app: headers, health, the API and the pages.
import compression from 'compression';
import express, { type Express, type Request } from 'express';
import helmet from 'helmet';
import type { AlertDispatcher } from '../alerts/dispatcher.ts';
import { Callers } from '../profiles/callers.ts';
import type { Rooms } from '../rooms/rooms.ts';
import type { Services } from '../services.ts';
import { api } from './api.ts';
import { Codes } from './codes.ts';
import { monitoring, type RequestTracker } from './monitoring.ts';
import { pages, type WebApp } from './pages.ts';
import { answerErrors, HttpRefusal } from './refusal.ts';

const SELF = "'self'";

const securityHeaders = ({ inlineStyles }: WebApp) =>
  helmet({
    // Not Helmet's defaults: they upgrade every request to HTTPS, which a server on a home network does not have.
    contentSecurityPolicy: {
      useDefaults: false,
      directives: {
        defaultSrc: [SELF],
        imgSrc: [SELF, 'data:', 'blob:'],
        styleSrc: inlineStyles ? [SELF, "'unsafe-inline'"] : [SELF],
        objectSrc: ["'none'"],
        baseUri: [SELF],
        formAction: [SELF],
        frameAncestors: [SELF],
      },
    },
    strictTransportSecurity: { includeSubDomains: false },
    crossOriginOpenerPolicy: false,
    originAgentCluster: false,
  });

export function createApp(
  services: Services,
  rooms: Rooms,
  dispatcher: AlertDispatcher,
  requests: RequestTracker,
  web: WebApp,
): Express {
  const { clientAddresses } = services.connections;
  const callers = new Callers(services, rooms);
  const codes = new Codes(services, callers);
  const app = express().set('trust proxy', clientAddresses.trusts);
  Object.defineProperty(app.request, 'ip', {
    get(this: Request) {
      return clientAddresses.addressOf(this);
    },
  });
  return app
    .use(requests.watch, securityHeaders(web), compression())
    .use(monitoring(services, rooms))
    .use('/api', api(services, rooms, dispatcher, callers, codes))
    .use(pages(web, services, codes))
    .use(() => {
      throw new HttpRefusal('notFound');
    })
    .use(answerErrors(services.log));
}
