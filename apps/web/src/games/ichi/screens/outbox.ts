// Presses that have not been answered yet. A command must quote the seat's latest decision, so they go one at a time.
import { signal } from '@preact/signals';

/** Two quick presses of these mean twice as much. Of anything else, the second is impatience. */
export const isRepeatable = ({ type }: { type: string }): boolean => ['buy', 'sell', 'store', 'fetch'].includes(type);

interface Press<Sent> {
  sent: Sent;
  send(): Promise<boolean>;
  settle(accepted: boolean): void;
}

const isAlike = (one: object, other: object) => JSON.stringify(one) === JSON.stringify(other);

export class Outbox<Sent extends { type: string }> {
  /** The first is on its way. */
  readonly presses = signal<Press<Sent>[]>([]);

  get unanswered(): Sent[] {
    return this.presses.peek().map(({ sent }) => sent);
  }

  /** Resolves with whether it went through. `send` is called once all before it have been answered. */
  add(sent: Sent, send: () => Promise<boolean>): Promise<boolean> {
    const before = this.presses.peek();
    if (!isRepeatable(sent) && before.some((press) => isAlike(press.sent, sent))) return Promise.resolve(false);
    return new Promise((settle) => {
      this.presses.value = [...before, { sent, send, settle }];
      if (before.length === 0) void this.#drain();
    });
  }

  async #drain(): Promise<void> {
    for (let [next] = this.presses.peek(); next; [next] = this.presses.peek()) {
      const { sent } = next;
      const accepted = await next.send();
      // The same press again would only be refused again.
      const done = this.presses.peek().filter((press, at) => at === 0 || (!accepted && isAlike(press.sent, sent)));
      this.presses.value = this.presses.peek().filter((press) => !done.includes(press));
      for (const press of done) press.settle(accepted);
    }
  }
}
