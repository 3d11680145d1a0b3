// What npm runs before it packs, and when it installs from git. Nothing is installed yet, so this is plain JavaScript.
import { execSync } from 'node:child_process';

// From git, npm runs this twice in one clone: after an install there, and again as it packs. Once is enough.
const packsNext = process.env._PACOTE_NO_PREPARE_ && !process.env.npm_package_resolved;

// To standard error, since `npm pack` prints the tarball's name, or its JSON, on standard output.
if (!packsNext) execSync('npm run setup && tsx scripts/package.ts', { stdio: ['ignore', 2, 2] });
