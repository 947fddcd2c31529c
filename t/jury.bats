#!/usr/bin/env bats
# gridjudge with a reference, a validator and a checker, and the evidence for its causes and clues.
# The shell lines in single quotes are for the programs that gridjudge starts.
# shellcheck disable=SC2016 source=t/helper.bash
source "$BATS_TEST_DIRNAME/helper.bash"

# judge ARGUMENT...: judges a command on the sample house, whose answer is 3.
judge() {
	gridparse house.txt | gridjudge "$@"
}

# chains CHAIN...: writes a list for each chain, under the chain's own name.
chains() {
	for chain; do record blocks "name $chain" "chain 1 $chain"; done
}

# clue_for KIND ARGUMENT...: judges a command on the kind's exam, and writes any clue without counts.
clue_for() {
	gridgen -x "$1" >exam
	run -1 --separate-stderr gridjudge -j 2 -t 60 "${@:2}" <exam
	sed -n '/^clue/s/ [0-9][0-9]* / N /gp' <<<"$stderr"
}

@test "a reference replaces the solver, its words, its causes and its picture" {
	judge -a -r 'echo 7' echo 7 | cut -f 3 | gives OK
	record mirror 'row ##' 'row ..' >s
	run -1 --separate-stderr gridjudge -r 'echo 7' sh -c 'gridparse | mirrorbfs | gridfmt | awk "{ print \$1 + 1 }"' <s
	[[ $stderr == *$'its output differs at line 1\nexpected:\n  > 7\nactual:\n  > 1\n'* ]]
	[[ $stderr == *"$(gridfmt -f text s | tail -n +2)"* && $stderr != *'0 mirrors'* ]]
}

@test "each shrunk input gets its own answer from the reference" {
	chains 1434342 >s
	run -1 --separate-stderr gridjudge -r 'head -n 1' sh -c 'head -n 1 | cut -c 1-3' <s
	equal "${#lines[0]}" 4
	[[ $stderr == *$'expected:\n  > '"${lines[0]}"$'\n'* ]]
}

@test "references run side by side" {
	mkfifo meeting
	chains 1 2 >s
	gridjudge -a -j 2 -r 'if grep -q 1; then echo >meeting; else cat meeting; fi; echo 3' sh -c 'grep -q 1 || echo; echo 3' <s |
		cut -f 3 | gives OK OK
}

@test "the jury has more time and a large stack, and is free of -c and -m" {
	judge -a -t 0.5 -r 'sleep 1; echo 3' echo 3 | cut -f 3 | gives OK
	judge -a -t 60 -m 32 -r "'$HELPERS/tools/greedy' heap 64" echo 3 | cut -f 3 | gives OK
	need_stack 1024
	judge -a -l 'ulimit -s >limit' echo 3
	gives 1048576 <limit
}

@test "an input on which the jury fails is not judged, and 2 beats 1" {
	chains 1 2 3 >s
	run -2 --separate-stderr gridjudge -a -r 'grep -v 2 | grep "[13]" || { echo oh >&2; exit 5; }' echo 1 <s
	cut -f 1,3 <<<"$output" | gives $'1\tOK' $'3\tWRONG'
	gives 'gridjudge: 2: not judged, because the reference failed: it exited with status 5' \
		'its standard error:' '    oh' <<<"$stderr"
	start='gridjudge: house.txt: not judged, because the'
	fails "$start checker failed: it exited with status 3" judge -k 'sh -c "exit 3"' echo 3
	fails "$start validator failed: it ran past 0.5 s, ten times the limit that -t sets" \
		judge -t 0.05 -l 'sleep 60' echo 3
}

@test "a jury that fails again is quoted once, and the summary counts its failures" {
	chains 1 2 3 >s
	run -2 gridjudge -r 'grep 1 || { echo oh >&2; exit 1; }' echo 1 <s
	equal "$(grep -c '^    oh' <<<"$output")" 1
	[[ $output == *'the answers agree on 1 input, but 2 could not be used'* ]]
}

