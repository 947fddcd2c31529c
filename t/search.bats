#!/usr/bin/env bats
# gridjudge -s: searching on after the exam.
# The shell lines in single quotes are for the programs that gridjudge starts.
# shellcheck disable=SC2016 source=t/helper.bash
source "$BATS_TEST_DIRNAME/helper.bash"

# wrong_on PATTERN: writes a program that prints 0, but 1 if the input matches, with / for each line end.
wrong_on() {
	printf '%s\n' '{ all = all $0 "/" }' "END { print (all ~ \"$1\") }" >mine.awk
}

# search OPTION...: the exam of f.form must pass, and the search must fail.
search() {
	gridjudge -j 2 -s 0 -f f.form -r 'echo 0' "$@" awk -f mine.awk
	run -1 --separate-stderr gridjudge -j 2 -s 250 -f f.form -r 'echo 0' "$@" awk -f mine.awk
}

@test "a small form is tried whole, with no input twice, and then the search ends" {
	echo 'grid 3 3 . #' >f.form
	mkdir t
	printf '#.#\r\n.#.\r\n##.\r\n' >t/1.in
	run -0 gridjudge -t 60 -s 250 -d t -f f.form -r 'tr -d "\r" | cksum' sh -c "tr -d '\r' | tee -a seen | cksum"
	paste -d '' - - - <seen >inputs
	sort -u inputs | grep -c '' | gives 512
	# Only the exam may have the test's input again.
	sort inputs | uniq -d | { grep -vFx '#.#.#.##.' || echo none; } | gives none
	equal "${lines[0]}" "gridjudge: the answers agree on $(grep -c '' inputs) inputs"
	[[ $output == *'the search ended early, after '*' inputs: the form has no more inputs'* ]]
}

@test "a test with other line ends is not tried again" {
	echo N=1..400 >f.form
	gridgen -x -f f.form | sed -n 's/^line //p' >exam
	number=$(seq 400 | grep -vFx -f exam | tail -n 1)
	printf '%s\r\n' "$number" >1.in
	gridjudge -t 60 -s 250 -d 1.in -f f.form -n sh -c "tr -d '\r' >>seen"
	sort -n seen | gives {1..400}
}

@test "a search whose time ends before its last inputs does not claim to have tried them" {
	record custom 'form N=1..9' 'line 5' >s
	run -0 gridjudge -t 60 -s 0.5 -n sleep 0.5 <s
	[[ $output == *'-s sets a longer time'* && $output != *'no more inputs'* ]]
}

@test "every tiny input is tried" {
	printf '%s\n' 'R=1..30 C=1..30' 'grid R C a b c d' >f.form
	wrong_on '^2 2/db/ca/$'
	search
	gives '2 2' db ca <<<"$output"
	[[ $stderr == 'gridjudge: WRONG on input '*' of the search ('* ]]
}

@test "the tests are changed, which gets past a strict validator" {
	echo 'grid 2 12 a..c' >f.form
	mkdir t
	printf '%s\n' abcabcbbacca cbaaccbbabca >t/1.in
	wrong_on '/.baaccbbabcb/'
	search -d t -l 'grep -q abcabcbbacca'
	[[ $stderr == *'of the search (changed)'* ]]
}

@test "inputs with a rare answer are changed most, which leads to rarer ones" {
	echo 'grid 1 24 a b' >f.form
	echo '{ for (n = 0; n < 24 && substr($0, n + 1, 1) == substr("abbabaabbbaababbaaabbaba", n + 1, 1); n++); print (n == last ? 0 : n) }' >prefix.awk
	run -1 --separate-stderr gridjudge -j 2 -s 250 -f f.form -r 'awk -v last=99 -f prefix.awk' awk -v last=20 -f prefix.awk
	[[ $stderr == *'of the search (changed)'* && $output == abbabaabbbaababbaaab* ]]
}

@test "the inputs and the failure are the same for any -j, and all fit the form" {
	printf '%s\n' 'R=1..9 C=1..9' 'grid R C . # S=1' >f.form
	gridgen -n 20 -f f.form >s
	wrong_on '^2 3/#S#/##[.]/$'
	for jobs in 1 2 40; do
		run -1 gridjudge -j "$jobs" -t 60 -s 250 -l 'gridparse -s -f f.form >/dev/null || touch unfit' -r 'echo 0' awk -f mine.awk <s
		echo "$output" >"$jobs"
	done
	cmp 1 2
	cmp 1 40
	[ ! -e unfit ]
}

@test "the summary counts all inputs together, and names -s" {
	gridgen -n 5 -f east.form >s
	run -0 gridjudge -s 0.3 -r cat cat <s
	tried=$(sed -n 's/^gridjudge: the search tried \([0-9]*\) inputs* in 0.3 s; -s sets a longer time$/\1/p' <<<"$output")
	equal "${lines[0]}" "gridjudge: the answers agree on $((5 + tried)) inputs"
}

@test "only -f searches by default, and -s 0 turns that off" {
	echo 'N=1..3' >f.form
	gridjudge -f f.form -n true 2>&1 | grep -c 'the search' | gives 1
	run -0 gridjudge -s 0 -f f.form -n true
	[[ $output != *search* ]]
	run -0 gridjudge -n true < <(gridgen -n 1 -f f.form)
	[[ $output != *search* ]]
}

@test "a run that never ends gets its TIME, although the search's time ends first" {
	record custom 'form N=1..9' 'line 5' >s
	run -1 gridjudge -n -s 1 -t 2 sh -c 'grep -q 5 || sleep 60' <s
	[[ $output == 'gridjudge: TIME on input 1 of the search (tiny)'* ]]
}

@test "the search needs a form, and does not go with a table or with -o" {
	for options in '-a cat' '-v cat' '-o new'; do
		# shellcheck disable=SC2086 # The options are several words.
		run -2 gridjudge -s 1 -f east.form -r cat $options
		equal "${lines[0]}" 'gridjudge: -s does not go with -a, -v or -o'
	done
	run -2 gridjudge -s 1 -d samples cat
	equal "${lines[0]}" 'gridjudge: -s needs a form; give -f'
	{ gridgen -n 1 -f east.form; gridparse house.txt; } >s
	fails 'gridjudge: -s needs a form, but the last record has none' gridjudge -s 1 -n true <s
}

@test "a terminal shows the progress" {
	need_script
	record custom 'form N=1..9' 'line 5' >s
	run -0 script -qec 'gridjudge -n -s 250 true <s' /dev/null
	[[ $output == *$'searching, input 8\r'* ]]
}

@test "of a stream with several forms, only the last form is searched" {
	{
		record custom 'form N=100..999' 'line 500'
		record custom 'form N=1..9' 'line 5'
	} >s
	gridjudge -n -s 250 sh -c 'cat >>seen' <s
	sort -n seen | gives {1..9} 500
}
