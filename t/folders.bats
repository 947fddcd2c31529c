#!/usr/bin/env bats
# gridjudge -d: the tests in the folders of any judge.
# The shell lines in single quotes are for the programs that gridjudge starts.
# shellcheck disable=SC2016 source=t/helper.bash
source "$BATS_TEST_DIRNAME/helper.bash"

# put TEXT FILE...: writes the text into each file, and makes its folder.
put() {
	for file in "${@:2}"; do
		mkdir -p -- "$(dirname -- "$file")"
		echo "$1" >"$file"
	done
}

# names OPTION...: the names of the tests that cat passes. It must pass all of them.
names() {
	gridjudge -a "$@" cat | cut -f 1
}

@test "the usual names are paired, with their letter case" {
	while read -r input answer; do
		rm -rf t
		put same "t/$input" "t/$answer"
		names -d t | gives "t/$input"
		names -d "t/$input" | gives "t/$input"
	done <<-'END'
		1.in 1.ans
		1.in 1.ok
		sum.in.2b sum.sol.2b
		in/7.txt out/7.txt
		in/in7 out/out7
		input/input00.txt output/output00.txt
		input/1.in output/1.out
		input/1.in input/1.out
		plug-in.in plug-in.out
		Input_3.txt Answer_3.txt
		GAME.IN GAME.OUT
		I.1 O.1
		in/I.1 out/O.1
		I/I.1 I/O.1
		I/input/1.in I/output/1.out
		in/all_in_one.txt out/all_in_one.txt
		in/1.in out/1.in
		deep/er/01 deep/er/01.a
	END
}

@test "the first word in the order wins, and every word before the last one alone" {
	put right t/1.in t/1.ans t/2.in t/2.out t/input3 t/answer3 t/in/4.in t/out/4.out
	put wrong t/1.out t/2.sol t/2.ok t/output3 t/in/4.ans
	names -d t | gives t/1.in t/2.in t/in/4.in t/input3
}

@test "a capital I is a plain name if the other words find the answer" {
	put i t/I.in t/I.out u/I.in
	put o t/O.in t/O.out u/O.in
	names -d t | gives t/I.in t/O.in
	names -d u -r cat | gives u/I.in u/O.in
}

@test "two inputs are no test" {
	put a t/zoom-in.in
	put b t/zoom-out.in
	names -d t -r cat | gives t/zoom-in.in t/zoom-out.in
}

@test "other files, hidden files and links to folders are left out, and links to files are not" {
	put a t/1.in t/1.out away/2.in away/2.out
	put b t/main.c t/maout.c t/i.1 t/o.1 t/.3.in t/.git/4.in t/old.out t/inputs.txt
	ln -s ../away t/link
	ln -s . t/circle.in
	ln -s ../away/2.in t/2.in
	ln -s ../away/2.out t/2.out
	names -d t | gives t/1.in t/2.in
	names -d t/link/ | gives t/link/2.in
}

@test "the words of the folder that is given do not count" {
	put a in/1.in in/1.out in/2.txt
	put b out/1.out out/2.txt
	names -d in | gives in/1.in
}

@test "tests run in the order of their paths, with numbers by value, and -d may be repeated" {
	order=(1 02 2 10 100000000000000000000 100000000000000000001 a/9 a/10 a2b a10a b)
	for name in "${order[@]}"; do put "$name" "t/$name.in" "t/$name.out"; done
	names -j 3 -d t | sed 's/^t.//; s/.in$//' | gives "${order[@]}"
	names -d t/b.in -d t/a | gives t/b.in t/a/9.in t/a/10.in
}

@test "an input with no answer needs -r or -n" {
	put a t/1.in t/1.out t/x.IN t/input1.txt t/output1.txt t/input22.txt t/inputs2.txt t/01 t/01.a t/02
	run -2 --separate-stderr gridjudge -a -d t cat
	cut -f 1 <<<"$output" | gives t/01 t/1.in t/input1.txt
	cut -d ';' -f 1 <<<"$stderr" | gives 'gridjudge: t/'{02,input22.txt,x.IN}': not judged, because it has no answer file'
	for option in -n -rcat; do
		names -d t "$option" | gives t/01 t/1.in t/02 t/input1.txt t/input22.txt t/x.IN
	done
	names -d t/inputs2.txt -r cat | gives t/inputs2.txt
}

@test "an answer whose input is missing is trouble that names the input" {
	put same t/1.in t/1.out t/12.out t/g1/in/02a t/g1/out/02a t/g30/out/7a t/p/01 t/p/01.a t/p/2.a
	run -2 --separate-stderr names -d t
	echo "$output" | gives t/1.in t/g1/in/02a t/p/01
	echo "$stderr" | cut -d : -f 2 | sort | gives ' t/12.in' ' t/g30/in/7a' ' t/p/2'
	run -2 gridjudge -d t -r cat cat
	[[ $output = *'t/12.in: this input is missing, but its answer is there'* ]]
}

@test "a second answer, or an output with another name, needs no input" {
	put same t/1.in t/1.out t/2.in t/2.ans t/2.out t/a.out t/mine1.out
	names -d t | gives t/1.in t/2.in
}

@test "with -n, a stored answer sets no limit on the output" {
	put a t/1.in t/1.out
	gridjudge -n -d t seq 500000
}

