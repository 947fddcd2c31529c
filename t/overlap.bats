#!/usr/bin/env bats
# A solver writes the start of a large record while it searches.
# shellcheck source=t/helper.bash
source "$BATS_TEST_DIRNAME/helper.bash"

# large_maze TRIP...: 1000 by 1000 cells, each of which costs 10.
large_maze() {
	awk 'BEGIN { for (i = 0; i < 1000; i++) row = row " 10"; for (i = 0; i < 1000; i++) print "cost" row }' |
		{ printf '%s\n' 'grid 1 maze' 'name m' 'x-own line' 'size 1000 1000'; cat; printf '%s\n' "$@" end; }
}

@test "a large record is whole and in its place, in a pipe and in a file" {
	{ record maze 'row .' 'trip 1 1 1 1'; large_maze 'trip 1 1 1 3'; large_maze 'trip 1 1 2 1'; } >s
	{
		record maze 'name -' 'size 1 1' 'row .' 'trip 1 1 1 1 0'
		large_maze 'trip 1 1 1 3 20'
		large_maze 'trip 1 1 2 1 10'
	} >expected
	gridpath s | cmp - expected
	(trap '' CHLD && exec gridpath s >file)
	cmp file expected
}

@test "parallel solvers of large records tear nothing" {
	large_maze 'trip 1 1 1000 1000' >s
	printf 's\n%.0s' {1..12} | xargs -P 4 -n 3 gridpath | gridfmt | uniq -c | xargs | gives '12 19980'
}

@test "a write error in the start of a large record is told once" {
	large_maze 'trip 1 1 1 3' >s
	fails 'gridpath: cannot write to standard output: File too large' \
		sh -c 'trap "" XFSZ; ulimit -f 8; exec gridpath s >file'
	run -1 grep -a trip file
}

@test "a solver of a large record ends by SIGPIPE when its reader has gone" {
	! sh -c 'kill -s PIPE $$' || skip 'this user ignores SIGPIPE'
	large_maze 'trip 1 1 1 3' >s
	{ gridpath s 2>&1 || kill -l $? >signal; } | head -n 1 | gives 'grid 1 maze'
	gives PIPE <signal
}
