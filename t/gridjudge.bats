#!/usr/bin/env bats
# gridjudge's verdicts, report and children.
# shellcheck source=t/helper.bash
source "$BATS_TEST_DIRNAME/helper.bash"

# judge ARGUMENT...: judges a command on the sample house, whose answer is 3.
judge() {
	gridparse house.txt | gridjudge "$@"
}

# ends PID: the process is gone soon, or is only a zombie.
ends() {
	for _ in $(seq 100); do
		[[ $(ps -o stat= -p "$1") == *[^Z\ s+NL\<]* ]] || return 0
		sleep 0.1
	done
	return 1
}

@test "blanks at the ends of lines and at the end do not count, and others do" {
	run -0 judge printf '3 \r\n\n\n'
	equal "$output" 'gridjudge: the answers agree on 1 input'
	run -0 judge printf 3
	for text in ' 3' '\n3' '3\n3' 03 ''; do
		run -1 judge -a printf "$text"
	done
}

@test "-a marks every record with its verdict" {
	for chain in 1 2 3 4 5 6; do record blocks "name $chain" "chain 9 $chain" more; done >cases
	cat >program <<-'END'
		read -r chain && read -r zero && [ "$zero" = 0 ] || exit 9
		case $chain in
		1) echo '1. NOT' ;;
		2) echo '1. VALID' ;;
		3) sleep 60 ;;
		4) echo '1. NOT'; exit 1 ;;
		5) kill -s KILL $$ ;;
		6) yes ;;
		esac
	END
	run -1 --separate-stderr gridjudge -a sh program <cases
	sed -E 's/[0-9]+\.[0-9]{3}$/seconds/' <<<"$output" | tr '\t' ' ' | gives '1 1 OK seconds' \
		'2 1 WRONG seconds' '3 1 TIME seconds' '4 1 CRASH seconds' '5 1 CRASH seconds' '6 1 WRONG seconds'
}

@test "a time-out is reported with its whole input" {
	run -1 --separate-stderr judge -t 0.2 sleep 60
	equal "$output" "$(cat house.txt)"
	head -n 2 <<<"$stderr" | gives 'gridjudge: TIME on house.txt' 'it ran past the limit of 0.2 s (-t sets it)'
}

@test "the command's standard error is shown only with the failure, as text" {
	run -0 judge sh -c 'echo noise >&2; echo 3'
	equal "$output" 'gridjudge: the answers agree on 1 input'
	run -1 --separate-stderr judge sh -c 'printf "oh\033no\n" >&2; exit 7'
	grep -e CRASH -e status -e oh <<<"$stderr" |
		gives 'gridjudge: CRASH on house.txt' 'it exited with status 7' '    oh\x1bno'
}

@test "a command need not read a large input, and a long report is cut" {
	gridgen -i 2 -z 1000 virus >large
	run -1 gridjudge -a true <large
	[[ $output == *WRONG* ]]
	run -1 --separate-stderr judge seq 100000
	[ "$(wc -l <<<"$stderr")" -lt 24 ]
}

@test "nothing to judge, or no way to judge it, is trouble" {
	fails 'gridjudge: no record to judge; give it some: gridgen KIND | gridjudge COMMAND' \
		gridjudge cat </dev/null
	fails 'gridjudge: cannot run ./missing: No such file or directory' judge ./missing
	{ record mirror 'row ##'; gridparse house.txt; } >cases
	fails 'gridjudge: -: has no contest form: the house is 1 by 2, not square
gridjudge: the answers agree on 1 input, but 1 could not be used' gridjudge echo 3 <cases
}

@test "no child outlives its run" {
	need ps
	run -0 judge sh -c 'sleep 60 & echo $! >pid; echo 3'
	ends "$(cat pid)"
}

@test "no child outlives an interrupted judge" {
	need ps
	mkfifo started
	gridjudge -t 60 sh -c 'sleep 60 & echo $! >started; wait' <grid1/mirror.grid 3>&- &
	read -r pid <started
	kill -s TERM $!
	ends "$pid"
}
