// Before the browser tests: the server is bundled once, since compiling it at every start would take minutes in all.
import { bundleServer } from '../../apps/server/testing/child.ts';

export async function setup() {
  const { file, remove } = await bundleServer();
  process.env.BUNDLED_SERVER = file;
  return remove;
}
