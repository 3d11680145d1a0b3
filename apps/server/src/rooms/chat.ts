// A table's chat. It is stored beside the game, not in it.
import type { ChatLine, Speaker } from '@monster-trainer/protocol';
import { RECENT_CHAT, type Store } from '../store/store.ts';

export class Chat {
  constructor(
    private readonly code: string,
    readonly lines: ChatLine[],
    private readonly store: Store,
  ) {}

  /** The stored line, or null if this request has been said already. */
  async say(id: string, speaker: Speaker, text: string): Promise<ChatLine | null> {
    if (this.lines.some((line) => line.id === id)) return null;
    // Lines are stored in order of time, so no two may share one.
    const line = { ...speaker, id, text, at: Math.max(Date.now(), (this.lines.at(-1)?.at ?? 0) + 1) };
    this.lines.push(line);
    try {
      await this.store.addChat(this.code, line);
    } catch (error) {
      this.lines.splice(this.lines.indexOf(line), 1);
      throw error;
    }
    if (this.lines.length > RECENT_CHAT) this.lines.shift();
    return line;
  }
}
