#!/usr/bin/env bash
# Makes a base image named $1 from this machine's own Node, npm and shell, for building with no image registry.
set -euo pipefail
root=$(mktemp -d)
trap 'rm -rf "$root"' EXIT
chmod 755 "$root"
mkdir -p "$root"/{bin,usr/bin,usr/lib,etc,root}
mkdir -m 1777 "$root/tmp"

for name in node sh env mkdir ln dirname sed uname readlink; do
  program=$(type -P "$name")
  cp -L "$program" "$root/usr/bin/$name"
  for library in $(ldd "$program" | grep -o '/[^ ]*'); do cp -L --parents "$library" "$root"; done
done
ln -s /usr/bin/sh "$root/bin/sh"
cp -rL "$(dirname "$(dirname "$(readlink -f "$(type -P npm)")")")" "$root/usr/lib/npm"
ln -s /usr/lib/npm/bin/npm-cli.js "$root/usr/bin/npm"

# Native addons link to these, and npm needs to trust and find the registry as it does here.
libc=$(dirname "$(ldd "$(type -P node)" | grep -o '/[^ ]*/libc\.so[^ ]*')")
cp -L --parents "$libc"/lib{dl.so.2,rt.so.1,util.so.1,pthread.so.0} "$root"
cp -L "${NODE_EXTRA_CA_CERTS:-/etc/ssl/certs/ca-certificates.crt}" "$root/etc/authorities.pem"
printf 'root:x:0:0::/root:/bin/sh\nnode:x:1000:1000::/tmp:/bin/sh\n' >"$root/etc/passwd"

container=$(buildah from scratch)
buildah add --quiet "$container" "$root" /
buildah config --env PATH=/usr/bin:/bin --env NODE_EXTRA_CA_CERTS=/etc/authorities.pem \
  --env "npm_config_registry=$(npm config get registry)" "$container"
buildah commit --quiet --rm --format docker "$container" "$1"
