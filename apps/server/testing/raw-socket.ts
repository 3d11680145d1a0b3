// A socket to a room without the client package, for sending what that package never would.
import type { Shapes } from '@monster-trainer/engine/core';
import type { Answer, Messages } from '@monster-trainer/protocol/table';
import { Client, type SeatReservation } from 'colyseus.js';

/** `from` is the address that a proxy says it came from. */
export async function reserve(url: string, code: string, joinOptions: object, from?: string): Promise<SeatReservation> {
  const response = await fetch(`${url}api/games/${code}/join`, {
    method: 'POST',
    headers: { 'content-type': 'application/json', ...(from && { 'x-forwarded-for': from }) },
    body: JSON.stringify(joinOptions),
  });
  if (!response.ok) throw new Error(await response.text());
  return (await response.json()) as SeatReservation;
}

export async function rawSocket(url: string, reservation: SeatReservation) {
  const room = await new Client(url).consumeSeatReservation(reservation);
  const asked = new Map<string, ((answer: Answer<Shapes>) => void)[]>();
  room.onMessage('*', () => {});
  room.onMessage('answer', ({ id, ...answer }: Messages<Shapes>['answer']) => asked.get(id)?.shift()?.(answer));
  const closed = new Promise<number>((resolve) => room.onLeave(resolve));
  const sendText = (text: string) => room.sendBytes('request', Buffer.from(text));
  return {
    room,
    closed,
    sendText,
    /** Resolves with the answer, or with the close code if the socket closes first. */
    ask(id: string, request: unknown): Promise<Answer<Shapes> | number> {
      const answered = new Promise<Answer<Shapes>>((resolve) => asked.set(id, [...(asked.get(id) ?? []), resolve]));
      sendText(JSON.stringify({ id, request }));
      return Promise.race([answered, closed]);
    },
  };
}

export const rawVisit = async (url: string, code: string, token: string, from?: string) =>
  rawSocket(url, await reserve(url, code, { token }, from));
