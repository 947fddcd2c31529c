#!/usr/bin/env bats
# The inputs that gridgen makes from a form, and what the judge shrinks them to.
# shellcheck disable=SC2016 # The fields in single quotes are for awk.
# shellcheck source=t/forms.bash
source "$BATS_TEST_DIRNAME/forms.bash"

@test "every input of a random form fits it" {
	for seed in $(seq 60); do
		"$HELPERS/tools/forms" "$seed" >a.form
		if gridgen -s "$seed" -n 110 -f a.form >stream 2>message; then
			gridgen -x -s "$seed" -f a.form >>stream
			inputs stream | "$HELPERS/oracle/form" a.form | sort -u | gives fits
			gridfmt -f input stream >/dev/null
			echo "$seed" >>possible
		else
			grep -q 'found no input' message
		fi
	done
	(($(wc -l <possible) >= 35))
	while read -r seed; do "$HELPERS/tools/forms" "$seed"; done <possible >all.form
	for part in ^require ^total ^rising '^distinct N' '^distinct$' ^symmetric '^diagonal X' \
		'^connected [01]' '^connected at' ^border '[|]' '"' % 'R=1\.\.'; do
		grep -q -- "$part" all.form
	done
}

@test "the reader and the oracle agree on spoiled inputs" {
	for seed in $(seq 40); do
		"$HELPERS/tools/forms" "$seed" >a.form
		gridgen -n 60 -f a.form 2>/dev/null >stream || continue
		awk -v state="$seed" '
			function roll(count) { state = (state * 75 + 74) % 65537; return state % count }
			/^line / && roll(25) == 0 { next }
			/^line / && roll(25) == 0 { print }
			/^line / && roll(8) == 0 { sub(/.$/, substr("012.#=a", roll(7) + 1, 1)) }
			{ print }' stream >spoiled
		inputs spoiled | "$HELPERS/oracle/form" a.form | tee -a all >expected
		{ gridfmt -f text spoiled 2>/dev/null || true; } |
			sed -n -e 's/^gridgen.*: failed$/misfit/p' -e 's/^gridgen.*:$/fits/p' | diff expected -
	done
	(($(grep -cx fits all) > 300 && $(grep -cx misfit all) > 300))
}

@test "every step of shrinking fits a random form" {
	echo '{ count += gsub(/[2-46-9b-f#]/, "") } END { print (count > 5 ? 2 : 1) }' >mine.awk
	for seed in $(seq 61 90); do
		"$HELPERS/tools/forms" "$seed" >a.form
		gridgen -i 400 -f a.form 2>/dev/null >start || continue
		run gridjudge -r 'cat >>seen; echo end >>seen; echo 1' awk -f mine.awk <start
		((status < 2))
		"$HELPERS/oracle/form" a.form <seen | tee -a all | sort -u | gives fits
		rm seen
	done
	(($(wc -l <all) > 300))
}

@test "each form of the manual's cookbook has a whole exam" {
	sed -n '/^\.Sh EXAMPLES/,$p' "$ROOT/man/gridform.5" | sed -e 's/\\-/-/g' -e 's/\\(ha/^/' |
		awk '/^\.Ed/ { close(file); file = "" } file { print >file } /^\.Bd/ { file = ++count + 10 ".form" }'
	equal "$(echo [0-9]*.form)" "$(echo {11..31}.form)"
	for form in [0-9]*.form; do
		gridgen -x -f "$form" 2>&1 >exam | cmp - /dev/null
		inputs exam | "$HELPERS/oracle/form" "$form" | grep -cx fits | gives 300
		grep -c '^aim .' exam | gives 300
		joined exam | sort -u | grep -c . | gives 300
		lengths exam | sort -nc
		lengths exam | awk '$1 > 100000 { large++ } END { exit large > 15 }'
	done
}

