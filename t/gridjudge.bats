#!/usr/bin/env bats
# gridjudge's verdicts and reports.
# The shell lines in single quotes are for the programs that gridjudge starts.
# shellcheck disable=SC2016 source=t/helper.bash
source "$BATS_TEST_DIRNAME/helper.bash"

# judge ARGUMENT...: judges a command on the sample house, whose answer is 3.
judge() {
	gridparse house.txt | gridjudge "$@"
}

@test "blanks at the ends of lines and at the end do not count, and others do" {
	run -0 judge printf '3 \r\n\n\n'
	equal "${output%%$'\n'*}" 'gridjudge: the answers agree on 1 input'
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
	grep -e '^gridjudge' -e '^it ' <<<"$stderr" | cut -d , -f 1 |
		gives 'gridjudge: TIME on house.txt' 'it ran past the limit of 0.2 s (-t sets it)' 'it used little CPU time'
}

@test "the command's standard error is shown only with the failure, as text" {
	run -0 judge sh -c 'echo noise >&2; echo 3'
	[[ $output != *noise* ]]
	equal "${output%%$'\n'*}" 'gridjudge: the answers agree on 1 input'
	run -1 --separate-stderr judge sh -c 'printf "oh\033no\n" >&2; exit 7'
	grep -e CRASH -e status -e oh <<<"$stderr" |
		gives 'gridjudge: CRASH on house.txt' 'it exited with status 7' '    oh\x1bno'
}

@test "a command need not read a large input, and a long report is cut" {
	gridgen -i 2 -z 1000 virus >large
	run -1 gridjudge -a true <large
	[[ $output == *WRONG* ]]
	run -1 --separate-stderr judge seq 100000
	[ "$(wc -l <<<"$stderr")" -le 40 ]
}

@test "nothing to judge, or no way to judge it, is trouble" {
	fails 'gridjudge: no record to judge; give it some: gridgen -x KIND | gridjudge COMMAND' \
		gridjudge cat </dev/null
	fails 'gridjudge: cannot run ./missing: No such file or directory' judge ./missing
	{ record mirror 'row ##'; gridparse house.txt; } >cases
	run -2 gridjudge echo 3 <cases
	head -n 2 <<<"$output" | gives 'gridjudge: -: has no contest form: the house is 1 by 2, not square' \
		'gridjudge: the answers agree on 1 input, but 1 could not be used'
}

@test "a pass names its largest input, and its slowest and its largest run" {
	judge echo 3 2>&1 | sed -E 's/[0-9]+\.[0-9]+/N/g' | gives 'gridjudge: the answers agree on 1 input' \
		'gridjudge: the largest input that was judged has 58 bytes' \
		'gridjudge: slowest: N s, with N s of CPU time, on house.txt' 'gridjudge: largest: N MiB of memory, on house.txt'
}

@test "-j changes neither the marks, nor the failure, nor the status" {
	{ gridgen -n 40 mirror; record mirror 'row #'; } >cases
	for jobs in 1 5; do
		run -2 --separate-stderr gridjudge -a -j "$jobs" echo 0 <cases
		cut -f 1-3 <<<"$output" >"$jobs"
		run -1 --separate-stderr gridjudge -j "$jobs" echo 0 <cases
		printf '%s\n' "$output" "$(grep WRONG <<<"$stderr")" >>"$jobs"
	done
	cmp 1 5
}

@test "a long list is one input" {
	gridgen -i 1 -z 30000,9 blocks >long
	run -1 gridjudge -a sh -c 'grep -c . >>lines' <long
	gives 30001 <lines
}

@test "the report draws the input, and has the difference in the puzzle's words" {
	record virus 'aim a wait' 'deadline 2' 'delay 1' 'row *#.' >s
	run -1 --separate-stderr gridjudge sh -c '[ -e ran ] && echo 1 3; echo >ran' <s
	gives 'gridjudge: WRONG on -' 'this input was made to test: a wait' \
		'the program is not repeatable: a second run was OK, so nothing is shrunk' '' \
		'input: 1 safe cell at hour 2' '  deadline 2, building delay 1, four neighbours' '' \
		'    1 2 3' '  1 * X .' '' '  * source   X fallen building   . safe ground' '' \
		'its output differs at line 1:' '  cell 1 3 falls at hour 3, after the deadline, but your output leaves it out' \
		'expected:' '  > 1 3' 'actual: nothing' \
		'The input is on standard output.' <<<"$stderr"
}

@test "the report shows unseen bytes, and both ends of a long trace" {
	run -1 judge printf '\357\273\2773\302\240\n'
	grep -Fqx '  > \xef\xbb\xbf3\xc2\xa0    (a byte order mark starts it)' <<<"$output"
	run -1 judge sh -c 'seq 100000 >&2; exit 1'
	grep -A 8 'standard error' <<<"$output" | xargs | gives 'its standard error: 1 ... 99995 99996 99997 99998 99999 100000'
}

@test "a cause is not named if any small input speaks against it" {
	cat >program <<-'END'
		gridparse | awk '$1 == "size" { wide = $3 > 7 } wide && $1 == "row" { gsub(/#/, ".") } 1' | virusspread -8 | gridfmt
	END
	run -1 gridjudge sh program < <(gridgen -x -n 6 virus)
	[[ $output == *'cross corners'* && $output != *'likely cause'* ]]
}

@test "a long input is not written to a terminal" {
	need_script
	gridgen -i 1 -z 50 mirror >large
	run -1 script -qec 'gridjudge -t 0.1 sleep 60 <large' /dev/null
	[[ $output == *'too long for a terminal'* && $(wc -l <<<"$output") -le 40 ]]
}

