#!/usr/bin/env bats
# The inputs that are made from forms with rules: in the exam, in the search and by shrinking.
# shellcheck disable=SC2016 # The fields in single quotes are for awk.
# shellcheck source=t/forms.bash
source "$BATS_TEST_DIRNAME/forms.bash"

# exam FORM: all 300 inputs keep the rules. The file exam gets each of them on one line.
exam() {
	printf '%b' "$1" >a.form
	gridgen -x -f a.form >stream
	inputs stream | "$HELPERS/oracle/form" a.form | grep -cx fits | gives 300
	joined stream >exam
}

@test "rules about numbers leave the largest sizes" {
	exam 'R=1..99 C=1..99\nrequire R%2=1\nrequire R<C or C=1\ngrid R C . #\n'
	grep -q '^97 99/' exam
	exam 'R=1..300 C=1..300\nrequire R+C<=300\ngrid R C . #\n'
	grep -q '^150 150/' exam
	exam 'N=2|16|128\nmatrix N N 0 1\n'
	cut -d/ -f1 exam | sort -nu | gives 2 16 128
	exam 'grid R=1..70 C=1..90 . #\n'
	grep -Eq '^([.#]{90}/){70}$' exam
}

@test "a rising list is as long as its range allows, and is spread over that range" {
	exam 'N=1..5000\nrepeat N\nT=1..3000\nrising T\nend\n'
	grep -q '^3000/1/2/.*/2999/3000/$' exam
	exam 'N=1..3000\nrepeat N\nT=1..1000000000 L|D\nrising T\nend\n'
	awk -F/ '$1 == 3000 && $1501 + 0 > 100000000 && $1501 + 0 < 900000000 { found = 1 } END { exit !found }' exam
}

@test "a rising number goes higher if a later line refuses the lowest" {
	exam 'N=2..9\nrepeat N\nK=1..N+20\nrising K\ngrid K K # .=1\nborder #\nend\n'
}

@test "a total is used up by one case, and by the most cases" {
	exam 'T=1..1000\nrepeat T\nN=1..5000\ntotal N<=5000\ngrid 1 N a b\nend\n'
	grep -q '^1/5000/' exam
	tr -d ab <exam | awk -F/ '{ sum = 0; for (i = 2; i <= NF; i++) sum += $i }
		$1 == 1000 && sum == 5000 { found = 1 } END { exit !found }'
}

@test "a total of differences leaves room for the longest list" {
	exam 'N=1..2000\nrepeat N\nL=1..1000000000 R=L..1000000000\ntotal R-L+1<=1000000\nend\n'
	(($(grep -c '^2000/' exam) >= 3))
}

@test "distinct names can use up all of their numbers" {
	exam 'N=1..500\nrepeat N\nX=1..N Y=1..N\ndistinct X\ndistinct Y\nend\n'
	grep -q '^500/' exam
	exam 'N=2..30 M=1..1000\nrepeat M\n1..1000000 U=1..N V=1..N\nrequire U<V\ndistinct U V\nend\n'
	grep -q '^30 435/' exam
}

@test "two distinct rules that share a name can use up all of their pairs" {
	exam 'M=1..10000\nrepeat M\nA=1..100 B=1..100 C=1..100\ndistinct A B\ndistinct B C\nend\n'
	grep -q '^10000/' exam
}

@test "a list of edges can be the whole graph, even if its count could be higher" {
	for list in 'M\nA=1..N B=1..N\ndistinct A B' 'M distinct\nA=1..N B=1..N'; do
		printf '%b' "N=2..500 M=1..200000\nrepeat $list\nrequire A<B\nend\n" >a.form
		gridgen -x -i 300 -f a.form | grep -c '^line' | gives 124751
	done
	exam 'N=2..40 M=0..1560\nrepeat M distinct\nA=1..N B=1..N\nrequire A!=B\nend\n'
	grep -q '^40 1560/' exam
}

