#!/usr/bin/env bash
# Installs the packed tarball (or, given a git URL, that) outside the checkout, and checks the command it provides.
set -euo pipefail
scratch=$(mktemp -d)
trap 'kill $(jobs -p) 2>/dev/null || true; rm -rf "$scratch"' EXIT

if [ $# -eq 0 ]; then
  npm pack --silent --pack-destination "$scratch" >/dev/null
  set -- "$scratch"/fogbound-*.tgz
fi
cd "$scratch"
npm install --silent --global --install-links --prefix "$scratch/prefix" "$1"
fogbound=$scratch/prefix/bin/fogbound

"$fogbound" --help | grep -q -e --port
"$fogbound" --port 0 >address &
for _ in $(seq 100); do [ -s address ] && break; sleep 0.1; done
url=$(grep -o 'http://127.0.0.1:[0-9]*' address)

node -e '
  const page = await (await fetch(process.argv[1])).text();
  const script = await fetch(new URL(/<script[^>]* src="([^"]+)"/.exec(page)[1], process.argv[1]));
  process.exit(page.includes("Treasure Hunt") && script.ok ? 0 : 1);
' --input-type=module "$url"

refuses() { ! "$fogbound" "${@:2}" 2>error && grep -q -e "$1" error; }
refuses 'already in use' --port "${url##*:}"
refuses 'whole number' --port eighty
refuses 'needs an address' --host ''
echo "The package installs and serves."
