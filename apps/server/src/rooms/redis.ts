// Colyseus's Redis presence and driver, made to outlast Redis. Colyseus leaves many of its commands unawaited, so one
// that failed would end the process, and awaits others, so one that waited for Redis would hold up a join. Here they
// fail at once, without an error. Nothing is lost by it, because all that Redis holds is written again as it is needed.
import { RedisDriver } from '@colyseus/redis-driver';
import { RedisPresence } from '@colyseus/redis-presence';
import { Redis, type RedisOptions } from 'ioredis';
import type { Logger } from 'pino';
import { OutageLogger } from '../log.ts';
import { StartError } from '../settings.ts';

const PING_MS = 1000;

const OPTIONS: RedisOptions = {
  lazyConnect: true,
  enableOfflineQueue: false,
  maxRetriesPerRequest: 0,
  connectTimeout: 3000,
  commandTimeout: 2000,
  /** With the pings, this ends a connection that has died without closing. */
  socketTimeout: 3000,
  retryStrategy: () => 500,
  /** It would leave out the subscriptions that were made while Redis was away. */
  autoResubscribe: false,
};

const or = <T>(otherwise: T, command: Promise<T> | undefined): Promise<T> =>
  command?.catch(() => otherwise) ?? Promise.resolve(otherwise);

class Presence extends RedisPresence {
  readonly connections = [this.pub, this.sub] as Redis[];

  constructor(options: RedisOptions) {
    super(options);
    this.sub.on('ready', () => {
      const topics = this.subscriptions.eventNames().map(String);
      if (topics.length > 0) or(null, this.sub.subscribe(...topics));
    });
  }

  override subscribe(...args: Parameters<RedisPresence['subscribe']>) {
    return or(this, super.subscribe(...args));
  }

  override unsubscribe(...args: Parameters<RedisPresence['unsubscribe']>) {
    return or(this, super.unsubscribe(...args));
  }

  override publish(topic: string, data: unknown) {
    return or(undefined, super.publish(topic, data));
  }

  override channels(pattern?: string) {
    return or([], super.channels(pattern));
  }

  override srem(key: string, value: unknown) {
    return or(0, super.srem(key, value));
  }

  override hset(key: string, field: string, value: string) {
    return or(false, super.hset(key, field, value));
  }

  override hdel(key: string, field: string) {
    return or(false, super.hdel(key, field));
  }

  override shutdown(): void {}
}

class Driver extends RedisDriver {
  readonly connection: Redis = Reflect.get(this, '_client');

  override createInstance(...args: Parameters<RedisDriver['createInstance']>) {
    const listing = super.createInstance(...args);
    const save = listing.save.bind(listing);
    const remove = listing.remove.bind(listing);
    return Object.assign(listing, { save: () => or(undefined, save()), remove: () => or(0, remove()) });
  }

  override cleanup(processId: string) {
    return or(undefined, super.cleanup(processId));
  }

  override async shutdown(): Promise<void> {}
}

export class SharedRedis {
  readonly presence: Presence;
  readonly driver: Driver;
  readonly #connections: Redis[];
  #pings: NodeJS.Timeout | undefined;

  private constructor(url: string) {
    // Colyseus takes an address or options but not both, so ioredis is asked to merge them.
    const { options } = new Redis(url, OPTIONS);
    this.presence = new Presence(options);
    this.driver = new Driver(options);
    this.#connections = [...this.presence.connections, this.driver.connection];
  }

  static async open(url: string, log: Logger): Promise<SharedRedis> {
    const redis = new SharedRedis(url);
    const connections = redis.#connections;
    // `connect` says only that the connection closed. The reason comes as an event.
    let fault: NodeJS.ErrnoException | undefined;
    for (const connection of connections) {
      connection.on('error', (error) => {
        fault = error;
      });
    }
    await Promise.all(connections.map((connection) => connection.connect())).catch((error: Error) => {
      redis.close();
      throw new StartError(`REDIS_URL: Redis cannot be used (${fault?.message || fault?.code || error.message})`);
    });
    const outageLog = new OutageLogger(log, 'Redis is out of reach', 'Redis is back');
    redis.#pings = setInterval(
      () => Promise.all(connections.map((connection) => connection.ping())).then(outageLog.worked, outageLog.failed),
      PING_MS,
    );
    return redis;
  }

  get isUp(): boolean {
    return this.#connections.every(({ status }) => status === 'ready');
  }

  /** This machine's address on the network where Redis is, and so where the other processes are. */
  get localAddress(): string | undefined {
    return this.driver.connection.stream.localAddress;
  }

  close(): void {
    clearInterval(this.#pings);
    for (const connection of this.#connections) connection.disconnect();
  }
}