@test "a path with no test is trouble, and the other paths are still judged" {
	put a empty/notes.txt t/1.in t/1.out
	run -2 gridjudge -d empty -d missing -d t cat
	head -n 3 <<<"$output" | gives \
		'gridjudge: empty: no test is here; a test is two files such as 1.in and 1.out or 1.ans, input1.txt and output1.txt, or 01 and 01.a' \
		'gridjudge: missing: No such file or directory' \
		'gridjudge: the answers agree on 1 input, but 2 could not be used'
}

@test "a broken link or a pipe is trouble that names it" {
	put a t/1.in t/1.out t/2.in t/3.out t/4.out
	ln -s nowhere t/2.out
	ln -s nowhere t/3.in
	mkfifo t/4.in
	run -2 --separate-stderr names -d t -r cat
	equal "$output" t/1.in
	gives 'gridjudge: t/2.out: No such file or directory' 'gridjudge: t/3.in: No such file or directory' \
		'gridjudge: t/4.in: not a regular file' <<<"$stderr"
}

@test "a file or a folder that may not be read is trouble that names it" {
	put a t/1.in t/1.out t/2.in t/2.out t/closed/3.in
	chmod 0 t/2.out t/closed
	as_user=(env)
	if [ -r t/2.out ]; then
		# Root may read everything, unless it gives up those rights.
		as_user=(setpriv --bounding-set '-dac_override,-dac_read_search')
		"${as_user[@]}" test ! -r t/2.out || skip 'this user may read everything'
	fi
	run -2 --separate-stderr "${as_user[@]}" gridjudge -a -d t cat
	chmod 700 t/closed
	gives 'gridjudge: t/closed: Permission denied' 'gridjudge: t/2.out: Permission denied' <<<"$stderr"
}

@test "all programs get the exact bytes, and a failing test is written as it is" {
	mkdir t
	printf '\357\273\277a \r\n\r\n\0\377' >t/1.in
	printf '\357\273\277same\r\n' >t/1.out
	same='cmp -s t/1.in && echo same'
	gridjudge -d t -l "$same" -r "$same" -k 'cmp -s "$1" t/1.in && grep -q ^same "$2" && grep -q ^same "$3" || exit 1; :' sh -c "$same"
	gridjudge -d t echo other >failure 2>report || [ $? = 1 ]
	cmp failure t/1.in
	gives 'gridjudge: WRONG on t/1.in' "the test's input has a byte order mark and Windows line ends (CRLF)" \
		'its output differs at line 1' 'expected:' '  > same' 'actual:' '  > other' \
		'The input is on standard output.' <report
}

@test "an answer in UTF-16 is named as that" {
	put 1 t/1.in
	printf '\377\3761\0' >t/1.out
	run -1 gridjudge -d t cat
	[[ $output == *'(this is UTF-16, and not UTF-8)'* ]]
}

@test "several files after -d get the advice to give their folder" {
	run -2 gridjudge -d samples/*.in cat
	equal "${lines[1]}" '-d takes one path. Give it the folder of the tests.'
}

@test "standard input is not read" {
	echo unread | { gridjudge -d samples awk -f right.awk && cat; } | gives unread
}

@test "the reference is judged on every stored answer before the command runs" {
	put 1 t/1.in t/1.out t/3.in
	put 2 t/2.in t/3.out
	run -2 gridjudge -d t -r cat touch ran
	gives 'gridjudge: the reference fails the test t/3.in, so its answers cannot be trusted' \
		'its output differs at line 1' 'expected:' '  > 2' 'actual:' '  > 1' <<<"$output"
	[ ! -e ran ]
	run -2 gridjudge -d t -r true cat
	[[ $output == *'fails the test t/1.in'*freopen* ]]
	run -0 gridjudge -d t -e 0.5 -r cat cat
	run -2 gridjudge -d t -k 'sh -c "cmp \$2 \$3" sh' -r cat cat
	[[ $output == *'fails the test t/3.in'*'the checker refused'* ]]
}

@test "a stored answer is still used if the reference crashes on its test" {
	put 1 t/1.in t/1.out
	run -2 --separate-stderr gridjudge -a -d t -r 'exit 5' cat
	cut -f 1,3 <<<"$output" | gives $'t/1.in\tOK'
	equal "$stderr" 'gridjudge: t/1.in: the reference failed: it exited with status 5'
}

@test "the names of files stay text" {
	put a $'=t/a\tb\n\033[2J.in' $'=t/a\tb\n\033[2J.out' $'u/\033.in'
	names -d =t | gives './=t/a\tb\n\x1b[2J.in'
	run -2 gridjudge -d u -d $'\033' -d =t echo no
	[[ $output == *'u/\x1b.in: not judged'*'WRONG on =t/a\tb'* && $output != *$'\033'* ]]
}

@test "an input that is no text is not written to a terminal" {
	need_script
	put $'\033[2J' t/1.in
	put $'a\tb\r' u/1.in
	run -1 script -qec 'gridjudge -n -d t false' /dev/null
	[[ $output == *'or is no text'* && $output != *$'\033'* ]]
	run -1 script -qec 'gridjudge -n -d u false' /dev/null
	[[ $output == *$'a\tb'* ]]
}

@test "memory follows the largest test, and not the sum of the tests" {
	mkdir t
	repeated 20000000 x >large
	for i in {1..12}; do
		ln large "t/$i.in"
		echo 20000000 >"t/$i.out"
	done
	need_memory_cap 120
	(ulimit -v 120000 && gridjudge -V) >/dev/null 2>&1 || skip 'this build needs more memory'
	(ulimit -v 120000 && gridjudge -a -w -j 4 -t 60 -d t wc -c) | cut -f 3 | uniq -c | xargs | gives '12 OK'
}
