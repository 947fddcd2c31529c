#!/usr/bin/env bats
# Forms: their errors, the files and records that fit them, and how those are shown.
# shellcheck source=t/forms.bash
source "$BATS_TEST_DIRNAME/forms.bash"

@test "an error in a field is told with its line" {
	bad_form '# nothing\n' ': the form is empty; see gridform(5)'
	bad_form '\n# size\nN=9..1\n' ":3: the range '9..1' is empty; its lower end must come first"
	bad_form 'N=1..\n' ":1: the range '1..' needs both of its ends, with no blanks, as in 1..100"
	bad_form 'N=1..9 1..M\n' ":1: the name 'M' is unknown; an earlier field must give it, as in M=1..100"
	bad_form 'N=1..9 1..2N\n' ":1: expected whole numbers and names, joined by + - * / % with no blanks, not '2N'; examples are 1000, R*C-1 and the range 1..N"
	bad_form 'N=1..9\nN=1..9\n' ":2: line 1 has the name 'N' already; choose another name"
	bad_form '1..9 end=1..9\n' ":1: 'end' is a keyword; choose another name"
	bad_form '2N=1..9\n' ":1: '2N' cannot be a name; a name is letters and digits, and starts with a letter, as in N=1..100"
	bad_form 'N=1..9 # size\n' ':1: a comment must have a line of its own'
	bad_form '1..5/0\n' ':1: a number is divided by zero'
	bad_form 'repeat 2\nN=1..9\nend\n1..N\n' ":4: the name 'N' lasts only to the end of its repeat, on line 3"
}

@test "an error in a grid or a repeat is told with its line" {
	bad_form 'grid 2 2\n' ":1: expected 'grid ROWS COLS CELL ...', not 'grid 2 2'"
	bad_form 'grid 0 2 .\n' ":1: '0' is too small; rows and columns count from 1"
	bad_form 'grid 2 2 A..F C\n' ":1: 'A..F' and 'C' share a symbol; a symbol may be in only one CELL"
	bad_form 'grid 2 2 Z..A\n' ":1: the range 'Z..A' is empty; its lower end must come first"
	bad_form 'grid 2 2 A..é\n' ":1: the range 'A..é' has characters that are not printable"
	bad_form 'matrix 2 2 up up\n' ":1: 'up' and 'up' share a symbol; a symbol may be in only one CELL"
	bad_form 'grid 2 2 . S=\n' ":1: a count must follow '=', as in S=1, S=2..10 or S=1.."
	bad_form 'grid 2 2 . \033\n' ":1: '\\x1b' is not printable; a form must be UTF-8 text"
	bad_form 'N=1..9\nmatrix 2 2 0 1..N\nat 1 1 N\n' ":3: 'N' must be one symbol among the CELLs of line 2"
	bad_form 'repeat 2\ngrid 2 2 .\nend\nborder .\n' ':4: this line needs a grid or a matrix above it, and not one in a repeat that has ended'
	bad_form '1\nrepeat 2\n1\n' ":2: this 'repeat' has no 'end' below it"
	bad_form 'grid 2 2 . S=-1\n' ":1: the count '-1' is negative; it must be 0 or more"
	bad_form 'repeat 2 unique\n1\nend\n' ":1: expected 'repeat COUNT [distinct]', not 'repeat 2 unique'"
	bad_form '1\nend\n' ":2: this 'end' has no 'repeat' above it"
	bad_form 'repeat 2\nend\n' ':1: a repeat must hold a line of numbers, a grid or a matrix'
}

@test "a closing line must not look like another round" {
	message='this line could be read as another round of the repeat on line'
	bad_form 'repeat 1..9\nR=0..5 0..R\nend\n0 0\n' ":4: $message 1; a closing line must not fit line 2"
	bad_form 'repeat 1..9\ngrid 3 1 1 0\nend\n0\n' ":4: $message 1; a closing line must not fit line 2"
	bad_form 'repeat 2\n5..9\nrepeat 1..3\n1..5\nend\nend\n' ":2: $message 3; a closing line must not fit line 4"
	printf 'N=1..9\nrepeat 1..5\n1..N\nend\nN+1\n' >good.form
	gridgen -n 1 -f good.form >/dev/null
	printf 'repeat 1\n5..9\nrepeat 1..3\n1..5\nend\nend\n' >good.form
	gridgen -n 1 -f good.form >/dev/null
	fits 'repeat 2..2\n1..5\nend\n1\n' '1\n1\n1\n'
}

