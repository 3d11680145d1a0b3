packages:
  - packages/*
  - apps/*

overrides:
  # Optional monitoring that Colyseus would otherwise pull in with a large dependency tree.
  "@colyseus/core>@pm2/io": "-"
  "@colyseus/tools>@pm2/io": "-"

# Both ship prebuilt binaries as optional dependencies.
ignoredBuiltDependencies:
  - esbuild
  - msgpackr-extract
