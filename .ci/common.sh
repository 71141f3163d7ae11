# shellcheck shell=bash
# Sourced by each script: its tools, a scratch folder, and processes that end when it does.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

tools=${CI_TOOLS:-${XDG_CACHE_HOME:-$HOME/.cache}/shard-oracle}
PATH=$PATH:$tools/kubernetes/bin:$PWD/.ci/node_modules/.bin
jdk25=${JDK25_HOME:-/usr/lib/jvm/temurin-25-jdk-amd64}
[[ -d $jdk25 ]] || jdk25=$tools/jdk25/lib/jvm

# Servers listen on loopback, on this port and the four after it.
port=${CI_PORT:-18080}
scratch=$(mktemp -d)
started=()

fail() {
  echo "FAILED: $*" >&2
  exit 1
}

# usage: start NAME COMMAND...      Its output goes to $scratch/NAME.log.
start() {
  "${@:2}" >"$scratch/$1.log" 2>&1 &
  started=("$!" "${started[@]}")
}

# Ends the process that was started last.
stop() {
  kill "${started[0]}" 2>/dev/null || true
  wait "${started[0]}" 2>/dev/null || true
  started=("${started[@]:1}")
}

# Repeats a command until it succeeds, for as long as the process started last is alive.
await() {
  local deadline=$((SECONDS + 180))
  until "$@" >/dev/null 2>&1; do
    if ((SECONDS > deadline)) || ! kill -0 "${started[0]}" 2>/dev/null; then
      fail "gave up waiting for: $*"
    fi
    sleep 0.1
  done
}

# usage: expect TEXT COMMAND...      The command must succeed and print the text.
expect() {
  local output
  output=$("${@:2}") || fail "${*:2}: $output"
  [[ $output == *"$1"* ]] || fail "${*:2} printed no [$1]: $output"
}

# usage: expect_refusal TEXT COMMAND...      The command must fail and print the text.
expect_refusal() {
  local output
  ! output=$("${@:2}" 2>&1) || fail "${*:2} succeeded"
  [[ $output == *"$1"* ]] || fail "${*:2} printed no [$1]: $output"
}

# usage: get PATH [CURL OPTION...]
get() {
  curl --silent --show-error --fail-with-body --max-time 60 "http://127.0.0.1:$port$1" "${@:2}"
}

# usage: start_image [NAME=VALUE...] -- [ARGUMENT...]
# Starts what .ci/image built as a container would, but on loopback, and with JDK 25 as its java.
start_image() {
  local image=$PWD/target/image variables entrypoint
  mapfile -t variables <"$image/environment"
  mapfile -t entrypoint <"$image/entrypoint"
  while [[ $1 != -- ]]; do variables+=("$1") && shift; done
  start service env --ignore-environment --chdir "$image/final/app" "PATH=$jdk25/bin:$PATH" \
    "${variables[@]}" SERVER_ADDRESS=127.0.0.1 "SERVER_PORT=$port" "${entrypoint[@]}" "${@:2}"
}

finish() {
  local status=$?
  ((status == 0)) || tail --verbose --lines 30 "$scratch"/*.log 2>/dev/null || true
  while ((${#started[@]})); do stop; done
  rm -rf "$scratch"
}
trap finish EXIT
