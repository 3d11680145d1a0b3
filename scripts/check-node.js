// Says so if this Node cannot build the game, before a tool fails with an error that names no version.
// It runs before anything is installed, and on Nodes too old for recent syntax.
const version = process.versions.node;
const [major = 0, minor = 0] = version.split('.').map(Number);

// The range of `engines` in package.json, which is Vite's.
if (!(major > 22 || (major === 22 && minor >= 12) || (major === 20 && minor >= 19))) {
  console.error(
    `Monster Trainer needs Node 22.12 or later (or 20.19), and this is ${version}. Install Node 24 from https://nodejs.org/`,
  );
  process.exit(1);
}
