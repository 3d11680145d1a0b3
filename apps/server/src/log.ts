// The server's log: one JSON object a line, on standard output.
import { type Logger, pino } from 'pino';
import { Output } from './output.ts';
import type { Settings } from './settings.ts';

/** PostgreSQL's errors can quote a row, with its dice secret, and those of Redis a command, with its password. */
const QUOTING = ['err.detail', 'err.where', 'err.command'];

export function logFor({ LOG_LEVEL, PROCESS_NAME }: Settings): Logger {
  const log: Logger = pino(
    {
      level: LOG_LEVEL,
      name: PROCESS_NAME,
      timestamp: pino.stdTimeFunctions.isoTime,
      formatters: { level: (level) => ({ level }) },
      redact: { paths: QUOTING, remove: true },
    },
    // Pino's own destination throws when the disk is full, and at the exit waits for ever for a reader.
    new Output(process.stdout, (lines) => log.error({ lines }, 'Lines of the log could not be written')),
  );
  return log;
}

/** For a job that repeats: logs when it begins to fail and when it works again, and not each time in between. */
export class OutageLogger {
  #failing = false;

  constructor(
    private readonly log: Logger,
    private readonly began: string,
    private readonly ended: string,
  ) {}

  get failing(): boolean {
    return this.#failing;
  }

  readonly failed = (err: unknown): void => {
    if (!this.#failing) this.log.error({ err }, this.began);
    this.#failing = true;
  };

  readonly worked = (): void => {
    if (this.#failing) this.log.warn(this.ended);
    this.#failing = false;
  };
}
