// The real server, on which a game of Monster Trainer starts from the state in the file that `PREPARED` names.
import { readFileSync } from 'node:fs';
import { monsterTrainer } from '@monster-trainer/engine/trainer';
import { serveAltered } from './altered.ts';

const setup = () => ({ state: JSON.parse(readFileSync(process.env.PREPARED, 'utf8')), events: [] });

await serveAltered({ setup }, monsterTrainer);
