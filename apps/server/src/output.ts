// Standard output, which may be closed, unread or on a full disk. None of those may hold up or end the server.
import type { Writable } from 'node:stream';

/** What is kept for a reader who has fallen behind. */
export const BACKLOG_BYTES = 2 ** 20;

/** Loses lines rather than wait or throw, and reports how many once it can write again. */
export class Output {
  #lost = 0;

  constructor(
    private readonly stream: Writable,
    private readonly resumed: (lost: number) => void,
  ) {}

  write(line: string): void {
    if (this.stream.writableLength > BACKLOG_BYTES) this.#lost++;
    else
      this.stream.write(line, (error) => {
        const lost = this.#lost;
        this.#lost = error ? lost + 1 : 0;
        if (!error && lost > 0) this.resumed(lost);
      });
  }
}

// An error event that nobody hears ends the process.
for (const stream of [process.stdout, process.stderr]) stream.on('error', () => {});
