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

@test "a crash by a signal is run once with a large stack, unless -m is given" {
	need_stack 1024
	ulimit -Ss 8192
	for ending in 'kill -s SEGV $$' 'kill -s ABRT $$' 'exit 139'; do
		rm -f stacks
		run -1 judge -n sh -c "ulimit -s >>stacks; $ending"
		[[ $output == *'-g -fsanitize=address'* && $output != *stack* ]]
		equal "$(grep -c 1048576 stacks)" 1
	done
	run -1 judge -n -m 64 sh -c 'ulimit -s >>with-m; exit 139'
	[[ $output == *-fsanitize* ]]
	sort -u with-m | gives 65536
	run -1 judge -n sh -c 'ulimit -s >>no-signal; exit 1'
	[[ $output != *-fsanitize* ]]
	sort -u no-signal | gives 8192
}

@test "a wrong answer with a large stack is no pass, and a hard limit is told" {
	need_stack 1024
	ulimit -Ss 8192
	run -1 judge -r 'echo 1' sh -c '[ "$(ulimit -s)" -gt 8192 ] || exit 139; echo 2'
	[[ $output == *-fsanitize* && $output != *passes* ]]
	ulimit -s 8192
	run -1 judge -n sh -c 'exit 139'
	[[ $output == *'it can grow only to 8192 KiB here'* ]]
}

@test "a hard limit on the stack gets a warning only if -m promises more" {
	need_stack 64
	ulimit -s 65536
	run -0 judge -n -m 64 true
	[[ $output != *warning* ]]
	run -0 judge -n -m 65 true
	[[ $output == 'gridjudge: warning: the stack can grow only to 65536 KiB'* ]]
}

@test "TIME on an input of under 100 bytes asks about a loop" {
	for pair in 96:1 97:0; do
		record blocks "chain 1 $(repeated "${pair%:*}" 3)" >s
		run -1 gridjudge -t 0.1 sleep 60 <s
		equal "$(grep -c 'a loop that never ends' <<<"$output")" "${pair#*:}"
	done
}

@test "a program of the jury gets the same advice as the command" {
	touch a.c a.cpp a.py run.py Main.java plain
	cp "$HELPERS/tools/greedy" built
	chmod +x run.py
	while IFS='>' read -r option line advice; do
		run -2 gridjudge "$option" "$line" echo 3 < <(gridparse house.txt)
		[[ $(tr -s '\n ' ' ' <<<"$output") == *"$advice"* ]]
	done <<-'END'
		-r>a.c>cc -O2 -o reference a.c gridjudge -r ./reference ...
		-k>./a.cpp>c++ -O2 -o checker ./a.cpp gridjudge -k ./checker ...
		-l> a.py 5>gridjudge -l 'python3 a.py' ...
		-r>./run.py>gridjudge -r 'python3 ./run.py' ...
		-r>Main.java>javac Main.java gridjudge -r 'java Main' ...
		-l>./plain>chmod +x ./plain
		-r>built>A program in this folder is named ./built
	END
}

# clue FORM_LINE...: the clue for mine.awk against right.awk, on the exam of this form.
clue() {
	printf '%s\n' "$@" >f.form
	gridjudge -j 2 -t 60 -f f.form -r 'awk -f right.awk' awk -f mine.awk >failure 2>report || :
	grep -q WRONG report && { grep ^clue report || echo none; }
}

@test "the clue is cases if each case of the shrunk input passes alone, however large it is" {
	echo 'NR > 1 && NF == 1 { print length($0) }' >right.awk
	echo 'NR > 1 && NF == 1 { print length($0) + stale; stale = length($0) > 120 }' >mine.awk
	clue T=1..5 'repeat T' 'R=1 C=1..200' 'grid R C .' end | cut -d ';' -f 1 |
		gives 'clue (cases): each of the 2 cases passes alone'
	echo 'NR > 1 && NF == 1 { print 0 }' >mine.awk
	clue T=1..5 'repeat T' 'R=1 C=1..200' 'grid R C .' end | gives none
}

@test "the clue about size needs an input that stays well above the form's smallest" {
	echo 'NR == 1 { print $2 }' >right.awk
	echo 'NR == 1 { print $1 }' >mine.awk
	clue 'R=10..30 C=10..30' 'grid R C . #' | cut -d : -f 1 | gives 'clue (oblong)'
	echo 'NR == 1 { print $2 + ($1 * $2 > 300) }' >mine.awk
	clue 'R=10..30 C=10..30' 'grid R C . #' | cut -d : -f 1 | gives 'clue (size)'
}

@test "a list is no thin or oblong grid" {
	echo 'END { print NF }' >right.awk
	echo 'END { print (NF > 1 ? 1 : NF) }' >mine.awk
	clue N=1..9 'matrix 1 N 1..99' | gives none
}
