#!/usr/bin/env bats
# Comparing outputs by words and by numbers, and showing where they differ.
# The shell lines in single quotes are for the programs that gridjudge starts.
# shellcheck disable=SC2016 source=t/helper.bash
source "$BATS_TEST_DIRNAME/helper.bash"

# judge ANSWER OUTPUT OPTION...: judges this output against this answer. Both have escapes.
judge() {
	printf '%b' "$1" >answer
	printf '%b' "$2" >output
	record custom 'form N=1' 'line 1' | gridjudge -r 'cat answer' "${@:3}" cat output
}

# verdicts OPTION...: each line of standard input is an answer, an output and its verdict.
verdicts() {
	while IFS='|' read -r answer text verdict; do
		run judge "$answer" "$text" -a "$@"
		equal "$answer|$text|$(cut -f 3 <<<"$output")" "$answer|$text|$verdict"
	done
}

@test "-w takes any blanks and line ends between words as the same" {
	verdicts -w <<-'END'
		1 2\n3\n|\n 1\t\t2 3|OK
		a b|a\r\nb\r\n\r\n|OK
		1 2|12|WRONG
		1 2|1|WRONG
		1 2|1 2 3|WRONG
		yes|YES|WRONG
		1.0|1|WRONG
	END
}

@test "-e allows an absolute or a relative error, up to its very edge" {
	verdicts -e 0.1 <<-'END'
		0.5|0.6|OK
		0.5|0.4|OK
		0.5|0.6001|WRONG
		-200|-220|OK
		-200|-180|OK
		-200|-179|WRONG
		-200|200|WRONG
		0|-0.0|OK
		x 0.5\n|x\n+.55|OK
		100|1.05E+2|OK
		5|5.|OK
	END
	verdicts -w -e 0 <<-'END'
		1|1.000|OK
		1|1.0000001|WRONG
	END
}

@test "-e takes only decimal numbers as numbers" {
	verdicts -e 1 <<-'END'
		0|nan|WRONG
		nan|nan|OK
		inf|1e99999|WRONG
		1e99999|2e99999|WRONG
		1e99999|5|WRONG
		16|0x10|WRONG
		0x10|16|WRONG
		1|1e|WRONG
		1|1,0|WRONG
		1|1\0|WRONG
		0|-|WRONG
		0|.|WRONG
		1 0|1|WRONG
	END
}

@test "only one comparison may be chosen, and the error must be a number" {
	for options in '-w -k cat' '-e 1 -k cat' '-w -n' '-e 1 -n'; do
		# shellcheck disable=SC2086 # The options are several words.
		run -2 gridjudge $options cat </dev/null
		equal "${lines[0]}" 'gridjudge: -w and -e choose the comparison, so they do not go with -n or -k'
	done
	for error in '' -1 nan inf 1e999 0x1 1% 1e; do
		run -2 gridjudge -e "$error" cat </dev/null
		equal "${lines[0]}" "gridjudge: -e takes an error, such as 1e-6 or 0.001, not '$error'"
	done
}

@test "with -w, each text is marked at its own line, and the words are named" {
	run -1 judge '1 2 3\n' '1\n2\n4\n' -w
	grep -A 6 differs <<<"$output" | gives "its output differs at line 3: expected '3', but found '4'" \
		'expected:' '  > 1 2 3' 'actual:' '    1' '    2' '  > 4'
	run -1 judge '1 2\n' '1\n' -w
	[[ $output == *"expected '2', but found the end"* ]]
}

@test "two long lines are shown where they differ, with the column" {
	run -1 judge "$(repeated 99 a)b$(repeated 99 c)" "$(repeated 99 a)X"
	grep -A 4 differs <<<"$output" | gives 'its output differs at line 1, column 100' \
		'expected:' "  > ...$(repeated 35 a)b$(repeated 34 c)..." 'actual:' "  > ...$(repeated 35 a)X"
	run -1 judge "$(repeated 69 a)b" "$(repeated 69 a)X"
	grep -A 2 differs <<<"$output" | gives 'its output differs at line 1' 'expected:' "  > $(repeated 69 a)b"
}

@test "the last printable character is shown as it is, and the next as an escape" {
	run -1 judge 1 '}~\177'
	grep -Fx '  > }~\x7f' <<<"$output"
}

@test "a near miss names the option that would accept it, or asks about debug prints" {
	while IFS='|' read -r answer text hint; do
		run -1 judge "$answer" "$text"
		equal "$(grep -Eo 'give -.*|debug prints' <<<"$output")" "$hint"
	done <<-'END'
		1 2|1\n2|give -w
		1\n2|1\n\n2|give -w
		0.5 x|0.50009\nx|give -e 1e-4
		0.5|0.5002|
		1\n2\n\n|n=2\n1\nhere\n2\ndone|debug prints
		1\n2|2\n1\nhere|
	END
}
