// What a process counts, for Prometheus. No label holds a game's code or anything else that a user chose.
import { Counter, collectDefaultMetrics, Gauge, Histogram, Registry } from 'prom-client';

const SECONDS = [0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5];

/** Node's own figures belong to the process, however many servers it starts. */
const node = new Registry();
collectDefaultMetrics({ register: node });

export class Metrics {
  readonly #registry = new Registry();

  readonly up = new Gauge(this.#named('up', 'Whether a service that this process needs is answering', 'service'));
  readonly games = new Gauge(this.#named('games_awake', 'Games that have a room in this process'));
  readonly sockets = new Gauge(this.#named('sockets', 'Sockets in those rooms'));
  readonly connections = new Gauge(this.#named('connections', 'Open connections, with those sockets'));
  readonly moves = new Counter(this.#named('moves_total', 'Moves stored'));
  readonly commits = new Histogram({
    ...this.#named('commit_seconds', 'From handing a move to the store until it is on the disk'),
    buckets: SECONDS,
  });
  readonly failedCommits = new Counter(this.#named('commit_failures_total', 'Commits that failed'));
  readonly lostGames = new Counter(this.#named('games_lost_total', 'Games that another process took from this one'));
  readonly alerts = new Counter(this.#named('alerts_total', 'Attempts to send an alert', 'outcome'));
  readonly readingCpu = new Counter(
    this.#named('reading_cpu_seconds_total', 'CPU time of the process for heavy reads'),
  );
  readonly requests = new Histogram({
    ...this.#named('http_request_seconds', 'Time taken to answer a request', 'method', 'route', 'status'),
    buckets: SECONDS,
  });

  async exposition(): Promise<{ type: string; text: string }> {
    const all = Registry.merge([this.#registry, node]);
    return { type: all.contentType, text: await all.metrics() };
  }

  #named<Label extends string = never>(name: string, help: string, ...labelNames: Label[]) {
    return { name: `monster_trainer_${name}`, help, labelNames, registers: [this.#registry] };
  }
}
