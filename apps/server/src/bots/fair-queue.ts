// Sharing a few threads among tables by time used, so that a quick bot never waits behind many slow ones.

interface Account {
  /** Where on the queue's clock the work that it has been given ends. */
  servedUntil: number;
}

interface Waiting {
  account: Account;
  run(): Promise<void>;
}

export type Enqueue = <T>(work: () => Promise<T>) => Promise<T>;

/** Start-time fair queuing: the next to run is whoever has been served least, and idleness earns no credit. */
export class FairQueue {
  readonly #waiting: Waiting[] = [];
  #running = 0;
  #clock = 0;

  constructor(
    private readonly width: number,
    private readonly now: () => number = () => performance.now(),
  ) {}

  /** All that goes through the function returned is charged to one account. */
  open(): Enqueue {
    const account = { servedUntil: 0 };
    return (work) =>
      new Promise((resolve, reject) => {
        account.servedUntil = Math.max(account.servedUntil, this.#clock);
        this.#waiting.push({ account, run: () => Promise.resolve().then(work).then(resolve, reject) });
        this.#serve();
      });
  }

  async #serve(): Promise<void> {
    if (this.#running >= this.width || this.#waiting.length === 0) return;
    const next = this.#waiting.reduce((a, b) => (b.account.servedUntil < a.account.servedUntil ? b : a));
    this.#waiting.splice(this.#waiting.indexOf(next), 1);
    this.#clock = Math.max(this.#clock, next.account.servedUntil);
    this.#running++;
    const began = this.now();
    await next.run();
    next.account.servedUntil += this.now() - began;
    this.#running--;
    this.#serve();
  }
}
