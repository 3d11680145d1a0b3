// A table's chat. It is stored beside the game, not in it.
import type { ChatLine, Speaker } from '@monster-trainer/protocol/table';
import { RECENT_CHAT, type Store } from '../store/store.ts';

export class Chat {
  #queue: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly code: string,
    readonly lines: ChatLine[],
    private readonly store: Store,
    private readonly show: (line: ChatLine) => void,
  ) {}

  /** Stores a line and then shows it, unless this request has been said already. */
  say(id: string, speaker: Speaker, text: string): Promise<void> {
    const said = this.#queue.then(async () => {
      if (this.lines.some((line) => line.id === id)) return;
      // Lines are stored in order of time, so no two may share one.
      const line = { ...speaker, id, text, at: Math.max(Date.now(), (this.lines.at(-1)?.at ?? 0) + 1) };
      await this.store.addChat(this.code, line, this.lines.at(1 - RECENT_CHAT)?.at ?? 0);
      this.add(line);
    });
    this.#queue = said.catch(() => {});
    return said;
  }

  /** Resolves once all that has been said so far is stored. */
  settled(): Promise<unknown> {
    return this.#queue;
  }

  /** Shows a line that has been stored. */
  add(line: ChatLine): void {
    if (this.lines.push(line) > RECENT_CHAT) this.lines.shift();
    this.show(line);
  }

  /** Changes a line for those who join from now on. One with no text goes. */
  revise(line: ChatLine): void {
    const at = this.lines.findIndex(({ id }) => id === line.id);
    if (at >= 0) this.lines.splice(at, 1, ...(line.text ? [line] : []));
  }
}
