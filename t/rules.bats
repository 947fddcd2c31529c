#!/usr/bin/env bats
# The rules, choices and open sides of forms: their errors, and the files that fit them.
# shellcheck source=t/forms.bash
source "$BATS_TEST_DIRNAME/forms.bash"

@test "a field may be a choice or a word, which is never a name" {
	form='N=10|-1|5 N|M "N" <=|=|> 0..N%4\n'
	fits "$form" '10 M N <= 2\n'
	fits "$form" '-1 N N = 3\n'
	line='(a.form:1: N=10|-1|5 N|M "N" <=|=|> 0..N%4)'
	misfits "$form" '6 N N = 0\n' ":1: N must be 10|-1|5, not '6' $line"
	misfits "$form" '5 5 N = 0\n' ":1: word 2 must be N|M, not '5' $line"
	misfits "$form" '5 N N = 2\n' ":1: number 5 must be from 0 to 1, not '2' $line"
	misfits "$form" '5 N N = 0 0\n' ":1: the line must have just 5 words $line"
}

@test "an error in a choice is told with its line" {
	bad_form 'N=L|D\n' ":1: 'L|D' has a word, so it cannot have the name 'N'; only numbers have names"
	bad_form 'L|\n' ":1: 'L|' has an empty word; write a choice with no blanks, as in L|D"
	bad_form 'L|D|L\n' ":1: the choice has 'L' twice"
	bad_form '"go on"\n' ":1: expected one word in double quotes, with no blanks, not '\"go'"
	bad_form '0|5..9\n' ":1: a choice cannot hold the range '5..9'; write one wide range with a name, and a line such as 'require K=-1 or K>=1'"
	bad_form 'a|\033\n' ":1: '\\x1b' is not printable; a form must be UTF-8 text"
	bad_form "$(seq 1001 | paste -sd '|' -)" ':1: the choice is over the limit of 1,000 words'
}

@test "the remainder is never negative, and binds as division does" {
	fits 'N=-9..9 N%2 N%-4 1+N%5*2 7%7\n' '-7 1 1 7 0\n'
	bad_form '1..5%0\n' ':1: a number is divided by zero'
}

@test "each comparison holds just where it should" {
	for pair in '=:2' '!=:1 3' '<:1' '<=:1 2' '>:3' '>=:2 3'; do
		printf 'N=1..3\nrequire N%s2\n' "${pair%:*}" >a.form
		for n in 1 2 3; do
			if gridparse -f a.form <<<"$n" >/dev/null 2>&1; then echo "$n"; fi
		done | xargs | gives "${pair#*:}"
	done
	fits 'A=0..9 B=0..9\nrequire A%B=0 or B=0\n' '5 0\n'
	misfits 'A=0..9 B=0..9\nrequire A<B or A=B*B\n' '5 2\n' \
		':1: the rule does not hold for A=5, B=2 (a.form:2: require A<B or A=B*B)'
}

@test "a require can keep a grid within the limits, and can tell a closing line from a round" {
	fits 'R=1..100000 C=1..100000\ngrid R C . #\nrequire R*C<=1000\n' '1 1\n.\n'
	fits 'repeat 1..9\nA=0..9 B=0..9\nrequire A>0 or B>0\nend\n0 0\n' '0 1\n1 0\n0 0\n'
}

@test "the rules about rounds start again with their repeat" {
	form='repeat 2\nrepeat 2\nA=-9..9 B=0..9\nrising A\ndistinct B\ntotal A<=3\nend\nend\n'
	fits "$form" '1 0\n2 1\n-9 0\n9 1\n'
	misfits "$form" '1 0\n1 1\n' ':2: A=1 must be greater than the 1 of the round before (a.form:4: rising A)'
	misfits "$form" '1 0\n2 0\n' ':2: an earlier round also has B=0 (a.form:5: distinct B)'
	misfits "$form" '1 0\n3 1\n' ':2: the total is 4, but it must be at most 3 (a.form:6: total A<=3)'
	fits 'repeat 2\nA=-9..9\ntotal A<=0\nend\n' '9\n-9\n'
	fits 'repeat 3\nA=1..2 B=1..2 1..2\ndistinct A B\nend\n' '1 1 1\n1 2 1\n2 1 1\n'
}

