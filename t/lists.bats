#!/usr/bin/env bats
# Lists that come in many records.
# shellcheck source=t/helper.bash
source "$BATS_TEST_DIRNAME/helper.bash"

CUT="the list is cut off by a record of b; a long list's records must come together, so parse such files one at a time"
REST='the rest of this broken list is left out'

mixed() {
	record blocks 'name a' 'chain 1 142' more
	record blocks 'name b' 'chain 1 12'
	record blocks 'name a' 'chain 2 132'
}

@test "a failed list does not run on into the next" {
	printf '142\n1x2\n' >bad
	echo 132 >good
	run -2 --separate-stderr sh -c 'gridparse bad good | gridfmt -f input'
	equal "$(xargs <<<"$output")" '142 0 132 0'
}

@test "a record inside a list is an error only where a list is shown as one thing" {
	mixed | blockcheck >s
	for format in text svg; do
		fails "gridfmt: a: $CUT" gridfmt -f "$format" s
	done
	fails "gridfmt: a: $CUT"$'\n'"gridfmt: a: $REST" gridfmt -f input s
	equal "$(xargs <<<"$output")" '142 0 12 0'
	gridfmt -H s 2>&1 | gives 'a:1. VALID' 'b:1. NOT' 'a:2. NOT'
}

@test "a list goes on only in its own case, and if its numbers rise" {
	for lines in 'chain 1 12' $'case 2\nchain 2 12'; do
		{ record blocks 'name b' 'chain 1 142' more; record blocks 'name b' "$lines"; } >s
		run -2 --separate-stderr gridfmt -f input s
		equal "${stderr%%$'\n'*}" "gridfmt: b: $CUT"
	done
}

@test "a list that never ends is a warning" {
	{ record blocks 'name a' 'chain 1 142' more; record blocks 'chain 1 142'; } >s
	warning="a: warning: the list stops after 'more', so its later chains are missing"
	blockcheck s | gridfmt 2>&1 | gives '1. VALID' '1. VALID' "gridfmt: $warning"
	blockcheck -q s 2>&1 | gives "blockcheck: $warning"
	blockcheck s 2>&1 >/dev/null | cmp - /dev/null
}

@test "-o keeps no part of a list that was cut off" {
	mixed >s
	mkdir out
	fails "gridfmt: a: $CUT"$'\n'"gridfmt: a: $REST" gridfmt -f input -o out/%d s
	find out -type f | gives out/2
	gives 12 0 <out/2
}

@test "the parts of a list after a failed part are no input, but the list may come again" {
	mkdir out
	for first in '1 142' '1 1x2'; do
		{
			record blocks 'name a' "chain $first" more
			record blocks 'name a' 'chain 2 1x2' more
			record blocks 'name a' 'chain 3 132' more
			record blocks 'name a' 'chain 4 132'
			record blocks 'name a' 'chain 1 12'
		} >s
		run -2 --separate-stderr gridfmt -f input -o out/%d s
		equal "${stderr##*$'\n'}" "gridfmt: a: $REST"
		cat out/* | gives 12 0
		rm out/*
	done
}
