// Closing the sockets of devices that have been signed out.
import type { Rooms } from '../rooms/rooms.ts';
import type { Services } from '../services.ts';

/** Only a game that is awake, here or in another process, can have any. */
async function awakeAmong({ store }: Services, rooms: Rooms, codes: string[]): Promise<string[]> {
  if (!store.locks || codes.length === 0) return codes.filter((code) => rooms.isAwake(code));
  const held = await store.db.selectFrom('holds').select('code').where('code', 'in', codes).execute();
  return held.map(({ code }) => code);
}

/** A room that cannot be reached is logged, and the other rooms are still told. */
export async function closeSockets(services: Services, rooms: Rooms, codes: string[], devices: string[]) {
  const closing = (await awakeAmong(services, rooms, codes)).flatMap((game) =>
    devices.map((device) =>
      rooms
        .run(game, { is: 'signOut', device } as never)
        .catch((err) => services.log.warn({ err, game }, 'The sockets of a signed-out device could not be closed')),
    ),
  );
  await Promise.all(closing);
}