@test "a checker that is killed, or that has an unknown status, has failed" {
	for ending in 'kill -s KILL $$' 'exit 3'; do
		run -2 --separate-stderr judge -a -k "cmp -s \"\$2\" \"\$3\" || $ending; :" echo 99
		[[ $output == '' && $stderr == *'not judged, because the checker failed'* ]]
	done
}

@test "a reference that fails on the second run does not make the command unrepeatable" {
	run -1 judge -r 'mkdir once && echo 1' echo 2
	[[ $output == *'WRONG on'* && $output != *repeatable* ]]
}

@test "a reference that timed out beside others is run again alone" {
	chains 1 2 >s
	gridjudge -a -j 2 -t 0.3 -r 'mkdir first 2>/dev/null && sleep 60; echo 3' echo 3 <s |
		cut -f 3 | gives OK OK
}

@test "a step on which the reference fails is not taken" {
	chains 1434342 >s
	run -1 --separate-stderr gridjudge -r 'grep .....' echo no <s
	equal "${#lines[0]}" 5
	[[ $stderr != *reference* ]]
}

@test "a program of the jury that cannot start stops the judge" {
	chains 1 2 >s
	for pair in r:reference l:validator k:checker; do
		run -2 gridjudge "-${pair%:*}" ./missing echo 1 <s
		grep ^gridjudge <<<"$output" | gives "gridjudge: cannot run the ${pair#*:}: it exited with status 127"
		[[ ${lines[2]} == *./missing* ]]
	done
	run -2 gridjudge -l ./s echo 1 <s
	equal "${lines[0]}" 'gridjudge: cannot run the validator: it exited with status 126'
	run -2 judge -r '' echo 3
	[[ $output == *'a command line'* ]]
}

@test "a validator accepts with 0 or 42, and the rest is skipped and counted" {
	chains 1 2 3 4 >s
	validator='read -r chain; case $chain in 1) ;; 2) exit 42 ;; 3) exit 43 ;; 4) kill -s ABRT $$ ;; esac'
	gridjudge -a -l "$validator" echo 1. NOT <s | cut -f 1 | gives 1 2
	run -0 gridjudge -l "$validator" echo 1. NOT <s
	equal "${lines[0]}" 'gridjudge: the answers agree on 2 inputs; 2 skipped, which the validator refused'
}

@test "a validator's promise holds while shrinking, and the reference sees no other input" {
	chains 1434342 >s
	run -1 --separate-stderr gridjudge -l 'grep -q 343' -r 'grep 343 || touch illegal' echo no <s
	gives 343 0 <<<"$output"
	[ ! -e illegal ]
}

@test "a validator that refuses every input is trouble" {
	run -2 judge -a -l 'echo too small >&2; exit 3' echo 3
	gives 'gridjudge: the validator refused every input; it must exit with 0 or 42 for a legal one' \
		'its standard error:' '    too small' <<<"$output"
	{ record mirror 'row ##'; gridparse house.txt; } >s
	run -2 gridjudge -l 'echo too large; false' echo 3 <s
	[[ $output == *'refused every input'*$'its standard output:\n    too large' ]]
}

@test "a checker gets the input, the output and the answer, and leaves no file" {
	mkdir 'a b'
	echo 'grep -q other "$2" && cat "$@" >seen' >checker
	TMPDIR="$PWD/a b" judge -a -k 'sh checker' echo other | cut -f 3 | gives OK
	gives "$(cat house.txt)" other 3 <seen
	rmdir 'a b'
}

@test "a checker may accept a long output, and its line may end with a newline" {
	judge -a -t 60 -k $'[ $(wc -c <"$2") -gt 99 ] || false\n' head -c 3000000 /dev/zero | cut -f 3 | gives OK
}

@test "a checker's 1 and 2 are WRONG, with what it said" {
	for code in 1 2; do
		echo "cmp -s \"\$2\" \"\$3\" || { echo not; echo so >&2; exit $code; }" >checker
		run -1 --separate-stderr judge -k 'sh checker' echo 99
		[[ $stderr == 'gridjudge: WRONG on '*$'the checker refused its output:\n    not\n    so\n'* ]]
		[[ $stderr != *'differs at line'* ]]
	done
}

