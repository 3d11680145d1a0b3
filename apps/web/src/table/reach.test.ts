import { expect, test } from 'vitest';
import { reachOf } from './reach.ts';

test.each([
  ['computer', ['localhost:2567', 'LOCALHOST', '127.0.0.1', '[::1]:80', 'game.localhost']],
  [
    'network',
    ['192.168.1.20:2567', '10.0.0.5', '172.16.0.1', '172.31.9.9', '100.64.0.1', '[fd00::1]', 'den.local', 'laptop'],
  ],
  [
    'anywhere',
    ['games.example.org', '172.32.0.1', '203.0.113.9', '[2001:db8::1]', '10.example.org', 'localhost.example.org'],
  ],
])('addresses that reach: %s', (reach, hosts) => {
  expect(hosts.map((host) => reachOf(`http://${host}/g/KMR47X`))).toEqual(hosts.map(() => reach));
});
