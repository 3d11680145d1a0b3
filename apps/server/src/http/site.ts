// What a page is told of the site's addresses, for the links that it makes.
import { BlockList } from 'node:net';
import type { Site } from '@monster-trainer/protocol/table';
import type { Request } from 'express';
import { lanAddresses } from '../addresses.ts';
import type { Services } from '../services.ts';

const PRIVATE = new BlockList();
for (const subnet of ['10.0.0.0/8', '172.16.0.0/12', '192.168.0.0/16', '100.64.0.0/10', '169.254.0.0/16']) {
  const [address = '', bits] = subnet.split('/');
  PRIVATE.addSubnet(address, Number(bits));
}

/** A raw tunnel's visitors come from loopback too, but under the tunnel's name. */
const seemsLocal = ({ socket, headers }: Request): boolean =>
  /^(::1$|(::ffff:)?127\.)/.test(socket.remoteAddress ?? '') &&
  /^((.+\.)?localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])(:\d+)?$/i.test(headers.host ?? '') &&
  !headers['x-forwarded-for'];

export async function siteFor(
  { settings: { HOST, PORT }, address }: Pick<Services, 'settings' | 'address'>,
  request: Request,
): Promise<Site> {
  const all = !address.url && seemsLocal(request) ? await lanAddresses(HOST, request.socket.localPort ?? PORT) : [];
  // A name can be forged, so no address is given out that would reach this computer without the tunnel.
  const told = all.filter(({ url }) => PRIVATE.check(new URL(url).hostname));
  return { publicUrl: address.url ?? null, temporary: address.temporary, lanUrl: told[0]?.url ?? null, lanUrls: told };
}
