// A cry takes a slow phone several frames to make, just as its creature begins to move.
import { expose, transfer } from 'comlink';
import { cryOf } from './cry.ts';

const throat = {
  async cry(...given: Parameters<typeof cryOf>) {
    const samples = cryOf(...given);
    return transfer(samples, [samples.buffer]);
  },
};

export type Throat = typeof throat;

expose(throat);
