#!/usr/bin/env bats
# Limits are refusals that name their cause, and memory follows the bytes read.
# shellcheck source=t/helper.bash
source "$BATS_TEST_DIRNAME/helper.bash"

# capped MIB COMMAND: runs a shell command with a cap on its memory and on its processor time.
# A sanitizer needs terabytes of address space, so there it is only the time.
capped() {
	[ -n "${SANITIZED:-}" ] || ulimit -v $(($1 * 1024))
	ulimit -t 60
	sh -c "$2"
}

@test "a header that lies allocates nothing" {
	need_memory_cap 32
	fails 'gridparse: -:2: row 1 has 2 cells, but line 1 promises 31000' \
		capped 32 "printf '31000\n##\n' | gridparse"
	fails 'gridparse: -: the image ends in row 1 of 31000' \
		capped 32 "printf 'P5 31000 31000 255\n..' | gridparse -k virus"
	fails 'virusspread: -:3: row 1 has 1 cell, but the grid is 31000 wide' \
		capped 32 "printf 'grid 1 virus\nsize 31000 31000\nrow .\nend\n' | virusspread"
}

@test "a header past a limit is refused at once" {
	refuses '1000001 1\n1 1 0 0\n' ':1: over the limit of 1,000,000 rows'
	refuses '1 1000001\n1 1 0 0\n' ':1: over the limit of 1,000,000 columns'
	refuses '40000\n##\n' ':1: over the limit of 1,000,000,000 cells'
	refuses '1 1\n1000000000000001 1 0 0\n.\n' ':2:1: the deadline is over the limit of 10^15'
	refuses '1 1\n1 1000001 0 0\n.\n' ':2:3: the delay is over the limit of 1,000,000'
}

@test "endless input ends at a limit" {
	need_memory_cap 400
	while IFS='>' read -r command message; do
		fails "$message" capped 400 "exec 3>&2 2>/dev/null; $command 2>&3"
	done <<-'END'
		gridparse </dev/zero>gridparse: -:1: binary data (a byte 0x00), not text
		yes . | gridparse -k virus>gridparse: -:1000001: over the limit of 1,000,000 rows
		yes '' | gridparse>gridparse: -:10000001: over the limit of 10,000,000 blank lines in a row
		yes | gridparse>gridparse: -:10001: over the limit of 10,000 title lines
		tr '\0' . </dev/zero | gridparse>gridparse: -:1: over the limit of 1,000,000 columns
		tr '\0' 1 </dev/zero | gridparse>gridparse: -:1: over the limit of 100,000,000 pieces in a chain
		yes | mirrorbfs>mirrorbfs: -:1: not a grid stream; parse it first: gridparse FILE | mirrorbfs
		gridfmt </dev/zero>gridfmt: -:1: binary data, not a grid stream; for an image, start the pipeline with gridparse -k
	END
}

@test "a stream of any length needs only the memory of one record" {
	need_memory_cap 16
	run -0 capped 16 "yes 1587863586342 2>/dev/null | head -n 1500000 | gridparse | blockcheck | gridfmt | tail -n 1"
	equal "$output" '1500000. VALID'
}

@test "a record too large for memory fails, and the next is solved" {
	need_memory_cap 150
	record virus "row $(repeated 1000000 .)" | awk '/^row/ { for (i = 1; i < 20; i++) print } 1' >large
	gridparse campus.txt >>large
	# In place of the cap, a sanitizer can refuse the times of the large grid.
	export ASAN_OPTIONS=allocator_may_return_null=1:max_allocation_size_mb=100
	run -2 --separate-stderr capped 150 'virusspread -a large | gridfmt -f tsv'
	equal "${stderr##*$'\n'}" 'virusspread: -: out of memory'
	cut -f 4 <<<"$output" | gives ERROR 16
	run -2 capped 150 'virusspread -a large >both 2>&1'
	grep -A 2 '^error' both | gives 'error -: out of memory' end 'virusspread: -: out of memory'
}
