// `npm run bench`. A missed target is a finding, so only a run that went wrong exits with an error.
import { readFileSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { readFlags, USAGE } from './flags.ts';
import { Programs } from './programs.ts';
import { machine, markdownOf, withSection } from './report.ts';
import { run } from './run.ts';
import { FULL_SIZE } from './scenarios/scenario.ts';
import type { Verdict } from './scenarios/verdict.ts';

const PAGE = new URL('../../../docs/performance.md', import.meta.url);

function flagsOrExit() {
  try {
    const flags = readFlags(process.argv.slice(2));
    if (!flags.help) return flags;
    console.log(USAGE);
    return process.exit();
  } catch (error) {
    console.error(`${(error as Error).message}\n\n${USAGE}`);
    return process.exit(2);
  }
}

function write(name: string, text: string): void {
  writeFileSync(PAGE, withSection(readFileSync(PAGE, 'utf8'), name, text));
}

const flags = flagsOrExit();
const programs = new Programs(flags.profile && resolve(process.env.INIT_CWD ?? '', flags.profile));
process.on('exit', () => programs.removeFolders());
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => process.exit(1));

const all = { machine: machine(), verdicts: [] as Verdict[], notMeasured: {} as Record<string, string> };
console.error(`Running ${flags.names.join(', ')}. All of them together take up to half an hour.`);
for await (const [name, findings] of run(flags.names, programs, FULL_SIZE)) {
  if (findings instanceof Error) {
    all.notMeasured[name] = findings.message;
    (flags.json ? console.error : console.log)(`## ${name}\n\nNot measured. ${findings.message}.\n`);
    if (flags.named) process.exitCode = 1;
    continue;
  }
  Object.assign(all, findings.figures).verdicts.push(...findings.verdicts);
  console.error(`Finished ${name} after ${Math.round(process.uptime())} s.`);
  if (!flags.json) console.log(`## ${name}\n\n${markdownOf(findings)}\n`);
  if (flags.write) write(name, markdownOf(findings));
}
if (flags.write) write('machine', all.machine);
console.log(flags.json ? JSON.stringify(all, null, 2) : all.machine);