@test "a range may be of any characters, and a round may start with an at" {
	printf 'grid 1 2 А..Я\nrepeat 0..3\nat 1 1 Б\n1..4\nend\n0\n' >a.form
	parsed 'БЯ\n4\n0\n' -s -f a.form | grep '^line' | gives 'line БЯ' 'line 4' 'line 0'
	refuses 'ЯЯ\n4\n0\n' ":1: row 1, column 1 must be 'Б', not 'Я' (a.form:3: at 1 1 Б)" -f a.form
	gridgen -n 50 -f a.form | gridfmt -f input >/dev/null
}

@test "a form may reach each limit, but not go over it" {
	too_large='a number gets too large; numbers must be from -10^18 to 10^18'
	bad_form '1000000000000000001\n' ":1: $too_large"
	bad_form 'N=1..1000000001\n1..N*N\n' ":2: $too_large"
	bad_form '0-1000000000000000000-1\n' ":1: $too_large"
	bad_form 'N=1..1000000001\ngrid 1 1 .=0..N*N\n' ":2: $too_large"
	bad_form "$(repeated 65536 0)" ':1: the form is over the limit of 65,536 bytes'
	bad_form 'N=1..1000001\ngrid N 1 .\n' ':2: the ranges allow a grid of 1000001 by 1, which is over the limit of 1,000,000 rows'
	bad_form 'R=1..99999 C=1..100000-R\ngrid R C .\n' ':2: the ranges allow a grid of 50000 by 50000, which is over the limit of 1,000,000,000 cells'
	bad_form "$(seq 201)" ':201: the form is over the limit of 200 lines'
	bad_form "$(printf 'repeat 1\n%.0s' {1..9})" ':9: the repeats are over the limit of 8 deep'
	{
		echo 'R=1..1000000 C=1..1000000/R -1000000000000000000..1000000000000000000'
		echo 'grid R C .'
		printf 'repeat 1\n%.0s' {1..8}
		seq 182
		printf 'end\n%.0s' {1..8}
	} >good.form
	gridgen -n 5 -f good.form | gridfmt -f input >/dev/null
}

@test "a form with no input is refused" {
	impossible 'N=1..2\ngrid N N . S=5\n' 2
	impossible 'N=1..9 M=1..N-1\n10..M\n' 2
	impossible 'grid 3 3 . #\nborder #\nat 1 2 .\n' 3
	impossible 'grid 2 2 .=1 #=2\n' 1
	impossible 'repeat 3 distinct\n0..1\nend\n' 1
	impossible 'repeat 1000000000000\n999999999999999999..1000000000000000000\nend\n' 2
}

@test "a file is cleaned up, and its record holds the form" {
	printf '# a comment\n N=1..3 -N/2\n\ngrid N 2 . ==1\n  matrix 1 N up 07 -5..5\n' >a.form
	printf '\357\273\277 3  -2\r\n\r\n. = \r\n..\r\n..\r\n07\tup -5\r\n\032' >in
	gridparse -f a.form in | tee in.grid | gives 'grid 1 custom' 'name in' \
		'form N=1..3 -N/2' 'form grid N 2 . ==1' 'form matrix 1 N up 07 -5..5' \
		'line 3 -2' 'line .=' 'line ..' 'line ..' 'line 07 up -5' end
	mirrorbfs in.grid | cmp - in.grid
	gridfmt -f input -o %d.in in.grid
	gridparse -s -f a.form 1.in | tail -n +3 | cmp - <(tail -n +3 in.grid)
}