@test "a distinct repeat has all of its pairs, even if its count could be far higher" {
	printf 'N=2..600 M=1..1000000\nrepeat M distinct\nA=1..N B=1..N\nend\n' >a.form
	gridgen -x -i 300 -f a.form | grep -c '^line' | gives 360001
}

@test "a distinct list can use every number that a sparse require leaves" {
	exam 'N=1..2000\nrepeat N\nX=1..1000000\nrequire X%1000=0\ndistinct X\nend\n'
	grep -q '^1000/' exam
}

@test "numbers are spread over the part of their range that a require leaves" {
	exam 'N=1..2000\nrepeat N\nK=1|2 X=1..1000000000\nrequire K=1 or X<=1000\nend\n'
	awk '/^2000/ && gsub(/\/2 [1-9][0-9][0-9]\//, "/") > 400 { found = 1 } END { exit !found }' exam
}

@test "a require that allows equal numbers gets them, in a long list too" {
	exam 'N=1..2000\nrepeat N\nA=1..10 B=1..10\nrequire A<=B\nend\n'
	grep -q '^2000/.*/5 5/' exam
}

@test "a rising list is as long as its total or its require allows" {
	exam 'N=1..100\nrepeat N\nA=1..100\nrising A\ntotal A<=100\nend\n'
	grep -q '^13/' exam
	exam 'N=1..100000\nrepeat N\nA=1..1000000\ntotal A<=1000000\nrising A\nend\n'
	grep -q '^1413/' exam
	exam 'N=1..1000\nrepeat N\nA=1..1000\nrequire A%2=1\nrising A\nend\n'
	(($(cut -d/ -f1 exam | sort -n | tail -n 1) > 430))
}

@test "a total shortens a list only if the very number that it adds must differ" {
	exam 'N=1..100\nrepeat N\nA=1..100 B=1..100\ndistinct A B\ntotal A<=100\nend\n'
	grep -q '^100/' exam
	exam 'N=1..100\nrepeat N\nA=-100..-1\nrising A\ntotal -A<=5050\nend\n'
	grep -q '^100/' exam
}

@test "the exam has all inputs of a form whose require leaves few in a wide range" {
	printf 'N=-1000000000..500000000\nrequire N%%10000000=0\n' >a.form
	gridgen -x -f a.form | grep -cx end | gives 151
	printf 'N=1..1000000000 L|R\nrequire N<=50 or N>999999950\n' >a.form
	gridgen -x -f a.form | grep -cx end | gives 200
}

@test "the exam has all inputs if a require refuses the lowest numbers, or some of a choice" {
	printf 'B=1..140 A=1..1000\nrequire A=500 or A=1000\n' >a.form
	gridgen -x -f a.form | grep -cx end | gives 280
	printf '1..70 A=1|2|3|4|50|100|200|300|400\nrequire A>=100\n' >a.form
	gridgen -x -f a.form | grep -cx end | gives 280
}

@test "distinct cells reach the largest size, around their fixed cells and counts" {
	exam 'N=1..100\nmatrix N N 1..N*N\ndistinct\nat N 1 1\n'
	(($(grep -c '^100/' exam) >= 10))
	exam 'R=1..100 C=1..100\nmatrix R C 1..599 x=1\ndistinct\n'
	awk '$1 * $2 == 600 { found = 1 } END { exit !found }' exam
}

@test "symmetric works with fixed cells, counts and connected" {
	exam 'R=3..90 C=3..60\ngrid R C . # S=1 x=7\nsymmetric\nat 1 2 #\n'
	(($(grep -c '^60 60/' exam) >= 10))
	exam 'N=1..60\ngrid N N . #=N\nsymmetric\nconnected #\n'
	(($(grep -c '^60/' exam) >= 10))
	exam 'N=2..60\nmatrix N N 1..99\ndiagonal 0\nsymmetric\n'
	(($(grep -c '^60/' exam) >= 10))
}

