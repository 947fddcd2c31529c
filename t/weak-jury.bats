#!/usr/bin/env bats
# A jury that is slow, broken or too easy to please gives no false pass.
# The shell lines in single quotes are for the programs that gridjudge starts.
# shellcheck disable=SC2016 source=t/helper.bash
source "$BATS_TEST_DIRNAME/helper.bash"

# chains CHAIN...: writes a list for each chain, under the chain's own name.
chains() {
	for chain; do record blocks "name $chain" "chain 1 $chain"; done
}

@test "a validator that dies of a signal has failed, unless that is SIGABRT" {
	chains 1 2 >s
	for ending in 'kill -s SEGV $$' 'kill -s KILL $$' 'exit 139' 'exit 137'; do
		run -2 gridjudge -l "grep -q 1 || $ending" echo 1. NOT <s
		[[ $output == *'because the validator failed'* && $output != *skipped* ]]
	done
	for ending in 'kill -s ABRT $$' 'exit 134' 'exit 128' 'exit 255'; do
		run -0 gridjudge -l "grep -q 1 || $ending" echo 1. NOT <s
		[[ $output == *'1 skipped'* ]]
	done
}

@test "after three time-outs, the reference gets only inputs that are shorter than those" {
	chains 1 33333 4444 555555 7777 222 8888888 >s
	echo 'read -r chain; echo "$chain" >>asked; [ ${#chain} -lt 4 ] || sleep 60; echo 3' >brute
	run -2 --separate-stderr gridjudge -a -t 0.3 -r 'sh brute' echo 3 <s
	cut -f 1,3 <<<"$output" | gives $'1\tOK' $'222\tOK'
	gives 1 33333 4444 555555 222 <asked
	tail -n +4 <<<"$stderr" |
		gives 'gridjudge: the reference is too slow, so it was not run on 2 inputs of 7 bytes or more'
}

@test "an input with no answer can still crash the command, or make it too slow" {
	chains 1 2 3 4 >s
	program='read -r chain; case $chain in 2) exit 1 ;; 3) sleep 60 ;; 4) seq 500000 ;; esac; echo 3'
	run -2 --separate-stderr gridjudge -a -r 'grep -q 1 && echo 3' sh -c "$program" <s
	cut -f 1,3 <<<"$output" | gives $'1\tOK' $'2\tCRASH' $'3\tTIME'
	grep -c 'the reference failed' <<<"$stderr" | gives 3
}

@test "a crash on an input with no answer is shrunk without the reference" {
	chains 1434342 >s
	run -2 --separate-stderr gridjudge -r 'echo >>asked; false' sh -c '! grep -q 343' <s
	gives 343 0 <<<"$output"
	[[ $stderr == *'CRASH on 1434342'* && $stderr != *expected* ]]
	gives '' <asked
}

@test "a program that has failed ten times and never worked stops the judge" {
	gridgen -n 30 mirror >s
	for pair in r:reference l:validator k:checker; do
		rm -f runs
		run -2 gridjudge "-${pair%:*}" 'echo >>runs; echo typo >&2; kill -s TERM $$; :' echo 1 <s
		equal "${lines[-1]}" "gridjudge: the ${pair#*:} has failed 10 times, and has never worked"
		equal "$(grep -c '' runs) $(grep -c typo <<<"$output")" '10 1'
	done
}

@test "a program that has worked once may go on failing, and the rest is counted" {
	gridgen -n 30 mirror >s
	run -2 gridjudge -r 'mkdir once && echo 1' echo 1 <s
	equal "$(grep -c 'not judged' <<<"$output")" 10
	[[ $output == *'the reference failed on 29 inputs in all'*'1 input, but 29 could not be used'* ]]
	rmdir once
	run -2 gridjudge -a -r 'mkdir once && echo 1' echo 1 <s
	equal "$(grep -c 'not judged' <<<"$output")" 29
}

@test "a checker that gives a score stops the judge" {
	chains 1 2 >s
	run -2 gridjudge -k 'echo points 0.5 >&2; exit 7; :' echo 1 <s
	gives 'gridjudge: the checker gave a score (status 7), but gridjudge judges no scores; see CHECKERS in gridjudge(1)' \
		'its standard error:' '    points 0.5' <<<"$output"
}

@test "a checker that accepts anything is trouble" {
	chains 1 2 3 >s
	for options in '' -a; do
		run -2 --separate-stderr gridjudge ${options:+"$options"} -k 'echo WA' echo no <s
		[[ $stderr == *'accepts anything'*'exit status'*'give -n' && $stderr != *agree* ]]
		equal "$output" ''
	done
}

@test "a checker gets nonsense until it refuses, and any failure on that is a refusal" {
	chains 1 2 3 4 >s
	for ending in 'exit 1' 'exit 3' 'exit 7' 'kill -s SEGV $$'; do
		rm -f probed
		echo "grep -q mine \"\$2\" && exit; head -n 1 \"\$1\" >>probed; grep -q 1 \"\$1\" || $ending" >checker
		run -0 gridjudge -k 'sh checker' echo mine <s
		gives 1 2 <probed
	done
}

@test "a reference that prints nothing on every input is trouble, whatever the command prints" {
	chains 1 2 3 >s
	for command in true 'echo 5' '-a true' '-a echo 5'; do
		# shellcheck disable=SC2086 # The command is several words.
		run -2 gridjudge -r 'echo 5 >output.txt; echo' $command <s
		gives 'gridjudge: the reference printed nothing on every input' \
			'gridjudge: it must use standard input and standard output: no freopen, and no files' <<<"$output"
	done
}

@test "an empty answer counts once the reference has printed another, or with a checker" {
	chains 1 2 3 4 >s
	run -1 gridjudge -r 'tee -a asked | grep 3; :' sh -c 'cat >>given; echo 5' <s
	[[ $output == 'gridjudge: WRONG on 1'*'expected: nothing'* ]]
	head -n 6 asked | xargs | gives '1 0 2 0 3 0'
	head -n 4 given | xargs | gives '1 0 1 0'
	run -1 gridjudge -a -r 'grep 3; :' true <s
	cut -f 3 <<<"$output" | gives OK OK WRONG OK
	run -0 gridjudge -r true -k 'grep -q 5 "$2" || false' echo 5 <s
}

@test "a crash on an input with no answer must repeat too" {
	chains 1434342 >s
	run -2 gridjudge -r false sh -c '! mkdir once' <s
	[[ $output == *'CRASH on'*'not repeatable'* ]]
}

@test "a reference that prints nothing starts no search, and hides no crash" {
	record custom 'form N=1..9' 'line 5' >s
	run -2 gridjudge -s 250 -r true sh -c 'cat >>seen' <s
	gives 5 <seen
	run -1 gridjudge -r true false <s
	[[ $output == 'gridjudge: CRASH on'* ]]
}
