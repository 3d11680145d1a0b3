// Both ends of the channel between the benchmark and a process that it measures.
import { fork } from 'node:child_process';
import { once } from 'node:events';

export interface Usage {
  /** User and system time, of all threads. */
  cpuSeconds: number;
  rssBytes: number;
}

type Question = { is: 'usage'; collect: boolean } | { is: 'peak' } | { is: 'result'; asked: object };

const SAMPLE_MS = 50;

export interface Child<Ready> {
  /** What the process said once it was ready. */
  ready: Ready;
  /** `collect` runs the garbage collector first. */
  usage(collect?: boolean): Promise<Usage>;
  /** The most resident memory since this was last asked. The first asking starts the sampling. */
  peakBytes(): Promise<number>;
  result<Result>(asked?: object): Promise<Result>;
  stop(): Promise<void>;
}

/** Runs a program, which gets `input` from `answer`. It sees none of the settings in our environment. */
export async function startChild<Ready>(file: string, input: object, nodeFlags: string[]): Promise<Child<Ready>> {
  const child = fork(file, {
    execArgv: ['--expose-gc', ...nodeFlags],
    env: { NODE_ENV: 'production' },
    stdio: ['ignore', 'ignore', 'inherit', 'ipc'],
  });
  const ended = once(child, 'exit');
  const failed = ended.then(([code, signal]) => Promise.reject(new Error(`${file} ended (${code ?? signal})`)));
  const hear = async <T>() => (await Promise.race([once(child, 'message'), failed]))[0] as T;
  const ask = <T>(question: object) => {
    child.send(question);
    return hear<T>();
  };
  await hear();
  return {
    ready: await ask<Ready>(input),
    usage: (collect = false) => ask({ is: 'usage', collect } satisfies Question),
    peakBytes: async () => (await ask<{ peak: number }>({ is: 'peak' } satisfies Question)).peak,
    result: (asked = {}) => ask({ is: 'result', asked } satisfies Question),
    async stop() {
      if (child.connected) child.disconnect();
      await ended;
    },
  };
}

/** The body of such a program. It ends when the benchmark disconnects, so none outlives a run that was interrupted. */
export async function answer<Input, Asked>(
  start: (input: Input) => object | Promise<object>,
  result: (asked: Asked) => object | Promise<object> = () => ({}),
): Promise<void> {
  const say = (message: object) => process.send?.(message);
  process.on('disconnect', () => process.exit());
  say({});
  const [input] = await once(process, 'message');
  say(await start(input));
  let peak = 0;
  const sample = () => {
    peak = Math.max(peak, process.memoryUsage.rss());
  };
  process.on('message', async (question: Question) => {
    if (question.is === 'peak') {
      if (peak === 0) setInterval(sample, SAMPLE_MS);
      sample();
      const answered = say({ peak });
      peak = process.memoryUsage.rss();
      return answered;
    }
    if (question.is === 'result') return say(await result(question.asked as Asked));
    if (question.collect) globalThis.gc?.();
    const { user, system } = process.cpuUsage();
    return say({ cpuSeconds: (user + system) / 1e6, rssBytes: process.memoryUsage.rss() } satisfies Usage);
  });
}
