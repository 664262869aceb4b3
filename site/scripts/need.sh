#!/bin/sh
# need.sh PROGRAM[,OTHER-NAME]:PACKAGE...
# Sees that each program is on the PATH. As root on Debian it installs those that are missing; elsewhere it names them.
set -eu

missing=""
for need in "$@"; do
  for program in $(echo "${need%:*}" | tr , ' '); do
    command -v "$program" >/dev/null && continue 2
  done
  missing="$missing ${need#*:}"
done
[ -n "$missing" ] || exit 0

if [ "$(id -u)" != 0 ] || ! grep -qsx 'ID=debian' /etc/os-release; then
  echo "These tests need the following Debian packages, or the like:$missing" >&2
  exit 1
fi
apt-get update
DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends $missing fonts-dejavu-core
