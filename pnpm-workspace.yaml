packages:
  - packages/*
  - examples/*

# esbuild's binary comes as a package of its own; its install script only checks for it.
ignoredBuiltDependencies:
  - esbuild

# Each pins a release of its own, and the bundle would hold all three.
overrides:
  mailparser>nodemailer: $nodemailer
  smtp-server>nodemailer: $nodemailer
