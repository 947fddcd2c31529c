#!/usr/bin/env bats
# The advice for lines of a form that are legal but rarely meant, and for unknown names.
# shellcheck source=t/forms.bash
source "$BATS_TEST_DIRNAME/forms.bash"

# warns LINE TEXT: as the second line of a form, it gets just this warning, and still gives inputs.
warns() {
	printf 'N=1..3 K=0..3\n%s\n' "$1" >a.form
	run -0 --separate-stderr gridgen -n 1 -f a.form
	equal "$stderr" "gridgen: a.form:2: warning: $2"
	gridfmt -f input <<<"$output" >made.in
	run -0 --separate-stderr gridparse -f a.form made.in
	equal "$stderr" "gridparse: a.form:2: warning: $2"
}

@test "a cell of a matrix that is read as a word gets one warning" {
	range='is read as one word; write a range as in 0..9, and put blanks between the cells'
	for cell in 0~9 0-9 0,1 '[0,9]'; do warns "matrix N N $cell 1,2" "'$cell' $range"; done
	warns 'matrix N N 0 .. 9' "'..' is read as a word; write a range with no blanks, as in 0..9"
	for cell in distinct symmetric end; do
		warns "matrix N N 1..9 $cell" "'$cell' is read as a word of the matrix; put it on a line of its own"
	done
	for cell in 'N*K' N-1 N; do
		warns "matrix N N 0 $cell" "'$cell' is read as a word, and is not computed; write a range, as in 1..$cell"
	done
	for comment in '# walls' '#walls' '# no walls'; do
		warns "matrix N N 0 1 $comment" "'#' and the words after it are read as cells; put a comment on a line of its own"
	done
}

@test "other slips get their warnings" {
	warns 'grid N N 1..N' "'1..N' is a range of characters, up to the letter N; for numbers, use matrix"
	warns 'matrix N N A=1..9' "'A' is the only symbol, so all cells are the same; list every symbol, as in '. #' or '1..9', with no name before it"
	warns 'M=1-100' "'1-100' is a subtraction, which gives -99; for a range, write 1..100"
	for side in K N-1 0..N; do
		warns "matrix 1 $side 1..9" "the side '$side' can be below 1, but no input with such a side is made or read; start its range at 1, or use a repeat, which may have no rounds"
	done
	printf '2 2\n1 0\n' >a.form
	gridgen -n 1 -f a.form 2>&1 >/dev/null |
		gives 'gridgen: a.form:1: warning: this form has only one input; is it a sample? A form has ranges, as in N=1..100; see gridform(5)'
}

@test "lines that are likely to be meant get no warning" {
	printf '%s\n' 'N=1..9 K=0..3 B=N..9 N-1' 'require K>0' 'matrix K B-N+1 0.5 -1 07 +2 # x' \
		'matrix N N N S' 'grid N N 0..9 A..N' 'grid N N .' 'diagonal #' >a.form
	gridgen -n 3 -f a.form 2>&1 >/dev/null | cmp - /dev/null
	echo 'L|D' >a.form
	gridgen -n 3 -f a.form 2>&1 >/dev/null | cmp - /dev/null
}

@test "an unknown name gets the advice that fits" {
	bad_form '1..9 L D\n' ":1: the name 'L' is unknown; an earlier field must give it, as in L=1..100; for a word of the input, write a choice such as L|D, or \"L\""
	bad_form 'N = 1..9\n' ":1: the name 'N' is unknown; a line starts with grid, matrix, repeat, end, a rule, or a field such as N=1..100 with no blanks in it; for a word of the input, write a choice such as L|D, or \"N\""
	bad_form 'N=1..9 1..min(N,5)\n' ":1: the name 'min' is unknown; a form has no functions; for K=1..min(N,M), write K=1..N, and 'require K<=M' on the next line"
	bad_form 'matrix 2 2 A..Z\n' ":1: the name 'A' is unknown; for a range of letters, use grid, as in 'grid N M A..Z', or 'grid 1 1..20 a..z' for one word"
}
