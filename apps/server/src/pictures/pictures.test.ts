import { loadPack, removePack } from '@monster-trainer/client';
import { cleanPicture, fetchPicture, fetchReplay, uploadPicture } from '@monster-trainer/client/core';
import { pictureIdOf } from '@monster-trainer/engine/core';
import { PICTURE_LIMITS } from '@monster-trainer/protocol/table';
import sharp from 'sharp';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { insist } from '../../testing/campaign.ts';
import { TestSite } from '../../testing/site.ts';
import { Quota } from '../table/quota.ts';
import { DRAFT_MS } from './routes.ts';
import { addPicture, picturesAt } from './store.ts';

const flat = (width, height, background = '#c33') => sharp({ create: { width, height, channels: 3, background } });

/** As a phone held upright saves it: on its side, with a note to turn it, and with where it was taken. */
const PHOTO = await flat(1600, 1200)
  .withMetadata({ orientation: 6 })
  .withExifMerge({ IFD0: { Artist: 'Ada of Elm Street' }, IFD3: { GPSLatitudeRef: 'N', GPSLatitude: '51/1 30/1 0/1' } })
  .jpeg()
  .toBuffer();
const DRAWING = Buffer.from(
  '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"><rect width="9" height="9"/></svg>',
);

let site: TestSite;
beforeEach(async () => {
  site = await new TestSite().start();
});
afterEach(() => site.close());

async function refereed() {
  const [ada] = await site.campaignLobby(['Ada']);
  const rex = await site.connectCampaign(ada.code);
  await insist(ada, { type: 'makeReferee', person: rex.snapshot.person });
  await insist(ada, { type: 'start' });
  return { ada, rex };
}

const upload = ({ code, token }, bytes) => uploadPicture(site.url, code, token, new Blob([bytes]));
const failureOf = (promise) =>
  promise.then(
    () => null,
    ({ code, message }) => `${code}: ${message}`,
  );
const itemWith = (picture) => ({ kind: 'item', body: { name: 'Locket', about: 'Small.', tag: null, picture } });
const packWith = (bytes) =>
  Buffer.from(
    `name: P\nitems:\n- name: Locket\n  about: Small.\n  picture: data:image/png;base64,${bytes.toString('base64')}\n`,
  );

test('a photograph is kept upright, small and without its metadata, outlasts a restart, and is in no move', async () => {
  const { ada, rex } = await refereed();
  expect(await sharp(PHOTO).metadata()).toMatchObject({ orientation: 6, exif: expect.any(Buffer) });
  const id = await upload(rex, PHOTO);
  await insist(rex, { type: 'order', order: { type: 'make', id: 'made-1', made: itemWith(id) } });
  await site.stop();
  await site.start();
  const kept = Buffer.from(await fetchPicture(site.url, id));
  const { format, width, height, exif, xmp, icc, orientation } = await sharp(kept).metadata();
  expect({ format, width, height, exif, xmp, icc, orientation }).toEqual({ format: 'webp', width: 480, height: 640 });
  const moves = await site.running.store.db.selectFrom('moves').select('body').execute();
  expect(JSON.stringify(moves)).not.toContain(kept.toString('base64').slice(0, 60));
  await insist(ada, { type: 'order', order: { type: 'endCampaign' } });
  expect(await fetchReplay(site.url, ada.code, ada.token)).not.toMatch(new RegExp(`${id}|Locket`));
});

test('a cut-out keeps its transparency, and the editor’s route keeps nothing', async () => {
  const cutOut = await flat(20, 10).ensureAlpha(0.5).png().toBuffer();
  expect(await sharp(await cleanPicture(site.url, new Blob([cutOut]))).metadata()).toMatchObject({
    hasAlpha: true,
    width: 20,
  });
  expect(await failureOf(fetchPicture(site.url, pictureIdOf(cutOut)))).toMatch(/^notFound/);
});

test('whatever is not a sound raster picture within the limits is refused with its cause', async () => {
  const vast = await flat(8, 8).jpeg().toBuffer();
  const frame = vast.indexOf(Buffer.from([0xff, 0xc0]));
  for (const at of [5, 7]) vast.writeUInt16BE(9000, frame + at);
  const files = [
    DRAWING,
    await flat(8, 8).tiff().toBuffer(),
    Buffer.alloc(0),
    PHOTO.subarray(0, PHOTO.length / 2),
    vast,
    Buffer.alloc(PICTURE_LIMITS.fileBytes + 1),
  ];
  const failures = [];
  for (const file of files) failures.push(await failureOf(cleanPicture(site.url, new Blob([file]))));
  const causes = ['not a JPEG', 'not a JPEG', 'not a JPEG', 'cut short', '9000 by 9000 pixels', 'over 12 MB'];
  expect(failures).toEqual(causes.map((cause) => expect.stringMatching(new RegExp(`^badPicture: .*${cause}`))));
});

test('only the referee uploads, and is charged for it until their day’s room is used', async () => {
  const { ada, rex } = await refereed();
  expect(await failureOf(upload(ada, PHOTO))).toMatch(/^refereeOnly/);
  const charge = vi.spyOn(Quota.prototype, 'charge');
  const { length } = await fetchPicture(site.url, await upload(rex, PHOTO));
  expect(charge.mock.calls).toEqual([[rex.code, expect.objectContaining({ person: rex.snapshot.person }), length]]);
  charge.mock.contexts[0].charge(rex.code, charge.mock.calls[0][1], 2 ** 40);
  charge.mockRestore();
  expect(await failureOf(upload(rex, PHOTO))).toMatch(/^tooManyRequests: You have stored/);
});

test('a full table takes no more, until a picture that nothing names is a day old', async () => {
  const { rex } = await refereed();
  const { db } = site.running.store;
  const [used, unused] = ['a', 'b'].map((digit) => ({
    id: digit.repeat(32),
    bytes: new Uint8Array(PICTURE_LIMITS.tableBytes / 2),
  }));
  await insist(rex, { type: 'order', order: { type: 'make', id: 'made-1', made: itemWith(used.id) } });
  await addPicture(db, rex.code, used, Date.now() - 2 * DRAFT_MS);
  await addPicture(db, rex.code, unused, Date.now());
  expect(await failureOf(upload(rex, PHOTO))).toMatch(/^badPicture: This table has room for/);
  await addPicture(db, rex.code, unused, Date.now() - 2 * DRAFT_MS);
  const id = await upload(rex, PHOTO);
  expect((await picturesAt(db, rex.code)).map((held) => held.id).sort()).toEqual([used.id, id].sort());
});

test('a pack’s pictures are cleaned as it loads, and go when it is removed or its lobby is deleted', async () => {
  const [ada] = await site.campaignLobby(['Ada']);
  const { store } = site.running;
  const load = (bytes) => loadPack(site.url, ada.code, ada.token, packWith(bytes));
  expect(await load(DRAWING)).toEqual([expect.stringMatching(/^Line 5: this picture is not a JPEG/)]);
  expect(await load(PHOTO)).toEqual([]);
  const { picture } = (await store.load(ada.code)).table.pack.content.items['pack-1'];
  expect((await sharp(await fetchPicture(site.url, picture)).metadata()).exif).toBeUndefined();
  await removePack(site.url, ada.code, ada.token);
  expect(await picturesAt(store.db, ada.code)).toEqual([]);
  await load(PHOTO);
  await store.deleteLobbies(Date.now() + 1, () => true);
  expect(await picturesAt(store.db, ada.code)).toEqual([]);
});
