packages:
  - packages/*
  - apps/*

# Both ship prebuilt binaries as optional dependencies.
ignoredBuiltDependencies:
  - esbuild
  - msgpackr-extract

overrides:
  # Optional monitoring that Colyseus would otherwise pull in with a large dependency tree.
  "@colyseus/core>@pm2/io": "-"
  "@colyseus/tools>@pm2/io": "-"
patchedDependencies:
  "@colyseus/schema@3.0.76": patches/@colyseus__schema@3.0.76.patch