@test "a file that does not fit is told with its line and the form's" {
	printf '# two\nN=2..3 0..1\ngrid N 2 . # S=1\nat N 1 .\nrepeat 1..3 distinct\n1..N\nend\n0\n' >a.form
	grid='(a.form:3: grid N 2 . # S=1)'
	refuses '4 0\n' ":1: N must be from 2 to 3, not '4' (a.form:2: N=2..3 0..1)" -f a.form
	refuses '2\n' ':1: number 2 must be from 0 to 1, but it is missing (a.form:2: N=2..3 0..1)' -f a.form
	refuses '2 0 0\n' ':1: the line must have just 2 numbers (a.form:2: N=2..3 0..1)' -f a.form
	refuses '2 0\n\nSx\n' ":3: cell 2 is 'x', which is not among the CELLs $grid" -f a.form
	refuses '2 0\nS..\n' ":2: the row has 3 cells, but it must have 2 $grid" -f a.form
	refuses '2 0\nS.\n' ":3: the input ends where a row should be $grid" -f a.form
	refuses '2 0\nSS\n..\n' ":3: the grid has 2 of 'S', but must have at most 1 $grid" -f a.form
	refuses '2 0\n\nS.\n#.\n1\n0\n' ":4: row 2, column 1 must be '.', not '#' (a.form:4: at N 1 .)" -f a.form
	refuses '2 0\nS.\n..\n1\n1\n0\n' ':5: this round is the same as an earlier one (a.form:5: repeat 1..3 distinct)' -f a.form
	refuses '2 0\nS.\n..\n1\n3\n' ":5: number 1 must be from 1 to 2, not '3' (a.form:6: 1..N); or if the repeat is over: number 1 must be 0, not '3' (a.form:8: 0)" -f a.form
	refuses '2 0\nS.\n..\n1\n0\n0\n' ':6: an extra line after the end of the input (a.form:8: 0)' -f a.form

	printf '2 0\nS.\n..\n1\n0\n' >good
	run -2 --separate-stderr gridparse -f a.form f good
	[[ $output == *$'name good\nform'* ]]
	run -2 gridparse -f a.form -k maze good
	run -2 gridparse -f a.form < <(yes)
}

@test "division rounds down, and comes before subtraction" {
	fits 'N=-9..9 N/2 N/-2 -N/-2 N/7 1-N/2*3\n' '-7 -4 3 -4 -1 13\n'
}

@test "a name is free again after its repeat, and dots can be a word" {
	fits 'repeat 1\nN=1..2\nend\nN=3..4\nmatrix 1 N ... ..5\n' '1\n3\n... ..5 ...\n'
}

@test "a repeat keeps to both ends of its count, and empty rounds take no time" {
	form='repeat 2..3\n1..5\nend\n0\n'
	fits "$form" '1\n1\n1\n0\n'
	misfits "$form" '1\n0\n' ":2: number 1 must be from 1 to 5, not '0' (a.form:2: 1..5)"
	misfits "$form" '1\n1\n1\n1\n0\n' ":4: number 1 must be 0, not '1' (a.form:4: 0)"
	fits 'repeat 1000000000000000000\nrepeat 0\n1\nend\nend\n5\n' '5\n'
	misfits '5..6\nrepeat 2 distinct\nrepeat 0\n1\nend\nend\n' '5\n' \
		':1: this round is the same as an earlier one (a.form:2: repeat 2 distinct)'
}

@test "distinct remembers the first of many rounds" {
	misfits 'repeat 100001 distinct\n1..100000\nend\n' "$(seq 100000)\n1\n" \
		':100001: this round is the same as an earlier one (a.form:1: repeat 100001 distinct)'
}

@test "each grid has its own counts, and its whole border" {
	form='repeat 2\ngrid 3 3 . # S=1\nborder #\nend\n'
	good='###\n#S#\n###\n'
	fits "$form" "$good$good"
	misfits "$form" "$good###\n#.#\n###\n" \
		":6: the grid has 0 of 'S', but must have at least 1 (a.form:2: grid 3 3 . # S=1)"
	misfits "$form" "$good###\n#S.\n###\n" ":5: row 2, column 3 must be '#', not '.' (a.form:3: border #)"
}

