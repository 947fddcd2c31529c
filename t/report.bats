#!/usr/bin/env bats
# The report for a beginner.
# The shell lines in single quotes are for the programs that gridjudge starts.
# shellcheck disable=SC2016 source=t/helper.bash
source "$BATS_TEST_DIRNAME/helper.bash"

# judge ARGUMENT...: judges a command on the only input of a form.
judge() {
	record custom 'form N=1' 'line 1' | gridjudge "$@"
}

@test "the report leaves out the aim of a random input, and shrinking that gained nothing" {
	record blocks 'aim long chains' 'chain 1 1434342' >s
	run -1 --separate-stderr gridjudge echo no <s
	sed -n '2,3s/ in .*//; 2,3p' <<<"$stderr" | gives 'this input was made to test: long chains' 'shrunk from 10 to 4 bytes'
	record blocks 'aim a random input, for mistakes of logic' 'chain 1 1' >s
	run -1 --separate-stderr gridjudge echo no <s
	head -n 2 <<<"$stderr" | gives 'gridjudge: WRONG on -' ''
}

@test "both outputs are shown whole if they fit, and else around the difference" {
	run -1 judge -r 'seq 9' sh -c 'seq 8; echo 0'
	sed -n '/^expected/,/> 0/p' <<<"$output" | xargs | gives 'expected: 1 2 3 4 5 6 7 8 > 9 actual: 1 2 3 4 5 6 7 8 > 0'
	run -1 judge -r 'seq 30' sh -c 'seq 8; seq 22'
	grep -A 9 ^expected <<<"$output" | xargs |
		gives 'expected: 8 > 9 10 (20 more lines) actual: 8 > 1 2 (20 more lines)'
}
