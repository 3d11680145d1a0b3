// Where a replay comes from: the server, or a file.
import type { MonsterTrainer } from '@monster-trainer/engine/trainer';
import {
  BadReplay,
  checkReplaySize,
  type Frame,
  type HttpError,
  openReplay,
  trainerRoom,
} from '@monster-trainer/protocol';
import { BASE } from '../../route.ts';
import { wordFailure } from '../../words/refusals.ts';

export interface OpenedReplay {
  text: string;
  frames: Frame<MonsterTrainer>[];
}

const opened = (text: string): OpenedReplay => ({ text, frames: openReplay(text, trainerRoom) });

/** Every error that these throw has a message for the player. */
export async function fetchReplay(code: string): Promise<OpenedReplay> {
  const response = await fetch(`${BASE}api/games/${code}/replay`).catch((error: unknown) => {
    throw new BadReplay(wordFailure(error));
  });
  if (!response.ok) throw new BadReplay(((await response.json()) as HttpError).error.message);
  return opened(await response.text());
}

export async function readReplay(file: File): Promise<OpenedReplay> {
  checkReplaySize(file.size);
  return opened(await file.text());
}
