import { createECDH, randomBytes } from 'node:crypto';
import { expect, test } from 'vitest';
import { generateVAPIDKeys } from 'web-push';
import { requestFor } from './requests.ts';

const ORIGIN = { site: 'https://games.example/', vapid: { ...generateVAPIDKeys(), subject: 'mailto:a@games.example' } };
const NOTE = { title: 'Ichi Plains', name: 'Ada', text: 'News.', code: 'ABCDEF' };
const webhook = (url) => requestFor({ channel: 'webhook', url }, NOTE, ORIGIN, 0);

test.each([
  ['/api/webhooks/1/a?thread_id=2', '/api/v10/webhooks/1/a?thread_id=2'],
  ['/api/v6/webhooks/1/a', '/api/v10/webhooks/1/a'],
  ['/api/v10/webhooks/1/a', '/api/v10/webhooks/1/a'],
  ['/hooks/a', '/hooks/a'],
])('a webhook at %s is called at %s, where waits are in seconds', (path, called) => {
  expect(webhook(`https://chat.example${path}`).url).toBe(`https://chat.example${called}`);
});

test('a webhook is called with the User-Agent that Discord asks for', () => {
  expect(webhook('https://chat.example/').headers['user-agent']).toMatch(
    /^DiscordBot \(https:\/\/games\.example\/, \d+\.\d+\.\d+\)$/,
  );
});

test('a push service holds an alert no longer than it is true, and only the latest of each game', () => {
  const keys = {
    p256dh: createECDH('prime256v1').generateKeys('base64url'),
    auth: randomBytes(16).toString('base64url'),
  };
  const push = (message) =>
    requestFor({ channel: 'push', url: 'https://push.example/1', keys }, { ...NOTE, ...message }, ORIGIN, 1000).headers;
  expect([push({ until: 91_000 }).TTL, push({}).TTL]).toEqual([90, 86_400]);
  expect(push({ text: 'Later news.' }).Topic).toBe(push({}).Topic);
  expect(push({ code: 'FEDCBA' }).Topic).not.toBe(push({}).Topic);
});

test('a long post is cut to what Discord takes, and keeps its mentions and its link', () => {
  const mentions = Array.from({ length: 60 }, (_, n) => `${n}`.padStart(20, '1'));
  const long = { ...NOTE, more: Array(50).fill('*😀'.repeat(40)), mentions };
  const { content, allowed_mentions } = JSON.parse(
    requestFor({ channel: 'webhook', url: 'https://chat.example/' }, long, ORIGIN, 0).body,
  );
  expect([content.length, content.isWellFormed()]).toEqual([2000, true]);
  expect(content.split('\n').slice(-2)).toEqual([
    allowed_mentions.users.map((id) => `<@${id}>`).join(' '),
    'https://games.example/g/ABCDEF',
  ]);
});