@test "a connected maze keeps its walls and its long routes" {
	exam 'R=3..99 C=3..99\ngrid R C . # S=1 E=1\nborder #\nconnected S E through .\n'
	gridfmt -f input stream | gridparse -k maze -g 'R C' | gridpath | gridfmt | sort -n >costs
	(($(head -n 1 costs) >= 1 && $(tail -n 1 costs) > 4000))
	awk '{ walls = gsub(/#/, "") } walls > $1 * $2 / 2 { dense++ } END { exit dense < 100 }' exam
}

@test "a connected area keeps its counts, and two areas can both be connected" {
	exam 'R=1..80 C=1..80 K=1..R*C\ngrid R C . #=K\nconnected #\n'
	(($(grep -c '^80 80 ' exam) >= 10))
	exam 'R=3..80 C=3..80\ngrid R C . #=1..\nborder .\nconnected #\nconnected .\n'
	awk '/^80 80/ && gsub(/#/, "") > 1000 { large++ } END { exit large < 3 }' exam
	exam 'R=3..60 C=3..60\ngrid R C . # S=1 E=1 A=1 B=1\nconnected S E through .\nconnected A B through #\n'
	(($(grep -c '^60 60/' exam) >= 14))
}

@test "rules that no input can keep are refused with their lines" {
	printf 'N=1..1000000000\nrequire N>5\nrequire N<3\n' >a.form
	fails "gridgen: a.form:3: found no input that fits this line: no number for 'N' on line 1 keeps the rules; see also the rule on line 2" \
		gridgen -x -f a.form
	impossible 'N=5..1000000\nrepeat N\nT=1..4\nrising T\nend\n' 4
	impossible 'T=2..1000\nrepeat T\nN=5..9\ntotal N<=9\nend\n' 4
	impossible 'N=2..1000\nmatrix N N 1..3\ndistinct\n' 3
	impossible 'grid 2..9 10 . #\nsymmetric\n' 2
	impossible 'N=3..1000\ngrid N N . #=2\nat 1 1 #\nat N N #\nconnected #\n' 5
}

@test "a permutation shrinks as far as a plain list, and keeps its order" {
	shrinks 'N=1..300\nmatrix 1 N 1..N\ndistinct\n' \
		'{ for (i = 3; i <= NF; i++) if ($(i - 2) > $i && $i > $(i - 1)) seen = 1 } seen' 3 '3 1 2'
	shrinks 'N=1..300\nrepeat N distinct\n1..N\nend\n' \
		'{ a[NR] = $1 } NR > 3 && a[NR - 2] > $1 && $1 > a[NR - 1]' 3 3 1 2
}

@test "shrinking keeps choices, rules and sides that are not written" {
	shrinks 'N=1..99\nrequire N%2=1\nrepeat N\nT=1..9999 L|R|U\nrising T\nend\n' \
		'NR == 3 && /U/' 3 '1 L' '2 U' '3 L'
	shrinks 'N=1..40\nmatrix N N 1..99\nsymmetric\ndiagonal 0\n' '$1 > 7 && NR > 1' 2 '0 8' '8 0'
	shrinks 'grid N=1..40 N . #\n' 'NR > 1 && /#$/' .. .#
	printf 'R=1..9 C=1..9\ngrid R C . # S=1 E=1\nconnected S E through .\n' >a.form
	shrinks_from '/S#E/' '3 4\n####\nS#E#\n...#' '2 3' 'S#E' ...
}

@test "every input of the search keeps the rules of a random form" {
	for seed in $(seq 91 105); do
		"$HELPERS/tools/forms" "$seed" >a.form
		gridgen -n 5 -f a.form 2>/dev/null >start || continue
		# A run that is stopped half way leaves no file that is read.
		gridjudge -s 0.4 -r '{ cat; echo end; } >part.$$; mv part.$$ seen.$$; echo 1' echo 1 <start 2>/dev/null
		cat seen.* | "$HELPERS/oracle/form" a.form >>all
		rm seen.*
	done
	sort -u all | gives fits
}

@test "the search ends when it has given every input" {
	printf 'matrix 2 3 1..6\ndistinct\n' >a.form
	run -0 --separate-stderr gridjudge -j 2 -s 250 -n -f a.form true
	[[ $stderr == *720* ]]
}
