import { expect, test } from 'vitest';
import { rankedAddresses } from './addresses.ts';
import { defaultRoutesIn } from './default-route.ts';

const TABLES = {
  linux: [
    'Iface\tDestination\tGateway \tFlags\tRefCnt\tUse\tMetric\tMask\t\tMTU\tWindow\tIRTT',
    'tun0\t00000000\t0100080A\t0003\t0\t0\t0\t00000080\t0\t0\t0',
    'ppp0\t00000000\t00000000\t0001\t0\t0\t50\t00000000\t0\t0\t0',
    'wlan0\t00000000\t0101A8C0\t0003\t0\t0\t600\t00000000\t0\t0\t0',
    'eth0\t00000000\t0102A8C0\t0003\t0\t0\t100\t00000000\t0\t0\t0',
    'docker0\t000011AC\t00000000\t0001\t0\t0\t0\t0000FFFF\t0\t0\t0',
  ].join('\n'),
  darwin: [
    'Destination        Gateway            Flags               Netif Expire',
    '0/1                10.8.0.1           UGScg               utun4',
    'default            link#19            UCSg                utun2',
    'default            192.168.1.1        UGScg                 en0',
    'default            192.168.2.1        UGScIg                en5',
  ].join('\n'),
  win32: [
    'Netzwerkziel    Netzwerkmaske          Gateway    Schnittstelle Metrik',
    '          0.0.0.0          0.0.0.0   Auf Verbindung        10.8.0.2      1',
    '          0.0.0.0          0.0.0.0      192.168.1.1     192.168.1.20     50',
    '          0.0.0.0          0.0.0.0      192.168.2.1     192.168.2.20     25',
    '          0.0.0.0        128.0.0.0         10.8.0.1         10.8.0.2      3',
    '          0.0.0.0          0.0.0.0      192.168.2.1  Standard',
  ].join('\r\n'),
};

test.each([
  ['linux', ['eth0', 'wlan0']],
  ['darwin', ['en0', 'en5']],
  ['win32', ['192.168.2.20', '192.168.1.20']],
])('on %s, default routes are read in order of preference, without a VPN’s', (system, routes) => {
  expect(defaultRoutesIn(TABLES[system], system)).toEqual(routes);
});

const ADAPTERS = Object.fromEntries(
  [
    ['lo', '127.0.0.1'],
    ['vEthernet (WSL)', '172.20.0.1'],
    ['NordVPN', '10.8.0.2'],
    ['Ethernet', '169.254.3.4'],
    ['Ethernet 2', '192.168.56.1'],
    ['Wi-Fi', '192.168.1.20'],
  ].map(([name, address]) => [name, [{ address, family: 'IPv4', internal: name === 'lo' }]]),
);
const order = (routes) => rankedAddresses(ADAPTERS, routes).map(({ adapter }) => adapter);

test('the default route’s adapter comes first, and every other is still offered', () => {
  expect(order(['192.168.1.20'])).toEqual(['Wi-Fi', 'Ethernet 2', 'vEthernet (WSL)', 'NordVPN', 'Ethernet']);
});

test('a VPN that has taken the default route comes after the network that it runs over', () => {
  expect(order(['NordVPN', 'Wi-Fi']).slice(0, 2)).toEqual(['Wi-Fi', 'NordVPN']);
});

test('with no route known, real adapters come before virtual ones', () => {
  expect(order([]).slice(0, 2)).toEqual(['Ethernet 2', 'Wi-Fi']);
});
