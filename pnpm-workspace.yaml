packages:
  - packages/*
  - examples/*

# esbuild's binary comes as a package of its own; its install script only checks for it.
ignoredBuiltDependencies:
  - esbuild
