// What npm runs before it packs, and when it installs from git. Nothing is installed yet, so this is plain JavaScript.
import { execSync } from 'node:child_process';

const { _PACOTE_NO_PREPARE_: inClone, npm_config_global, npm_config_install_links, npm_package_resolved } = process.env;

// Before version 12, npm would link to its scratch clone, delete the clone, and report success.
if (inClone && npm_config_global === 'true' && npm_config_install_links !== 'true') {
  console.error('To install Monster Trainer globally from git, add --install-links to the command.');
  process.exit(1);
}

// From git, npm runs this twice in one clone: after an install there, and again as it packs. Once is enough.
const packsNext = inClone && !npm_package_resolved;

// To standard error, since `npm pack` prints the tarball's name, or its JSON, on standard output.
if (!packsNext) execSync('npm run setup && tsx scripts/package.ts', { stdio: ['ignore', 2, 2] });
