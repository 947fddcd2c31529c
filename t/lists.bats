#!/usr/bin/env bats
# Lists that come in many records, and gridfmt -o.
# shellcheck source=t/helper.bash
source "$BATS_TEST_DIRNAME/helper.bash"

CUT="the list is cut off by a record of b; a long list's records must come together, so parse such files one at a time"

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
	for format in text svg input; do
		fails "gridfmt: a: $CUT" gridfmt -f "$format" s
	done
	equal "$(xargs <<<"$output")" '142 0 12 0 132 0'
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

@test "-o gives each input a file, and a failed one none" {
	printf '142\n1x2\n' >bad
	gridgen -i 1 -z 30000,9 blocks | gridfmt -f input >long
	tee 01%.in 02%.in 03%.in <long >/dev/null
	run -2 --separate-stderr sh -c 'gridparse house.txt bad missing long | gridfmt -f input -o %02d%%.in'
	equal "$output" ''
	echo ./*%.in | gives './01%.in ./04%.in'
	cmp 01%.in house.txt
	cmp 04%.in long
	for format in text svg ppm; do
		gridparse campus.txt house.txt | gridfmt -f "$format" -o %d.out
		gridparse house.txt | gridfmt -f "$format" | cmp - 2.out
	done
}

@test "-o keeps no part of a list that was cut off" {
	mixed >s
	fails "gridfmt: a: $CUT" gridfmt -f input -o %d.in s
	[ ! -e 1.in ]
	gives 12 0 <2.in
}

@test "-o replaces no file that is read, and takes only one number" {
	gridparse house.txt | tee 1.grid >2.grid
	fails 'gridfmt: cannot write to 1.grid: it is also an input
gridfmt: cannot write to 2.grid: it is also an input' gridfmt -f input -o %d.grid 2.grid 1.grid
	gridparse house.txt | cmp - 1.grid
	fails 'gridfmt: cannot write to no/1: No such file or directory' gridfmt -f input -o no/%d 1.grid
	for pattern in plain %s %d%d %d% %-3d %999d; do
		run -2 gridfmt -f input -o "$pattern" 1.grid
	done
}
