// Which adapter the default route leaves by, read from the system's routing table. No packet is sent.
import { execFile } from 'node:child_process';
import { readFile } from 'node:fs/promises';
import { promisify } from 'node:util';

const COMMAND_MS = 2000;

/** A VPN's own routes mostly have no gateway, or cover half the addresses each, so these patterns pass them over. */
const ROWS = {
  linux: /^(?<by>\S+)\s+0{8}\s+(?!0{8})[\dA-F]{8}(?:\s+\w+){3}\s+(?<metric>\d+)\s+0{8}\s/gm,
  darwin: /^default +\d+(?:\.\d+){3} +\w+ +(?:\d+ +\d+ +)?(?<by>[a-z]\w*)/gm,
  win32: /^ *0\.0\.0\.0 +0\.0\.0\.0 +\d+(?:\.\d+){3} +(?<by>\d+(?:\.\d+){3}) +(?<metric>\d+)/gm,
};

type System = keyof typeof ROWS;

const printed = async (program: string, ...args: string[]): Promise<string> =>
  (await promisify(execFile)(program, args, { timeout: COMMAND_MS, windowsHide: true })).stdout;

const TABLES: Record<System, () => Promise<string>> = {
  linux: () => readFile('/proc/net/route', 'utf8'),
  darwin: () => printed('/usr/sbin/netstat', '-rn', '-f', 'inet'),
  win32: () => printed('route', 'print', '-4', '0.0.0.0'),
};

/** Adapters' names, or on Windows their addresses, with the preferred route's first. */
export const defaultRoutesIn = (table: string, system: System): string[] =>
  [...table.matchAll(ROWS[system])]
    .map(({ groups }) => ({ by: groups?.by ?? '', metric: Number(groups?.metric ?? 0) }))
    .sort((a, b) => a.metric - b.metric)
    .map(({ by }) => by);

/** None where the table cannot be read: it only puts the addresses in order. */
export async function defaultRoutes(): Promise<string[]> {
  if (!Object.hasOwn(TABLES, process.platform)) return [];
  const system = process.platform as System;
  return defaultRoutesIn(await TABLES[system]().catch(() => ''), system);
}
