// A bot's thread that does whatever its question's `mind` says.
import { threadId } from 'node:worker_threads';

export default function think({ mind }) {
  if (mind === 'throws') throw new Error('No idea');
  if (mind === 'dies') process.exit(1);
  while (mind === 'spins');
  return { type: 'answer', threadId };
}
