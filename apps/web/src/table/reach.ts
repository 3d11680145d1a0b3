export type Reach = 'computer' | 'network' | 'anywhere';

const THIS_COMPUTER = /^(localhost|.+\.localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/;
const PRIVATE_IPV4 =
  /^(10\.\d+|192\.168|172\.(1[6-9]|2\d|3[01])|169\.254|100\.(6[4-9]|[7-9]\d|1[01]\d|12[0-7]))\.\d+\.\d+$/;
const PRIVATE_IPV6 = /^\[(f[cd][0-9a-f]{2}|fe80):/;
const PRIVATE_NAME = /^[^.[]+$|\.(local|lan|home|internal|home\.arpa)$/;

/** Who could open an address, as far as its host name tells. */
export function reachOf(url: string): Reach {
  const { hostname } = new URL(url);
  if (THIS_COMPUTER.test(hostname)) return 'computer';
  return [PRIVATE_IPV4, PRIVATE_IPV6, PRIVATE_NAME].some((pattern) => pattern.test(hostname)) ? 'network' : 'anywhere';
}
