#!/usr/bin/env bats
# The numbered files of gridfmt -o.
# shellcheck source=t/helper.bash
source "$BATS_TEST_DIRNAME/helper.bash"

BACKUPS='gridfmt: an input is missing or not whole, so each replaced file stays as NAME~'

@test "-o gives each input a file, and a failed one none" {
	printf '142\n1x2\n' >bad
	gridgen -i 1 -z 30000,9 blocks | gridfmt -f input >long
	tee 01%.in 02%.in 03%.in <long >/dev/null
	run -2 --separate-stderr sh -c 'gridparse house.txt bad missing long | gridfmt -f input -o %02d%%.in'
	equal "$output" ''
	echo ./*%.in* | gives './01%.in ./01%.in~ ./02%.in~ ./03%.in~ ./04%.in'
	cmp 02%.in~ long
	cmp 01%.in house.txt
	cmp 04%.in long
	for format in text svg ppm; do
		gridparse campus.txt house.txt | gridfmt -f "$format" -o %d.out
		gridparse house.txt | gridfmt -f "$format" | cmp - 2.out
	done
}

@test "-o renames the old file under a failed number, even if the input fails late" {
	cp house.txt 1.in
	{ repeated 40000 '\n' | sed 's/^/142/'; echo 1x2; } | tee 2.in >typo
	run -2 --separate-stderr sh -c 'gridparse 1.in 2.in | gridfmt -f input -o %d.in'
	tail -n 2 <<<"$stderr" | gives 'gridfmt: input 2 failed, so the old 2.in is now 2.in~' "$BACKUPS"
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

@test "a signal leaves the old files of -o as they were, and no temporary file" {
	mkdir out
	mkfifo stream
	echo old | tee out/1 out/2 >out/3
	ulimit -c 0
	for signal in ALRM HUP INT PIPE QUIT SYS TERM TRAP USR1 USR2 XCPU; do
		# A signal that this shell ignores cannot end its children.
		! sh -c "kill -s $signal \$\$" || continue
		# A command in the background would ignore INT and QUIT, so the sender goes there.
		{
			gridparse house.txt campus.txt
			record blocks 'chain 1 142' more
			until [ "$(find out -type f -size +0 | wc -l)" -eq 6 ]; do sleep 0.05; done
			kill -s "$signal" "$(cat pid)"
		} >stream 3>&- &
		run sh -c 'echo $$ >pid; exec gridfmt -f input -o out/%d stream'
		equal "$(kill -l "$status")" "$signal"
		find out -type f -exec cat {} + | gives old old old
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
	echo old | tee out/1 >out/01
	chmod a-w out out/01
	as_user=(env)
	if [ -w out ]; then
		# Root may write everywhere, unless it gives up that right.
		as_user=(setpriv --bounding-set -dac_override)
		"${as_user[@]}" test ! -w out || skip 'this user may write everywhere'
	fi
	gridparse house.txt >s
	"${as_user[@]}" gridfmt -f input -o out/%d s
	run -2 --separate-stderr "${as_user[@]}" gridfmt -f input -o out/%02d s
	chmod u+w out
	equal "$stderr" 'gridfmt: cannot write to out/01: Permission denied'
	cmp out/1 house.txt
	gives old <out/01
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

@test "-o replaces no old file before an earlier tool has read it" {
	mkdir d
	cp house.txt d/2
	cp campus.txt d/1
	# The blank lines do not fit in a pipe, so gridfmt has finished the first file by their end.
	{ gridparse d/2; repeated 2000000 '\n'; gridparse d/1; } | gridfmt -f input -o d/%d 2>&1 |
		cmp - /dev/null
	cmp d/1 house.txt
	cmp d/2 campus.txt
	find d -type f | sort | gives d/1 d/2
}

@test "-o keeps each replaced file as a backup if an input failed, or the stream broke" {
	gridparse house.txt campus.txt >whole
	record mirror 'error typo' >failed
	record mirror 'row ##' | sed '$d' >torn
	record blocks 'chain 1 142' more >unfinished
	echo 'no record' >stray
	for last in failed torn unfinished stray; do
		echo first >1.in
		echo second >real
		chmod 600 real
		ln -sf real 2.in
		ln -sf house.txt 2.in~
		run --separate-stderr gridfmt -f input -o %d.in whole "$last"
		equal "${stderr##*$'\n'}" "$BACKUPS"
		cat 1.in~ 2.in~ | gives first second
		find 2.in~ -perm 600 | gives 2.in~
		cmp 1.in house.txt
		cmp real campus.txt
		rm 1.in~
	done
}

@test "-o leaves the old file, and names the new text, if it cannot make a backup" {
	echo old >1.in
	mkdir 1.in~
	run -2 --separate-stderr sh -c 'gridparse house.txt missing | gridfmt -f input -o %d.in'
	draft=$(echo .gridtools-*)
	grep ^gridfmt <<<"$stderr" | gives 'gridfmt: cannot rename the old 1.in to 1.in~: Is a directory' \
		"gridfmt: the new text for 1.in is in $draft"
	gives old <1.in
	cmp "$draft" house.txt
}
