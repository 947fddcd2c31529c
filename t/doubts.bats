#!/usr/bin/env bats
# A pass that shows little says so.
# The shell lines in single quotes are for the programs that gridjudge starts.
# shellcheck disable=SC2016 source=t/helper.bash
source "$BATS_TEST_DIRNAME/helper.bash"

# numbers NUMBER...: writes a record of a form for each number, to the file s.
numbers() {
	for number; do record custom 'form N=1..999999999' "line $number"; done >s
}

# doubts ARGUMENT...: judges the file s, which must pass, and writes the doubts or "none".
doubts() {
	gridjudge "$@" <s 2>&1 >/dev/null | { grep ^doubt || echo none; }
}

@test "the doubt about one answer needs 20 inputs, and over 95 percent" {
	right='read -r n; echo $((n > 1 ? -1 : 7))'
	numbers {1..20}
	doubts -r "$right" sh -c "$right" | gives none
	numbers {2..20}
	doubts -r "$right" sh -c "$right" | gives none
	numbers {2..21}
	doubts -r "$right" sh -c "$right" | cut -d ';' -f 1 | gives "doubt (same): 20 of 20 inputs have the answer '-1'"
	numbers {1..21}
	doubts -a -r "$right" sh -c "$right" |
		gives "doubt (same): 20 of 21 inputs have the answer '-1'; does the form lack a rule of the statement?"
	doubts -n true | gives none
}

@test "the answers of a built-in puzzle raise no doubt" {
	for _ in {1..30}; do gridparse house.txt; done >s
	doubts echo 3 | gives none
}

@test "the doubt about skipped inputs needs over three quarters, and shows the last words" {
	validator='read -r n; [ "$n" = 1 ] || { printf "trace\nno\033%s\n" "$n" >&2; false; }'
	numbers 1 2 3 4
	doubts -l "$validator" -r cat cat | gives none
	numbers 1 2 3 4 5
	doubts -a -l "$validator" -r cat cat |
		gives 'doubt (skipped): the validator refused 4 of 5 inputs; it last said: no\x1b5'
}

@test "it is also raised if all inputs that are over half as long as the longest were refused" {
	numbers 1 22 333 7777777
	doubts -l '! grep -q 7' -r cat cat |
		gives 'doubt (skipped): the validator refused 1 of 4 inputs, with all those of over 4 bytes'
	numbers 1 22 4444 7777777
	doubts -l '! grep -q 7' -r cat cat | gives none
}

@test "a failure comes with no doubt" {
	numbers {1..30}
	run -1 gridjudge -a -r 'echo 1' sh -c 'grep -c -v 30' <s
	[[ $output != *doubt* ]]
}

@test "blanks at the end make no other answer" {
	numbers {1..20}
	doubts -r 'read -r n; printf "0%${n}s\n" ""' echo 0 | cut -d ' ' -f 1-5 | gives 'doubt (same): 20 of 20'
}

@test "a refusal in silence does not hide the validator's last words" {
	numbers 1 2 3 4 5
	doubts -l 'read -r n; [ "$n" != 2 ] || echo even; [ "$n" = 1 ]' -r cat cat |
		gives 'doubt (skipped): the validator refused 4 of 5 inputs; it last said: even'
}

@test "the summary has the size of the largest input that was judged" {
	numbers 1 4444 666666 22
	run -0 gridjudge -l '! grep -q 6' -r cat cat <s
	equal "${lines[1]}" 'gridjudge: the largest input that was judged has 5 bytes'
}