@test "the exam has the ends of the ranges, the patterns and the places" {
	printf 'R=1..30 C=1..30 K=-7..900\ngrid R C . # S=1 *=0..3\n' >a.form
	gridgen -x -f a.form | joined >exam
	for pattern in '^1 1 -7/S/$' '^1 30 ' '^30 1 ' ' 900/' '^30 30 [^#]*$' '^30 30 [^.]*$' \
		'^30 30 .*/#{29}\./\.{30}/\.#{29}/' '^30 30 .*/(\.#){15}/(#\.){15}/' 'S\*|\*S' '(\*.*){3}'; do
		grep -Eq -- "$pattern" exam
	done
	printf 'N=3..3\nmatrix N N 1..9\n' >a.form
	gridgen -x -f a.form | joined >exam
	for input in '1 2 3/2 3 4/3 4 5' '1 2 3/6 5 4/7 8 9' '9 8 7/4 5 6/3 2 1' '1 1 1/9 9 1/1 1 1'; do
		grep -qx "3/$input/" exam
	done
}

@test "a distinct list can be full, and the largest grid need not have the most rows" {
	printf 'N=1..60 K=0..N*N\nrepeat K distinct\n1..N 1..N\nend\n' >a.form
	gridgen -x -f a.form | grep -x 'line 60 3600' >/dev/null
	printf 'R=1..10000 C=1..10000/R\ngrid R C . #\n' >a.form
	gridgen -x -f a.form >exam
	for size in '100 100' '10000 1' '1 10000'; do grep -qx "line $size" exam; done
}

@test "the exam has a maze and far symbols, and follows the seed" {
	printf 'grid 21 21 . # S=1 E=1\n' >a.form
	gridgen -x -f a.form >exam
	sed -n '/^aim a maze/,/^end/p' exam | inputs | tr -cd '#' | wc -c | tr -d ' ' | gives 400
	sed -n '/^aim .*symbols far apart/,/^end/p' exam | joined | grep -x 'S[./]*E/' >/dev/null
	(($(gridgen -x -s 2 -f a.form | cat - exam | joined | sort -u | wc -l) > 500))
}

@test "the exam has a large case before small ones, and very many small cases" {
	printf 'T=1..500\nrepeat T\nN=1..400\ngrid N N . #\nend\n' >a.form
	gridgen -x -f a.form >stream
	joined stream | tr -d '.#' | tr -s / >sizes
	grep -Eq '^[2-4]/400(/[1-4])+/$' sizes
	(($(grep -c '^500/' sizes) >= 4))
	lengths stream | awk '$1 > 100000 { large++ } END { exit large > 15 }'
}

@test "a range after the ground has its rising values too" {
	printf 'matrix 2 3 0 1..9\n' >a.form
	gridgen -x -f a.form | joined | grep -x '1 2 3/6 5 4/' >/dev/null
}

@test "counts may leave only one size, and distinct grids may have to be all that there are" {
	printf 'N=1..1000\ngrid N N a=300 b=229\n' >a.form
	gridgen -x -f a.form | grep -cx 'line 23' | gives 300
	printf 'repeat 512 distinct\ngrid 3 3 . #\nend\n' >a.form
	gridgen -n 1 -f a.form | sed -n 's/^line //p' | paste - - - | sort -u | grep -c . | gives 512
}

@test "a grid that would fill the memory is refused" {
	printf 'grid 30000 30000 . #\n' >a.form
	run -2 gridgen -x -f a.form
	[[ $output == 'gridgen: a.form:1: '*'50,000,000 cells' ]]
}

@test "only the first grid of an input may be over the limit of 16 MB" {
	printf 'grid 1 1 . #\ngrid 4001 4000 . #\n' >a.form
	fails 'gridgen: a.form:2: found no input that fits this line: the input gets over the limit of 16 MB' \
		gridgen -n 1 -f a.form
	printf 'grid 4001 4000 . #\ngrid 1 1 . #\n' >a.form
	gridgen -n 1 -f a.form | lengths | gives 16008003
}

@test "the limit of 16 MB beats the end of a range" {
	printf 'T=1..1000000000\nrepeat T\nN=20..40 1000000000000000000\ngrid N N . #\nend\n' >a.form
	gridgen -x -f a.form | lengths | tail -n 1 | awk '{ exit !($1 > 12000000 && $1 <= 16000000) }'
}