@test "a checker that refuses the right answer is broken" {
	run -2 judge -a -k 'echo never >&2; false' echo 3
	gives 'gridjudge: the checker is broken: given the right answer to house.txt as the output, it exited with status 1' \
		'its standard error:' '    never' <<<"$output"
}

@test "with a reference, no cause is named" {
	gridgen -x -n 2 mirror >s
	run -1 gridjudge -r "'$HELPERS/mistakes/mirror'" "$HELPERS/mistakes/mirror" one-more <s
	[[ $output == *'WRONG on'* && $output != *'likely cause'* ]]
}

@test "a cause needs twenty small inputs, and ten that it changes" {
	right="'$HELPERS/mistakes/mirror'"
	gridgen -x -i 5 mirror >s
	run -1 gridjudge "$HELPERS/mistakes/mirror" turn-anywhere <s
	[[ $output == *'likely cause (sites)'* ]]
	# These validators pass the shrunk input of side 3, and some of the larger inputs for the cause.
	first_few='[ "$(head -n 1)" -le 3 ] || { echo >>count; [ "$(wc -l <count)" -le 19 ]; }'
	run -1 gridjudge -l "$first_few" "$HELPERS/mistakes/mirror" one-more <s
	[[ $output == *'WRONG on'* && $output != *'likely cause'* ]]
	few_changed="cat >in; [ \$(head -n 1 in) -le 3 ] || [ \$($right <in) = \$($right turn-anywhere <in) ] ||
		{ echo >>changed; [ \$(wc -l <changed) -le 9 ]; }"
	run -1 gridjudge -l "$few_changed" "$HELPERS/mistakes/mirror" turn-anywhere <s
	[[ $output == *'WRONG on'* && $output != *'likely cause'* ]]
}

# wrong_if CONDITION: writes a virus solver that is wrong if the shell test on the sizes holds.
wrong_if() {
	cat >program <<-END
		read -r rows cols
		if $1; then echo 0; else { echo "\$rows \$cols"; cat; } | "$HELPERS/mistakes/virus"; fi
	END
}

@test "each trait gives its clue" {
	wrong_if '[ "$rows" = 1 ]'
	clue_for virus sh program | gives \
		'clue (thin): right on all N inputs with no grid of one row or one column, but wrong on N of N others; does the code expect a second row or column?'
	wrong_if '[ "$rows" -lt "$cols" ]'
	clue_for virus sh program | gives \
		'clue (oblong): right on all N square grids, but wrong on N of N others; are rows and columns mixed up?'
	clue_for virus sh -c "'$HELPERS/mistakes/virus' | sed s/-1/none/" | gives \
		"clue (answer): right on all N inputs whose answer has no line '-1', but wrong on N of N others; is that special answer handled?"
	clue_for blocks "$HELPERS/mistakes/blocks" sticky-verdict | gives \
		'clue (cases): right on all N inputs with a single case, but wrong on N of N others; is every case read, and is everything reset between cases?'
}

@test "crashes on a single column give a clue too" {
	wrong_if '[ "$cols" = 1 ] && exit 1'
	clue_for virus sh program | cut -d : -f 1 | gives 'clue (thin)'
}

@test "a quarter is enough for a clue, and the inputs without the trait have the other traits" {
	wrong_if 'echo "$rows $cols" >>sizes; [ $((cols - rows)) -ge 2 ]'
	record virus 'deadline 1' 'delay 1' 'row ...' >s
	run -1 gridjudge -t 60 sh program <s
	awk '/^clue \(oblong\)/ { print (2 * $12 < $14) }' <<<"$output" | gives 1
	[ "$(grep -c '^1 1$' sizes)" -ge 8 ]
}

