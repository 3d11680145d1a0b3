// What the server wrote into the page of the table that it was opened at.
import type { Invitation } from '@monster-trainer/protocol/table';
import { gameById } from '../../games.ts';
import { route } from '../../route.ts';
import { changeCredentials, storedCredentials } from '../credentials.ts';
import type { DoorView } from './Door.tsx';

const written = document.querySelector<HTMLMetaElement>('meta[name="invitation"]')?.content;
const invitation: Invitation | null = written ? JSON.parse(written) : null;

/** The door for a plain invite link, in a browser that has not been to its table. It also notes which game that is for. */
export function acceptInvitation(code: string): DoorView | null {
  const { hash, query } = route.peek();
  const game = gameById(invitation?.ruleset);
  if (invitation?.code !== code || !game || storedCredentials(code)) return null;
  changeCredentials(code, { ruleset: game.id });
  if (hash || query.has('watch') || query.has('tv')) return null;
  return { ...invitation, about: `${game.name} · ${game.about}` };
}
