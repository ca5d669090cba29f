packages:
  - packages/*
  - examples/*

# esbuild's binary comes as a package of its own; its install script only checks for it.
ignoredBuiltDependencies:
  - esbuild

# It pins a release of its own, and the bundle would hold both.
overrides:
  smtp-server>nodemailer: $nodemailer
