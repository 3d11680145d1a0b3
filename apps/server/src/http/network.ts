// What counts as one address, for limits. A home is given a whole IPv6 prefix, and can pick any address in it.
import { isIPv6 } from 'node:net';

/** An IPv4 address, or the /56 of an IPv6 one. */
export function networkOf(ip = ''): string {
  const [address = ''] = ip.split('%');
  if (!isIPv6(address)) return ip;
  // URL writes every spelling of an address in the same way, in hexadecimal groups.
  const [head = [], tail = []] = new URL(`http://[${address}]`).hostname
    .slice(1, -1)
    .split('::')
    .map((part) => (part === '' ? [] : part.split(':')));
  const groups = [...head, ...Array<string>(8 - head.length - tail.length).fill('0'), ...tail];
  const hex = groups.map((group) => group.padStart(4, '0')).join('');
  const mapped = /^0{20}ffff(.{8})$/.exec(hex)?.[1];
  return mapped ? Buffer.from(mapped, 'hex').join('.') : `${hex.slice(0, 14)}/56`;
}
