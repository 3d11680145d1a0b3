// Takes the place of the server's secrets.ts. With `DICE_SEED` set, every game has the same secret.
import { type Fresh, hashOf, fresh as unseeded } from '../../apps/server/src/secrets.ts';

export * from '../../apps/server/src/secrets.ts';

const { DICE_SEED } = process.env;

export const fresh = (): Fresh => ({ ...unseeded(), ...(DICE_SEED && { secret: hashOf(DICE_SEED) }) });
