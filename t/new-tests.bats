#!/usr/bin/env bats
# gridjudge -o: writing a set of tests.
# The shell lines in single quotes are for the programs that gridjudge starts.
# shellcheck disable=SC2016 source=t/helper.bash
source "$BATS_TEST_DIRNAME/helper.bash"

# numbers NUMBER...: writes a record of a form for each number, to the file s.
numbers() {
	for number; do record custom 'form N=1..9999' "line $number"; done >s
}

@test "the inputs that are judged are written in order, with their answers" {
	numbers 1 2 3 4 5
	run -2 gridjudge -j 3 -l '! grep -q 2' -r 'read -r n; [ "$n" != 4 ] && echo $((n * n))' -o new <s
	equal "${lines[1]}" 'gridjudge: wrote the tests for 3 inputs, but 1 could not be used; 1 skipped, which the validator refused'
	grep '' new/* | gives new/001.ans:1 new/001.in:1 new/002.ans:9 new/002.in:3 new/003.ans:25 new/003.in:5
}

@test "a built-in puzzle needs no reference, and its tests can be judged" {
	gridgen -n 30 mirror | gridjudge -o new
	gridjudge -a -d new "$HELPERS/mistakes/mirror" | cut -f 3 | uniq -c | xargs | gives '30 OK'
	run -1 gridjudge -d new "$HELPERS/mistakes/mirror" one-more
}

@test "stored tests keep their bytes, and get the answers that they lack" {
	printf '1 1\r\n.' >samples/3.in
	gridjudge -d samples -r 'awk -f right.awk' -o new
	cmp samples/3.in new/003.in
	cat new/*.ans | gives 2 1 0
}

@test "the folder must be new or empty" {
	numbers 1
	mkdir empty full
	touch full/.hidden file
	gridjudge -r cat -o empty <s
	fails 'gridjudge: full: the folder is not empty; -o needs a new or an empty one' gridjudge -r cat -o full <s
	fails 'gridjudge: file: Not a directory' gridjudge -r cat -o file <s
	fails 'gridjudge: no/such: No such file or directory' gridjudge -r cat -o no/such <s
}

@test "a reference that prints nothing leaves no tests" {
	numbers 1 2
	run -2 gridjudge -r true -o new <s
	rmdir new
}

@test "a test that cannot be written whole is removed" {
	numbers 1 9999
	trap '' XFSZ
	fails 'gridjudge: new/002.ans: File too large' sh -c 'ulimit -f 8; gridjudge -r "read -r n; seq \$n" -o new <s'
	echo new/* | gives 'new/001.ans new/001.in'
}

@test "-o takes no command, and no option about a command's verdicts" {
	for words in cat -a -v -n; do
		run -2 gridjudge -o new "$words" </dev/null
		equal "${lines[0]}" 'gridjudge: -o takes no command, and does not go with -a, -n or -v'
	done
	[ ! -e new ]
}
