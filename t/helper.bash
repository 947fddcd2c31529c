# Each test starts in its own copy of t/data, with the tools first on PATH.
# shellcheck shell=bash
bats_require_minimum_version 1.8.0
# A hang fails its test. The limit on processor time ends whatever the test left spinning.
export BATS_TEST_TIMEOUT=${BATS_TEST_TIMEOUT:-300}

ROOT=$(cd "$BATS_TEST_DIRNAME/.." && pwd)
HELPERS=${HELPERS:-$ROOT/.build/t}
export PATH=${BIN:-$ROOT/bin}:$PATH LC_ALL=C
# Set by bats's run; named here for shellcheck.
output='' stderr=''

setup() {
	set -o pipefail
	ulimit -St "$BATS_TEST_TIMEOUT"
	cp -R "$ROOT/t/data" "$BATS_TEST_TMPDIR/work"
	cd "$BATS_TEST_TMPDIR/work" || return
}

need() {
	for program; do
		command -v "$program" >/dev/null || skip "needs $program"
	done
}

# The script of macOS and FreeBSD has no -c.
need_script() {
	script -qec true /dev/null >/dev/null 2>&1 || skip 'needs the script of util-linux'
}

# need_stack MIB: a process may raise its stack limit this far. macOS stops at 64.
need_stack() {
	(ulimit -Ss $(($1 * 1024))) 2>/dev/null || skip "needs a stack of $1 MiB"
}

# need_memory_cap MIB: a shell can run with its memory capped this low. macOS refuses a small cap.
need_memory_cap() {
	(ulimit -v $(($1 * 1024)) && sh -c :) 2>/dev/null || skip "needs ulimit -v at $1 MiB"
}

solve() {
	mirrorbfs | blockcheck | virusspread "$@"
}

# equal ACTUAL EXPECTED
equal() {
	[ "$1" = "$2" ] || {
		printf 'expected:\n%s\nactual:\n%s\n' "$2" "$1"
		return 1
	}
}

# gives LINE...: standard input is exactly these lines.
gives() {
	diff <(printf '%s\n' "$@") -
}

# record KIND LINE...: writes a record by hand.
record() {
	printf 'grid 1 %s\n' "$1"
	printf '%s\n' "${@:2}" end
}

# fails MESSAGE COMMAND...: the command exits 2, and says only that.
fails() {
	run -2 --separate-stderr "${@:2}"
	equal "$stderr" "$1"
}

# refuses TEXT MESSAGE [OPTION...]: gridparse fails on a file f that holds the text, with escapes.
refuses() {
	printf '%b' "$1" >f
	fails "gridparse: f$2" gridparse "${@:3}" f
	equal "$(grep '^error ' <<<"$output")" "error f$2"
}

# parsed TEXT [OPTION...]: the puzzle's own lines from gridparse, for a text with escapes.
parsed() {
	printf '%b' "$1" | gridparse "${@:2}" | grep -Ev '^(grid|name|size|end)'
}

# repeated COUNT BYTE
repeated() {
	head -c "$1" /dev/zero | tr '\0' "$2"
}

# pixel FILE X Y: its red, green and blue.
pixel() {
	pamcut -left "$2" -top "$3" -width 1 -height 1 "$1" | pamtopnm -plain | tail -n 1 | xargs
}