@test "a special answer is not blamed for a failure that needs many cases" {
	printf '%s\n' 'repeat 1..20' 'grid 2 2 0 1' end 9 >cases.form
	{ repeated 20 '\n' | sed 's/^/00/'; echo 9; } | gridparse -f cases.form >s
	echo 'NR % 2 == 0 { print (NR >= wrong ? 7 : /^1/ ? 1 : -1) }' >program
	run -1 gridjudge -t 60 -r 'awk -v wrong=99 -f program' awk -v wrong=12 -f program <s
	[[ $output == *'WRONG on'* && $output != *'clue (answer)'* ]]
}

@test "there is no clue if a failure lacks the trait, or if few inputs with it fail" {
	for condition in true '[ "$cols" -ge 2 ]' '[ "$rows $cols" = "1 2" ]'; do
		wrong_if "$condition"
		clue_for virus sh program >clue
		diff /dev/null clue
	done
}

@test "a clue needs fifteen inputs without the trait, and five with it" {
	printf '%s\n' 'R=2..3 K=1..15' 'grid R 2 0' >few.form
	printf '%s\n' '3 1' 00 00 00 | gridparse -f few.form >s
	# Each line has the counts of square and oblong inputs that the validator allows, and of clues.
	while read -r square oblong clues; do
		validator="read -r rows k; [ \$k -le \$((rows == 2 ? $square : $oblong)) ]"
		run -1 gridjudge -t 60 -l "$validator" -r 'echo 2' awk 'NR == 1 { print $1 }' <s
		equal "$(grep -c '^clue (oblong)' <<<"$output")" "$clues"
	done <<-'END'
		15 5 1
		14 5 0
		15 4 0
	END
}

@test "a clue does not depend on -j" {
	gridgen -x blocks >exam
	for jobs in 1 5; do
		run -1 gridjudge -j "$jobs" "$HELPERS/mistakes/blocks" sticky-verdict <exam
		grep ^clue <<<"$output" >"$jobs"
	done
	cmp 1 5
}

@test "the clue about size counts the smaller inputs that passed" {
	chains 1 22 55555 333 >s
	run -1 gridjudge -t 0.5 sh -c 'grep -q 333 && sleep 60; echo 1. NOT' <s
	grep ^clue <<<"$output" | gives \
		'clue (size): 2 smaller inputs passed first; check the sizes of arrays and queues, the depth of recursion, and the speed'
	run -1 gridjudge -t 60 -m 32 sh -c "grep -q 333 && '$HELPERS/tools/greedy' heap 64; echo 1. NOT" <s
	[[ $output == *'MEMORY on 333'*'clue (size): 2 smaller'* ]]
	chains 1 "$(repeated 200 3)" >s
	for pair in 100:1 99:0; do
		run -1 gridjudge awk "NR == 1 { print (length(\$0) < ${pair%:*} ? \"1. NOT\" : 7) }" <s
		equal "$(grep -c '^clue (size): 1 smaller input passed first; check' <<<"$output")" "${pair#*:}"
	done
}

@test "custom records ask for a reference once, and do not stop the other records" {
	printf '%s\n' 'N=1..9' 'grid N N . #' >square.form
	{ gridgen -n 3 -f square.form; gridparse house.txt; } >s
	run -2 --separate-stderr gridjudge -a echo 3 <s
	cut -f 1,3 <<<"$output" | gives $'house.txt\tOK'
	equal "${stderr##*form: }" 'a custom record has no answer of its own; put -r ./RIGHT-PROGRAM before the command'
	equal "$(wc -l <<<"$stderr" | xargs)" 1
}

@test "an input that is too large to draw gets a command that draws it" {
	printf '%s\n' 'grid 50 50 . #' >large.form
	gridgen -n 1 -f large.form >s
	run -1 gridjudge -r 'echo 1' echo 2 <s
	grep gridfmt <<<"$output" | gives '    gridparse -f FORM FILE | gridfmt -f text'
	gridgen -n 1 -z 50 virus >s
	run -1 gridjudge -t 0.1 sleep 60 <s
	grep gridfmt <<<"$output" | gives '    gridparse FILE | virusspread -a | gridfmt -f text'
}