@test "a total and a distinct may reach their limits, but not go over them" {
	form='repeat 2\nA=0..1000000000000000000\ntotal A<=1000000000000000000\nend\n'
	fits "$form" '1000000000000000000\n0\n'
	misfits "$form" '1000000000000000000\n1\n' ':2: a number gets too large; numbers must be from -10^18 to 10^18 (a.form:3: total A<=1000000000000000000)'
	names=$(printf ' A%.0s' {1..32})
	fits "repeat 2\nA=1..2\ndistinct$names\nend\n" '1\n2\n'
	bad_form "repeat 2\nA=1..2\ndistinct$names A\nend\n" ':3: the rule is over the limit of 32 names'
}

@test "connected at joins only the places of its own grid" {
	fits 'grid 1 3 . #\nat 1 1 .\nrepeat 1\ngrid 1 3 . #\nconnected .\nat 1 3 .\nend\nconnected at\n' '.#.\n...\n'
}

@test "a grid that breaks a rule is told with its row and the place" {
	misfits 'matrix 2 2 0..9\nsymmetric\n0..9\n' '1 2\n3 4\n0\n' \
		":2: row 2, column 1 is '3', but row 1, column 2 is '2' (a.form:2: symmetric)"
	misfits 'grid 1 2 . #\nsymmetric\n' '..\n' ':1: the grid is 1 by 2, but it must be square (a.form:2: symmetric)'
	misfits 'matrix 3 2 -999..999 x\ndistinct\n' '-999 x\n999 x\n1 -999\n' \
		":2: row 2, column 2 is 'x', and so is row 1, column 2 (a.form:2: distinct)"
	misfits 'grid 3 2 . #\nconnected #\n' '#.\n.#\n..\n' \
		':2: row 2, column 2 is not connected to row 1, column 1 (a.form:2: connected #)'
}

@test "a diagonal that is not among the cells stands nowhere else" {
	form='matrix 2 3 1..9=4\ndiagonal self\n'
	fits "$form" 'self 1 2\n3 self 4\n'
	misfits "$form" 'self 1 self\n' ":1: cell 3 is 'self', which may stand only on the diagonal (a.form:2: diagonal self)"
	misfits 'grid 2 2 . #\ndiagonal x\n' 'x.\n..\n' ":2: row 2, column 2 must be 'x', not '.' (a.form:2: diagonal x)"
	fits 'grid 2 2 . #\ndiagonal #\n' '##\n.#\n'
}

@test "connected goes through only the symbols that it names" {
	fits 'grid 1 5 . # S\nconnected S through .\n' 'S.S#.\n'
	fits 'grid 1 2 . # S\nconnected S\n' '.#\n'
	fits 'N=1..9\nmatrix 1 4 0..9\nconnected 1..N\n' '5\n9 5 1 0\n'
	misfits 'grid 1 3 . # S\nconnected S\n' 'S.S\n' ':1: row 1, column 3 is not connected to row 1, column 1 (a.form:2: connected S)'
	form='grid 1 5 . # x\nrepeat 1..3\nX=1..5\nat 1 X x\nend\nconnected at through .\nat 1 5 x\n'
	fits "$form" 'x.x#x\n1\n3\n'
	misfits "$form" 'xxx#x\n1\n3\n' ':1: row 1, column 3 is not connected to row 1, column 1 (a.form:6: connected at through .)'
	fits 'grid 1 3 . #\nK=0..1\nrepeat K\n1..9\nconnected #\nend\n' '#.#\n0\n'
}

