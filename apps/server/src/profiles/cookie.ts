// The cookie that signs a browser in.
import { PROFILE_HEADER } from '@monster-trainer/protocol/table';
import { parseCookie, stringifySetCookie } from 'cookie';
import type { Request, Response } from 'express';

/** The longest that browsers keep a cookie. */
export const COOKIE_DAYS = 400;

/**
 * Each device has a cookie of its own name. Cookies ignore ports, so under one name two sites on a host would overwrite
 * each other's, and so would two tabs that each made a profile at once.
 */
const nameOf = (device: string): string => `mt-${device.slice(0, 8)}`;
const NAME = /^mt-[0-9a-f]{8}$/;

/** The secrets of every site on this host, whichever page caused the request. */
export function secretsOf(request: Request): string[] {
  const cookies = Object.entries(parseCookie(request.get('cookie') ?? ''));
  return cookies.flatMap(([name, secret]) => (NAME.test(name) && secret ? [secret] : []));
}

/**
 * A request without the header has none: a page of another origin can add a header only after a preflight, which this
 * server never grants.
 */
export const secretsIn = (request: Request): string[] =>
  request.get(PROFILE_HEADER) === undefined ? [] : secretsOf(request);

/**
 * Call it only from a route directly under /api. The cookie names no path, so the browser gives it that of the route's
 * folder, with whatever prefix a proxy has taken off.
 */
function send(response: Response, device: string, secret: string, maxAge: number): void {
  const terms = { maxAge, httpOnly: true, sameSite: 'lax', secure: response.req.secure } as const;
  response.append('Set-Cookie', stringifySetCookie(nameOf(device), secret, terms));
}

export const setCookie = (response: Response, { device, secret }: { device: string; secret: string }): void =>
  send(response, device, secret, COOKIE_DAYS * 24 * 3600);

export const clearCookie = (response: Response, device: string): void => send(response, device, '', 0);
