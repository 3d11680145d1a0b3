packages:
  - packages/*
  - apps/*
  - e2e

# The root's `prepare` is for npm, and itself runs pnpm. No dependency needs a script either.
ignoreScripts: true
# npm leaves a node_modules of its own when it installs from git.
confirmModulesPurge: false

overrides:
  # Optional monitoring that Colyseus would otherwise pull in with a large dependency tree.
  "@colyseus/core>@pm2/io": "-"
  "@colyseus/tools>@pm2/io": "-"
patchedDependencies:
  "@colyseus/schema@3.0.76": patches/@colyseus__schema@3.0.76.patch