@test "a number that makes a later line impossible does not fit" {
	record custom 'form N=0..2' 'form grid N 1 .' 'line 0' >s
	fails 'gridfmt: s:4: a grid of 0 by 1 is empty, but its sides must be 1 or more (the form on line 3: grid N 1 .)' gridfmt -f input s
	misfits 'N=1..2\ngrid 2 1 . #\nat 1 N .\n' '2\n.\n.\n' \
		':3: row 1, column 2 is outside a grid of 2 by 1 (a.form:3: at 1 N .)'
	misfits 'N=0..2\nrepeat N-1\n1\nend\n' '0\n' ':1: the count -1 is negative (a.form:2: repeat N-1)'
	misfits 'N=1..5\nmatrix 1 1 1..N 5\n' '5\n1\n' \
		":1: '1..N' and '5' share a symbol (a.form:2: matrix 1 1 1..N 5)"
}

@test "a number has only one spelling" {
	hint='write a number with no plus sign and no zeros in front'
	misfits '0..9\n' '+1\n' ":1: number 1 must be from 0 to 9, not '+1'; $hint (a.form:1: 0..9)"
	misfits 'matrix 1 1 0 1\n' '-0\n' ":1: cell 1 is '-0', which is not among the CELLs; $hint (a.form:1: matrix 1 1 0 1)"
}

@test "a long or odd name of a form leaves the message whole" {
	end=$(repeated 79 b)
	path=$(repeated 170 a)$'\033'$end
	echo 1..1 >"$path"
	refuses '2\n' ":1: number 1 must be 1, not '2' (\\x1b$end:1: 1..1)" -f "$path"
}

@test "-s wants the exact bytes" {
	printf '1..9 1..9\ngrid 1 2 . #\n' >a.form
	refuses '1 1\r\n..\r\n' ':1: a line must end with LF alone, not CR or CRLF' -s -f a.form
	refuses '1 1\n..' ':2: the last line has no newline' -s -f a.form
	refuses '1 1\n..\n\n' ':3: a blank line' -s -f a.form
	refuses '1 1 \n..\n' ':1: a space at the start or the end of the line' -s -f a.form
	refuses ' 1 1\n..\n' ':1: a space at the start or the end of the line' -s -f a.form
	refuses '1\t1\n..\n' ':1: a tab or two spaces; one space must stand between numbers or words' -s -f a.form
	refuses '1  1\n..\n' ':1: a tab or two spaces; one space must stand between numbers or words' -s -f a.form
	refuses '1 01\n..\n' ":1: number 2 must be from 1 to 9, not '01'; write a number with no plus sign and no zeros in front (a.form:1: 1..9 1..9)" -s -f a.form
	refuses '1 1\n. .\n' ":2: cell 2 is ' ', which is not among the CELLs (a.form:2: grid 1 2 . #)" -s -f a.form
	refuses '\357\273\2771 1\n..\n' ':1:1: a byte order mark or UTF-16; -s wants plain text' -s -f a.form
}

@test "a record fails if its lines do not fit its form" {
	record custom 'form N=1..2' 'form grid N 1 .' 'line 2' 'line .' 'line #' >s
	fails "gridfmt: s:6: cell 1 is '#', which is not among the CELLs (the form on line 3: grid N 1 .)" gridfmt -f input s
	record custom 'form N=2..1' 'line 2' >s
	fails "gridfmt: s:2: the range '2..1' is empty; its lower end must come first" gridfmt -f input s
	record custom 'line 2' >s
	fails "gridfmt: s:1: the record has no 'form' line" gridfmt -f input s
}

@test "text numbers the rows and columns, and other formats name the judge" {
	record custom 'name a' 'form 1..9 1..9' 'form grid 2 3 . é' 'form matrix 1 2 -10..10' \
		'line 4 5' 'line .é.' 'line é..' 'line -10 7' >s
	gridfmt -f text s | gives 'a:' '' '  4 5' '' '    1 2 3' '  1 . é .' '  2 é . .' '' \
		'      1   2' '  1 -10   7'
	for format in answer tsv json time svg ppm film; do
		run -2 --separate-stderr gridfmt -f "$format" s
		[[ $stderr == *'gridjudge -r'* ]]
	done
}

@test "text lines up words, and keeps the cells of a wide matrix apart" {
	row=$(repeated 39 1 | sed 's/1/1 /g')1
	{
		record custom 'name a' 'form matrix 1 2 été x' 'line x été'
		record custom 'name b' 'form matrix 1 40 1' "line $row"
	} | gridfmt -f text | grep '^  1 ' | gives '  1   x été' "  1 $row"
}