@test "an error in a rule is told with its line" {
	comparison='expected a comparison such as A<B, with no blanks and just one of = != < <= > >=, not'
	bad_form 'N=1..9\nrequire N < 5\n' ":2: $comparison 'N'"
	bad_form 'N=1..9\nrequire 1<N<5\n' ":2: $comparison '1<N<5'"
	bad_form 'N=1..9\nrequire N==5\n' ":2: $comparison 'N==5'"
	bad_form 'N=1..9\nrequire N>1 and N<5\n' ":2: expected 'or' and another comparison, not 'and'; if both must hold, write two lines"
	for rule in 'total N<=5' 'rising N' 'distinct N'; do
		bad_form "N=1..9\n$rule\n" ':2: this rule is about the rounds of a repeat, so it must stand in one'
	done
	bad_form 'N=1..9\nrepeat N\n1..9\nrising N\nend\n' ":4: 'N' is the same in every round; the name must be given in the repeat of line 2"
	bad_form 'repeat 2\n1..9\ndistinct\nend\n' ":3: for rounds that differ, write 'distinct NAME ...' here, or 'repeat COUNT distinct' above"
	bad_form 'repeat 2\nN=1..9\ndistinct N+1\nend\n' ":3: expected a name, not 'N+1'"
	bad_form 'repeat 2\nN=1..9\ntotal N<9\nend\n' ":3: expected 'total A<=B', not 'total N<9'"
	bad_form 'repeat 2\nN=1..9\ntotal N<=N\nend\n' ":3: 'N' changes in each round, so it cannot be in the limit of a total"
	bad_form 'grid 2 2 . #\ndiagonal a..b\n' ":2: expected one symbol, with no count, not 'a..b'"
	bad_form 'grid 2 2 . #\ndiagonal .\ndiagonal #\n' ':3: line 2 gives this diagonal already'
	bad_form 'grid 2 2 . #\nconnected x\n' ":2: 'x' is not among the CELLs of line 1"
	bad_form 'grid 2 2 . #\nconnected #=2\n' ":2: '#=2' cannot have a count here; put the count on line 1"
	bad_form 'grid 2 2 . #\nconnected # through\n' ":2: expected 'connected CELL ... [through CELL ...]', not 'connected # through'"
	bad_form 'grid 2 2 . #\nconnected at\n' ":2: 'connected at' needs 'at' lines above it"
	bad_form 'matrix 2 2 0..9\nrepeat 2\nN=1..9\nconnected 0..N\nend\n' ":4: 'N' changes in each round, but the grid of line 1 does not"
}

@test "sides that are not written come from the first row and the end of the input" {
	form='matrix 1 1..3 0..9\ngrid R=2..3 C=1..R . #=R\nat R C #\n'
	line='(a.form:2: grid R=2..3 C=1..R . #=R)'
	fits "$form" '7 8\n#.\n.#\n'
	misfits "$form" '7\n...\n.##\n' ":2: the row has 3 cells, but it must have from 1 to 2 $line"
	misfits "$form" '7\n#.\n#\n' ":3: the row has 1 cell, but it must have 2 $line"
	misfits "$form" '7\n#\n' ":3: the input ends where a row should be $line"
	misfits "$form" '7\n#\n#\n#\n#\n' ':5: an extra line after the end of the input (a.form:3: at R C #)'
	parsed '7\r\n# .\r\n\r\n. #\r\n\r\n' -f a.form | grep '^line' | gives 'line 7' 'line #.' 'line .#'
	run -2 gridparse -f a.form < <(yes 7)
	fits 'repeat 1..9\ngrid 1 1..9 a..z\nend\n"END"\n' 'end\nof\nEND\n'
}

@test "only the last grid can have rows that are not written" {
	bad_form 'grid 1..9 3 . #\n0\n' ':2: the rows of line 1 are a range, so they go on to the end of the input; only rules can follow them'
	bad_form 'repeat 1\ngrid 1..9 3 . #\nend\n' ':2: in a repeat, the rows cannot be a range; a line of numbers above must give them'
	bad_form 'repeat 1..9\ngrid 1 1..9 A..Z\nend\n"END"\n' ':4: this line could be read as another round of the repeat on line 1; a closing line must not fit line 2'
}

@test "a rule's word may be a name, and an older record may start a line with it" {
	fits 'total=1..3 distinct=total\nrepeat distinct\n1..total\nend\n' '1 1\n1\n'
	record custom 'form total=1..3 X=1..3' 'form total X' 'form symmetric=1..2' 'form symmetric' \
		'line 1 2' 'line 1 2' 'line 2' 'line 2' | gridfmt -f input | gives '1 2' '1 2' 2 2
	record custom 'form repeat 2' 'form rising=1..3 X=1..3' 'form rising X' 'form end' \
		'line 1 3' 'line 1 3' 'line 2 3' 'line 2 3' >old
	gridfmt -f input old | gives '1 3' '1 3' '2 3' '2 3'
	run -1 --separate-stderr gridjudge -r 'echo 1' echo 2 <old
	gives '1 1' '1 1' '1 1' '1 1' <<<"$output"
}
