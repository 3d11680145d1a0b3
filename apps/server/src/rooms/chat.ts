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
      if (this.lines.push(line) > RECENT_CHAT) this.lines.shift();
      this.show(line);
    });
    this.#queue = said.catch(() => {});
    return said;
  }
}
