// The real PostgreSQL, PgBouncer, Redis and nginx, each on a loopback port with a scratch folder of its own.
import { type ChildProcess, execFile, execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import {
  appendFileSync,
  chownSync,
  closeSync,
  mkdtempSync,
  openSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { type AddressInfo, connect, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import pg from 'pg';
import { eventually } from '../eventually.ts';
import { type Name, pathOf } from './finding.ts';

export const LOOPBACK = '127.0.0.1';
const NGINX_CONFIGURATION = new URL('../../../../deploy/nginx.conf', import.meta.url);

const idOfNobody = (flag: string) => Number(execFileSync('id', [flag, 'nobody'], { encoding: 'utf8' }));
/** PostgreSQL will not run as root. */
const USER = process.getuid?.() === 0 ? { uid: idOfNobody('-u'), gid: idOfNobody('-g') } : undefined;

export async function freePort(): Promise<number> {
  const server = createServer().listen(0, LOOPBACK);
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

abstract class Program {
  readonly folder = mkdtempSync(join(tmpdir(), 'monster-trainer-cluster-'));
  readonly #log = join(this.folder, 'log');
  #running: { child: ChildProcess; ended: Promise<unknown> } | null = null;

  constructor(
    private readonly name: Name,
    readonly port: number,
    /** The signal that ends it, and any children, without tidying up. */
    private readonly crash: NodeJS.Signals,
  ) {
    appendFileSync(this.#log, '');
    if (USER) for (const path of [this.folder, this.#log]) chownSync(path, USER.uid, USER.gid);
  }

  get logged(): string {
    return readFileSync(this.#log, 'utf8');
  }

  /** After a stop, it starts again on the same port. */
  async start(): Promise<this> {
    const log = openSync(this.#log, 'a');
    const child = spawn(pathOf(this.name), this.args(), { ...USER, cwd: this.folder, stdio: ['ignore', log, log] });
    closeSync(log);
    const orphaned = () => child.kill(this.crash);
    process.once('exit', orphaned);
    this.#running = { child, ended: once(child, 'exit').finally(() => process.off('exit', orphaned)) };
    await eventually(() => child.exitCode !== null || this.answer());
    if (child.exitCode !== null) throw new Error(`${this.name} did not start:\n${this.logged}`);
    return this;
  }

  signal(signal: NodeJS.Signals): void {
    this.#running?.child.kill(signal);
  }

  async stop(): Promise<void> {
    this.signal(this.crash);
    await this.#running?.ended;
    this.#running = null;
  }

  async close(): Promise<void> {
    await this.stop();
    rmSync(this.folder, { recursive: true });
  }

  protected abstract args(): string[];

  /** Throws until it is ready. */
  protected async answer(): Promise<unknown> {
    const socket = connect(this.port, LOOPBACK);
    return once(socket, 'connect').finally(() => socket.destroy());
  }
}

export class Postgres extends Program {
  #databases = 0;

  static async open(): Promise<Postgres> {
    const postgres = new Postgres('postgres', await freePort(), 'SIGQUIT');
    const flags = ['-D', 'data', '-U', 'postgres', '--auth=trust', '--encoding=UTF8', '--no-locale', '--no-sync'];
    await promisify(execFile)(pathOf('initdb'), flags, { ...USER, cwd: postgres.folder });
    return postgres.start();
  }

  /** Another server, recovered from a base backup of this one as it is now. */
  async recovered(): Promise<Postgres> {
    const copy = new Postgres('postgres', await freePort(), 'SIGQUIT');
    const flags = ['-D', 'data', '-d', this.#urlOf('postgres'), '--checkpoint=fast', '--no-sync'];
    await promisify(execFile)(pathOf('pg_basebackup'), flags, { ...USER, cwd: copy.folder });
    writeFileSync(join(copy.folder, 'data', 'recovery.signal'), '', { mode: 0o666 });
    appendFileSync(join(copy.folder, 'data', 'postgresql.auto.conf'), "restore_command = 'false'\nhot_standby = off\n");
    return copy.start();
  }

  /** Returns the address of an empty database. */
  async database(options = ''): Promise<string> {
    const name = `site${++this.#databases}`;
    await this.#query(`CREATE DATABASE ${name} ${options}`);
    return this.#urlOf(name);
  }

  protected args(): string[] {
    return ['-D', 'data', '-h', LOOPBACK, '-p', `${this.port}`, '-c', 'unix_socket_directories='];
  }

  protected override answer(): Promise<unknown> {
    return this.#query('SELECT 1');
  }

  #urlOf(name: string): string {
    return `postgres://postgres@${LOOPBACK}:${this.port}/${name}`;
  }

  async #query(text: string): Promise<unknown> {
    const client = new pg.Client(this.#urlOf('postgres'));
    await client.connect();
    return client.query(text).finally(() => client.end());
  }
}

/** With its defaults, except that transactions share just two connections to each database. */
export class PgBouncer extends Program {
  static async open(postgres: Postgres, mode: 'session' | 'transaction'): Promise<PgBouncer> {
    const bouncer = new PgBouncer('pgbouncer', await freePort(), 'SIGKILL');
    const settings = [
      '[databases]',
      `* = host=${LOOPBACK} port=${postgres.port} user=postgres`,
      '[pgbouncer]',
      `listen_addr = ${LOOPBACK}`,
      `listen_port = ${bouncer.port}`,
      'unix_socket_dir =',
      'auth_type = any',
      `pool_mode = ${mode}`,
      ...(mode === 'transaction' ? ['default_pool_size = 2'] : []),
    ];
    writeFileSync(join(bouncer.folder, 'pgbouncer.ini'), `${settings.join('\n')}\n`, { mode: 0o644 });
    if (USER) chownSync(join(bouncer.folder, 'pgbouncer.ini'), USER.uid, USER.gid);
    return bouncer.start();
  }

  /** The same database, by way of this pooler. */
  pooled(url: string): string {
    return Object.assign(new URL(url), { port: `${this.port}` }).href;
  }

  protected args(): string[] {
    return ['pgbouncer.ini'];
  }
}

const REDIS_PASSWORD = 'a-password-for-tests';

/** It keeps nothing on the disk, so it comes back empty. */
export class RedisServer extends Program {
  readonly url = `redis://:${REDIS_PASSWORD}@${LOOPBACK}:${this.port}`;

  static async open(): Promise<RedisServer> {
    return new RedisServer('redis-server', await freePort(), 'SIGKILL').start();
  }

  protected args(): string[] {
    return ['--bind', LOOPBACK, '--port', `${this.port}`, '--save', '', '--requirepass', REDIS_PASSWORD];
  }
}

export class Nginx extends Program {
  readonly url = `http://${LOOPBACK}:${this.port}/`;

  /** The shipped configuration, changed as its comments say to change it outside Docker and for the path /play. */
  static open(ports: Record<string, number>): Promise<Nginx> {
    return Nginx.serving((port) =>
      readFileSync(NGINX_CONFIGURATION, 'utf8')
        .replace(/^resolver .*$/m, '')
        .replace(/server (\w+):2567 resolve/g, (_, name) => `server ${LOOPBACK}:${ports[name]}`)
        .replace('listen 8080', `listen ${LOOPBACK}:${port}`)
        .replace('# rewrite', 'rewrite'),
    );
  }

  /** `siteOn` writes the inside of the `http` block. */
  static async serving(siteOn: (port: number) => string): Promise<Nginx> {
    const nginx = new Nginx('nginx', await freePort(), 'SIGTERM');
    const site = siteOn(nginx.port);
    const scratch = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map((use) => `${use}_temp_path ${use};`);
    const whole = `daemon off; pid pid; events {} http { ${scratch.join(' ')} access_log off;\n${site}}`;
    writeFileSync(join(nginx.folder, 'nginx.conf'), whole, { mode: 0o644 });
    if (USER) chownSync(join(nginx.folder, 'nginx.conf'), USER.uid, USER.gid);
    return nginx.start();
  }

  protected args(): string[] {
    return ['-p', this.folder, '-c', 'nginx.conf', '-e', 'stderr'];
  }
}
