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
