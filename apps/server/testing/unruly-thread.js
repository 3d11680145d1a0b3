// A bot's thread that does whatever its question's `role` says.
import { threadId } from 'node:worker_threads';

export default function decide({ role }) {
  if (role === 'throws') throw new Error('No idea');
  if (role === 'dies') process.exit(1);
  while (role === 'spins');
  return { type: 'answer', threadId };
}
