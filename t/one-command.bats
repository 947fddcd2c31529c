#!/usr/bin/env bats
# gridjudge -f: the samples and the exam of a form in one command.
# The shell lines in single quotes are for the programs that gridjudge starts.
# shellcheck disable=SC2016 source=t/helper.bash
source "$BATS_TEST_DIRNAME/helper.bash"

RIGHT='awk -f right.awk'

@test "the tests come first, and then the exam as gridgen writes it" {
	{
		printf 'samples/%s.in\n' 1 2
		gridgen -x -f east.form | sed -n 's/^name //p'
	} >expected
	gridjudge -a -j 2 -f east.form -d samples -n true <&- | cut -f 1 | diff expected -
	gridjudge -f east.form -r cksum -o direct
	gridgen -x -f east.form | gridjudge -r cksum -o piped
	diff -r direct piped
}

@test "the exam needs -r or -n, and a form that can be read" {
	run -2 gridjudge -d samples -f east.form cat
	equal "${lines[0]}" 'gridjudge: the exam of a form has no answers; give -r ./RIGHT-PROGRAM, or -n'
	fails 'gridjudge: missing: No such file or directory' gridjudge -f missing -n cat
}

@test "a failing test is shrunk if it fits the form, and else written as it is" {
	run -1 --separate-stderr gridjudge -d samples -f east.form -r "$RIGHT" echo 0
	gives '1 1' '#' <<<"$output"
	[[ $stderr == 'gridjudge: WRONG on samples/1.in'* ]]
	printf '%s\n' 'R=1..50 C=1..50' 'grid R C . x' >other.form
	run -1 --separate-stderr gridjudge -d samples -f other.form -r "$RIGHT" echo 0
	equal "$output" "$(cat samples/1.in)"
	[[ $stderr != *'may be wrong'* ]]
}

@test "a test that does not fit gets gridparse's message, and is named if the form's input fails" {
	printf '%s\n' 'R=1..2 C=1..2' 'grid R C . #' >narrow.form
	message=$(gridparse -f narrow.form samples/2.in 2>&1 >/dev/null) || :
	run -0 gridjudge -d samples -f narrow.form -r "$RIGHT" awk -f right.awk
	equal "${lines[0]}" "gridjudge: warning: ${message#gridparse: }"
	run -1 gridjudge -d samples -f narrow.form -r "$RIGHT" awk -f mine.awk
	grep wrong: <<<"$output" | gives 'the form may be wrong: the test samples/2.in does not fit it'
}

@test "a test that fails only for its line ends is not shrunk, and the report says why" {
	printf '1 1\r\n#\r\n' >samples/1.in
	echo 1 >samples/1.out
	gridjudge -d samples -f east.form -r "tr -d '\r' | $RIGHT" awk -f right.awk >failure 2>report || [ $? = 1 ]
	cmp failure samples/1.in
	sed -n 2,3p report |
		gives "the test's input has Windows line ends (CRLF)" 'it passes the same input with plain blanks and line ends'
}

@test "with no stored test, the summary or the report names -d once" {
	printf '%s\n' 'R=1..2 C=1..2' 'grid R C . #' >narrow.form
	hint='no test has checked the form and the reference; -d with the samples does'
	for program in right.awk mine.awk; do
		run gridjudge -f narrow.form -r "$RIGHT" awk -f "$program"
		equal "$(grep -c -e "$hint" <<<"$output")" 1
		run gridjudge -d samples/1.in -f narrow.form -r "$RIGHT" awk -f "$program"
		[[ $output != *' -d '* ]]
	done
}

@test "a test that the validator refuses is named, and has checked nothing" {
	echo N=1..3 >f.form
	mkdir t
	echo 1 | tee t/1.in t/1.out t/2.in
	run -0 gridjudge -d t -f f.form -l 'grep -v 1' -r cat cat
	grep warning <<<"$output" | gives 'gridjudge: warning: t/1.in: the validator refused this test'
	[[ $output == *'no test has checked'* ]]
}

@test "an input with no answer file has not checked the reference" {
	echo N=1..3 >f.form
	echo 1 >1.in
	run -0 gridjudge -d 1.in -f f.form -r cat cat
	[[ $output == *'no test has checked the form and the reference'* ]]
}

@test "a test is shrunk only with a reference, and then the form is in doubt too" {
	echo N=1..9 >f.form
	echo 99 >1.in
	echo 9 >2.in
	program='read -r n; [ "$n" -gt 9 ]'
	run -1 --separate-stderr gridjudge -d 1.in -d 2.in -f f.form -n sh -c "$program"
	equal "$output" 9
	run -1 --separate-stderr gridjudge -d 1.in -d 2.in -f f.form -r true sh -c "$program"
	equal "$output" 1
	[[ $stderr == *'the form may be wrong: the test 1.in does not fit it'* ]]
}
