#!/usr/bin/env bats
# Lists that come in many records, and gridfmt -o.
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

@test "-o gives each input a file, and a failed one none" {
	printf '142\n1x2\n' >bad
	gridgen -i 1 -z 30000,9 blocks | gridfmt -f input >long
	tee 01%.in 02%.in 03%.in <long >/dev/null
	run -2 --separate-stderr sh -c 'gridparse house.txt bad missing long | gridfmt -f input -o %02d%%.in'
	equal "$output" ''
	echo ./*%.in* | gives './01%.in ./02%.in~ ./03%.in~ ./04%.in'
	cmp 02%.in~ long
	cmp 01%.in house.txt
	cmp 04%.in long
	for format in text svg ppm; do
		gridparse campus.txt house.txt | gridfmt -f "$format" -o %d.out
		gridparse house.txt | gridfmt -f "$format" | cmp - 2.out
	done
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

@test "-o renames the old file under a failed number, even if the input fails late" {
	cp house.txt 1.in
	{ repeated 40000 '\n' | sed 's/^/142/'; echo 1x2; } | tee 2.in >typo
	run -2 --separate-stderr sh -c 'gridparse 1.in 2.in | gridfmt -f input -o %d.in'
	equal "${stderr##*$'\n'}" 'gridfmt: input 2 failed, so the old 2.in is now 2.in~'
	cmp 1.in house.txt
	cmp 2.in~ typo
	[ ! -e 2.in ]
}

@test "after a write error, -o leaves no part of a file, and the old file is whole" {
	gridgen -n 1 -z 100 mirror >large
	mkdir out
	echo old >out/1
	fails 'gridfmt: cannot write to out/1: File too large' \
		sh -c 'ulimit -f 4; gridfmt -f input -o out/%d large'
	find out -type f | gives out/1
	gives old <out/1
}

@test "-o leaves no part of a file when it is killed" {
	mkdir out
	mkfifo stream
	for signal in HUP PIPE TERM; do
		# A signal that this shell ignores cannot end its children.
		! sh -c "kill -s $signal \$\$" || continue
		gridfmt -f input -o out/%d stream 3>&- &
		exec 7>stream
		record blocks 'chain 1 142' more >&7
		until [ -n "$(find out -type f -size +0)" ]; do sleep 0.05; done
		kill -s "$signal" $!
		wait $! || equal "$(kill -l $?)" "$signal"
		exec 7>&-
		equal "$(find out -type f)" ''
	done
}

@test "-o keeps the permissions of a file, and writes through a link" {
	touch 1.in real
	chmod 640 1.in
	ln -s real 2.in
	ln -s /dev/null 3.in
	umask 022
	gridparse house.txt{,,,} | gridfmt -f input -o %d.in
	find 1.in -perm 640 | gives 1.in
	cmp real house.txt
	[ -c 3.in ]
	find 4.in -perm 644 | gives 4.in
}

@test "-o keeps hard links, follows a link to no file, and writes to a FIFO or a descriptor" {
	repeated 1000 x >1.in
	ln 1.in twin
	ln -s absent 2.in
	mkfifo 3.in
	cat 3.in >piped 3>&- &
	ln -s /dev/fd/7 4.in
	gridparse house.txt{,,,} >s
	exec 7>opened
	exec 8<opened
	gridfmt -f input -o %d.in s
	cmp - house.txt <&8
	wait $!
	for file in twin absent piped; do
		cmp "$file" house.txt
	done
	equal "$(find . -name '.gridtools-*')" ''
}

@test "-o copies a large file whole into a link" {
	gridgen -n 1 -z 500 mirror >large
	ln -s real 1.in
	gridfmt -f input -o %d.in large
	gridfmt -f input large | cmp - real
}

@test "-o leaves no part of a copy that fails" {
	need prlimit
	mkfifo stream
	ln -s real 1.in
	gridfmt -f input -o %d.in stream 2>/dev/null 3>&- &
	exec 7>stream
	record blocks 'chain 1 1434342' more >&7
	# These do not fit in a pipe, so the chain has been read and written by their end.
	repeated 2000000 '\n' >&7
	prlimit --pid $! --fsize=3
	exec 7>&-
	wait $! || equal $? 2
	cmp real /dev/null
}

@test "-o leaves a linked file whole after a write error, or if its input fails" {
	gridgen -n 1 -z 100 mirror >large
	echo old >1.in
	ln 1.in twin
	run -2 sh -c 'ulimit -f 4; gridfmt -f input -o %d.in large'
	run -2 sh -c 'gridparse missing | gridfmt -f input -o %d.in'
	cat twin 1.in~ | gives old old
}

@test "-o writes a file in a read-only folder, but no read-only file" {
	mkdir out
	echo old | tee out/1 >out/2
	chmod a-w out out/2
	as_user=(env)
	if [ -w out ]; then
		# Root may write everywhere, unless it gives up that right.
		as_user=(setpriv --bounding-set -dac_override)
		"${as_user[@]}" test ! -w out || skip 'this user may write everywhere'
	fi
	gridparse house.txt{,} >s
	run -2 --separate-stderr "${as_user[@]}" gridfmt -f input -o out/%d s
	chmod u+w out
	equal "$stderr" 'gridfmt: cannot write to out/2: Permission denied'
	cmp out/1 house.txt
	gives old <out/2
}

@test "-o keeps the owner of a file" {
	touch 1.in
	chown 12345:12346 1.in 2>/dev/null || skip 'this user may not give files away'
	gridparse house.txt | gridfmt -f input -o %d.in
	find 1.in -user 12345 -group 12346 -size +0 | gives 1.in
}

@test "-o takes a name and a path of the greatest length" {
	name=$(repeated $(($(getconf NAME_MAX .) - 1)) n)
	gridparse house.txt | gridfmt -f input -o "$name%d"
	cmp "${name}1" house.txt
	path=.$(repeated $(($(getconf PATH_MAX .) - 3)) /)
	mkdir drafts
	umask 022
	gridparse house.txt | TMPDIR=drafts gridfmt -f input -o "$path%d"
	cmp 1 house.txt
	rmdir drafts
	find 1 -perm 644 | gives 1
}

@test "-o replaces no file that is read, and takes only one number" {
	gridparse house.txt | tee 1.grid >2.grid
	fails 'gridfmt: cannot write to 1.grid: it is also an input
gridfmt: cannot write to 2.grid: it is also an input' gridfmt -f input -o %d.grid 2.grid 1.grid
	gridparse house.txt | cmp - 1.grid
	fails 'gridfmt: cannot write to no/1: No such file or directory' gridfmt -f input -o no/%d 1.grid
	touch 1.in
	record mirror 'row ?' | tee bad >1.in~
	run -2 --separate-stderr gridfmt -o %d.in 1.in~
	equal "${stderr##*$'\n'}" 'gridfmt: cannot rename the old 1.in to 1.in~: that is an input'
	cmp 1.in~ bad
	for pattern in plain %s %d%d %d% %-3d %999d; do
		run -2 gridfmt -f input -o "$pattern" 1.grid
	done
}