@test "half of an exam has a route, also at the largest size" {
	printf 'R=2..200 C=2..200\ngrid R C . # S=1 E=1\n' >a.form
	gridgen -x -f a.form | gridfmt -f input | gridparse -k maze -g 'R C' | gridpath | gridfmt >costs
	(($(grep -cvx -- -1 costs) > 150 && $(grep -cx -- -1 costs) > 15))
	(($(tail -n 12 costs | grep -cvx -- -1) >= 6 && $(sort -n costs | tail -n 1) > 19000))
}

@test "much of an exam has a route in every case, even if other symbols block the way" {
	printf 'repeat 1..50\nR=2..30 C=2..30\ngrid R C . # 1 2 S=1 E=1\nend\n0 0\n' >a.form
	gridgen -x -f a.form | gridfmt -f input -o %d.in
	gridparse -k maze -g 'R C' -m 1=wall -m 2=wall ./*.in | gridpath | gridfmt -H >costs
	(($(sed -n 's/:-1$//p' costs | sort -u | wc -l) < 180))
}

@test "an input's name is the command that writes it, and a seed gives the same bytes everywhere" {
	printf 'T=1..3\nrepeat T\nN=1..9 -50..50\nmatrix N N 0 1..20 x=1\nend\n' >"it's a.form"
	for option in -n40 -xn40; do
		gridgen -s 3 "$option" -f "it's a.form" >stream
		sed -n 's/^name //p' stream | sh | cmp - stream
	done
	gridgen -f "it's a.form" | inputs | cksum | gives '1339475834 112145'
	run -2 gridgen -x -i 301 -f "it's a.form"
	run -2 gridgen -f "it's a.form" mirror
	run -2 gridgen -z 5 -f "it's a.form"
}

@test "shrinking drops cases, rows and columns, and moves a counted symbol aside" {
	shrinks 'T=1..9\nrepeat T\nR=1..30 C=1..30\ngrid R C . #\nend\n' '/#\.#/' 1 '1 3' '#.#'
	shrinks 'R=1..30 C=1..30\ngrid R C . # S=1\nat 1 1 #\n' '/S\./' '1 3' '#S.'
	shrinks 'N=1..30\ngrid N N . #\nborder .\n' '/#/' 3 ... .#. ...
	shrinks 'R=2..5 H=1..9\nmatrix R*H 1 0..99\n' 'NR > 1 && $1 > 41 && NR % 2' '2 1' 0 42
}

@test "shrinking drops items, and lowers numbers with their places" {
	shrinks 'repeat 1..30\n-99..-1 5..500\nend\n0\n' '$1 < -6 && $2 > 16' '-7 17' 0
	shrinks 'N=1..40 K=1..N\nrepeat K distinct\n1..N\nend\n' 'NR == 1 { n = $1 } NR > 1 && $1 == n - 1' '2 1' 1
}

@test "a cut keeps a counted symbol and a listed place beside their neighbours" {
	printf 'R=1..9\ngrid R 9 . # S=1\n' >a.form
	shrinks_from '/^....S/ { seen = 1 } seen && /^#.*#$/' '2\n....S....\n#.......#' 1 '#...S...#'
	printf 'R=1..9 C=1..9\ngrid R C . #\nY=1..R\n' >a.form
	shrinks_from '{ row[NR - 1] = $0 } NR > 1 && row[$1] == "#" && row[$1 + 1] == "."' \
		'9 1\n.\n.\n.\n.\n#\n.\n.\n.\n.\n5' '2 1' '#' . 1
}

@test "shrinking drops whole layers, and a row and a column of a square apart" {
	printf 'R=3..3 H=1..9\ngrid R*H 1 a b c\n' >a.form
	shrinks_from '{ cells = cells $0 } NR % 3 == 1 && cells ~ /cbc$/' \
		'3 3\na\na\na\na\na\na\nc\nb\nc' '3 1' c b c
	shrinks_from '{ cells = cells $0 } cells ~ /^3 .bbb(aaa)*ccc$/' \
		'3 3\nb\nb\nb\na\na\na\nc\nc\nc' '3 2' b b b c c c
	printf 'N=1..9\ngrid N N . #\n' >a.form
	shrinks_from '/^#\.*#$/ { top = NR } top && NR > top && /^#/' \
		'3\n#.#\n#..\n...' 2 '##' '#.'
}

@test "shrinking lowers single cells, follows a range that falls, and keeps rounds distinct" {
	printf 'matrix 1 2 0..99\n' >a.form
	shrinks_from '$1 > 4 && $2 > 60' '90 70' '5 61'
	printf 'N=1..99\nmatrix 1 2 1..N\n' >a.form
	shrinks_from 'NR == 1 { n = $1 } NR == 2 && $1 == n && $2 < n' '50\n50 1' 2 '2 1'
	printf 'repeat 2 distinct\n0..9\nend\n' >a.form
	shrinks_from 'NR == 2' '4\n7' 0 1
}

@test "a count that is not reset gets the clue about cases" {
	printf 'T=1..5\nrepeat T\nC=2..9\ngrid 1 C . #\nend\n' >a.form
	gridgen -x -f a.form >exam
	echo '/[.#]/ { print gsub(/#/, "") }' >right.awk
	echo '/[.#]/ { walls += gsub(/#/, ""); print walls }' >mine.awk
	run -1 gridjudge -r 'awk -f right.awk' awk -f mine.awk <exam
	[[ $output == *'clue (cases)'* ]]
}

@test "the exam has the longest list sorted both ways, with its rounds kept whole" {
	printf 'N=1..300\nrepeat N\nL|D A=-9999..9999 A+1\nend\n' >a.form
	gridgen -x -f a.form | gridfmt -f input -o %d.in
	for order in -k2,2n -k2,2nr; do
		grep -lx 300 ./*.in | while read -r file; do
			if sed 1d "$file" | sort -cs "$order" 2>/dev/null; then cut -d' ' -f2 "$file" | sort -u | wc -l; fi
		done | awk '$1 > 250 { found = 1 } END { exit !found }'
	done
}

@test "a form of at most 300 inputs gets them all" {
	for pair in '289:grid 17 17 . S=1' '289:A=-8..8 B=-8..8' '120:matrix 1 5 1..5\ndistinct' \
		'219:grid 3 3 . #\nconnected #' '64:grid 4 4 . #\nsymmetric\ndiagonal X' '98:grid 1..2 1..3 a b' \
		'220:repeat 3\nA=1..12\nrising A\nend' '163:repeat 0..4\nA=1..9\ntotal A<=8\nend' \
		'200:N=1..1000\nrequire N%5=0'; do
		printf '%b\n' "${pair#*:}" >a.form
		gridgen -x -f a.form >exam
		inputs exam | "$HELPERS/oracle/form" a.form | grep -cx fits | gives "${pair%%:*}"
		joined exam | sort -u | wc -l | tr -d ' ' | gives "${pair%%:*}"
	done
}

@test "the exam says once if its limit keeps a number low" {
	printf '0..9\nN=1..900000 M=1..900000\nrepeat N+M\n999999999999999999..1000000000000000000\nend\n' >a.form
	gridgen -x -f a.form 2>message >exam
	highest=$(awk '$1 == "line" && NF == 3 && $2 > most { most = $2 } END { print most }' exam)
	gives "gridgen: a.form:2: warning: in the exam, N reaches only $highest and not 900000, since the limit is 16 MB, or one grid of 50,000,000 cells" <message
}

@test "shrinking moves cells towards 0, and never makes an input longer" {
	printf 'matrix 1 3 -1000..1000\n' >a.form
	shrinks_from '$1 < -4 && $2 > 60' '-900 700 -333' '-5 61 0'
	printf 'matrix 1 2 wall 0\n' >a.form
	shrinks_from 'NF' '0 0' '0 0'
}