@test "source code gets the command to type" {
	mkdir dir
	touch 'a b.c' a.cpp a.js dir/Main.java a.py plain
	chmod +x a.py
	while IFS='>' read -r command advice; do
		run -2 judge "$command"
		[[ $(tr -s '\n ' ' ' <<<"$output") == *"$advice"* ]]
	done <<-'END'
		a b.c>cc -O2 'a b.c' gridjudge ... ./a.out
		a.cpp>c++ -O2 a.cpp gridjudge ... ./a.out
		a.js>gridjudge ... node a.js
		./a.py>gridjudge ... python3 ./a.py
		dir/Main.java>javac dir/Main.java gridjudge ... java -cp dir/ Main
		./plain>chmod +x ./plain
	END
}

@test "a cell that falls at the deadline is told from one that falls before it" {
	for pair in 1:at 2:before; do
		record virus "deadline ${pair%:*}" 'delay 1' 'row *.' >s
		rm -f ran
		run -1 gridjudge sh -c '[ -e ran ] || echo 1 2; [ ! -e ran ] || echo -1; echo >ran' <s
		[[ $output == *"cell 1 2 falls at hour 1, ${pair#*:} the deadline, but your output lists it as safe"* ]]
	done
}

@test "the slowest and the largest run need not be the last" {
	for name in first second third; do record blocks "name $name" "chain 1 ${#name}"; done >cases
	cat >program <<-END
		read -r chain
		if [ "\$chain" = 6 ]; then "$HELPERS/tools/greedy" heap 64 >/dev/null; sleep 1; fi
		echo 1. NOT
	END
	gridjudge -t 60 sh program <cases 2>&1 | awk 'NR > 2 { print $2, $NF }' |
		gives 'slowest: second' 'largest: second'
}

@test "shrinking keeps the verdict, although smaller inputs fail in another way" {
	record blocks 'chain 1 1434342' >s
	run -1 --separate-stderr gridjudge sh -c 'read -r chain; [ ${#chain} -ge 5 ] && echo no' <s
	[[ $stderr == 'gridjudge: WRONG on '* ]]
	equal "${#lines[0]}" 5
	run -1 --separate-stderr gridjudge sh -c 'read -r chain; [ ${#chain} -lt 5 ] && echo no' <s
	[[ $stderr == 'gridjudge: CRASH on '* ]]
	equal "${#lines[0]}" 5
}

@test "the hint about standard input is given only if files can be the cause" {
	hint='the input comes on standard input'
	for program in true 'cat input.txt' 'echo ENOENT: no such file >&2; false'; do
		run -1 judge sh -c "$program"
		[[ $output == *"$hint"* ]]
	done
	for program in 'kill -s SEGV $$' 'exit 1' 'sleep 60' 'echo 9'; do
		run -1 judge -t 0.5 sh -c "$program"
		[[ $output != *"$hint"* ]]
	done
	{ gridparse house.txt; record blocks 'chain 1 1'; } >cases
	run -1 gridjudge sh -c 'read -r line; if [ "$line" = 7 ]; then echo 3; fi' <cases
	[[ $output == *'actual: nothing'* && $output != *"$hint"* ]]
}

@test "the hint about the closing 0 is given only for one more verdict" {
	record blocks 'chain 1 1' >s
	run -1 gridjudge printf '1. NOT\n2. NOT\n\n' <s
	[[ $output == *'your output goes on; the closing 0 gets no line'* ]]
	for extra in 'time: 3 ms' '2. NOT\n3. NOT' '1. NOT'; do
		run -1 gridjudge printf "1. NOT\n$extra\n" <s
		[[ $output == *'your output goes on'* && $output != *'closing 0'* ]]
	done
}

@test "a command line in quotes gets the way to type it" {
	run -2 judge 'python3 sol.py'
	tail -n 2 <<<"$output" | gives 'Drop the quotes around the command. Type:' '    gridjudge ... python3 sol.py'
	run -2 judge './sol | sort'
	equal "${lines[2]}" "    gridjudge ... sh -c './sol | sort'"
}

@test "a stack overflow in Java or Node gets the option that mends it" {
	run -1 judge sh -c 'echo "Exception in thread main java.lang.StackOverflowError" >&2; seq 9000 >&2; exit 1'
	[[ $output == *'java -Xss512m'* && $output != *node* ]]
	run -1 judge sh -c 'echo "RangeError: Maximum call stack size exceeded" >&2; exit 1'
	[[ $output == *'node --stack-size=65536'* && $output != *java* ]]
	run -1 judge sh -c 'echo java.lang.StackOverflowError >&2; exit 1' -Xss512m
	[[ $output == *'may never end'* && $output != *-Xss* ]]
}

@test "a list that stops after more is judged, with a warning" {
	record blocks 'name cut' 'chain 1 1' more >s
	run -0 --separate-stderr gridjudge -a echo 1. NOT <s
	cut -f 1,3 <<<"$output" | gives $'cut\tOK'
	[[ $stderr == "gridjudge: cut: warning: the list stops after 'more'"* ]]
}

@test "-n checks only limits and crashes, and needs no reference" {
	gridgen -x -n 30 -f east.form >s
	run -0 gridjudge -n -t 60 seq 300000 <s
	equal "${lines[0]}" 'gridjudge: the answers were not checked; the command ran well on 30 inputs'
	run -1 --separate-stderr gridjudge -n sh -c '! grep -q "#\."' <s
	gives '1 2' '#.' <<<"$output"
	[[ $stderr == 'gridjudge: CRASH on '* && $stderr != *expected* ]]
	run -1 judge -n -t 0.2 yes
	[[ $output == *'TIME on'* ]]
	for option in -r -k; do
		run -2 judge -n "$option" cat cat
		equal "${lines[0]}" 'gridjudge: -n checks no answers, so it does not go with -r or -k'
	done
}
