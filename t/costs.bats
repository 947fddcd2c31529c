#!/usr/bin/env bats
# gridparse on the costs of mazes: fractions, and many starts and goals.
# shellcheck source=t/helper.bash
source "$BATS_TEST_DIRNAME/helper.bash"

# costs TEXT [OPTION...]: the rows or the costs of a maze.
costs() {
	parsed "$1" -k maze "${@:2}" | grep -E '^(row|cost)'
}

NA="(if a missing value is a wall, write NA there, as na_rep='NA' does in pandas)"
HEADER='ncols 3\nnrows 2\n'

@test "a cost may have any spelling, and is rounded to eight decimals" {
	costs '3.0 2.500000000000000000e+00 1E2 .5 7. +4 -0.0 1e6\n' | gives 'cost 3 2.5 100 0.5 7 4 0 1000000'
	costs '0.123456789 0.999999999 1e-9 1.000000000000000056e-01\n' | gives 'cost 0.12345679 1 0 0.1'
	costs '7.0e+00 2.0\n3 4.000\n' | gives 'row 72' 'row 34'
	costs '1 inf +Inf INFINITY nan -nan NaN NA na 1\n' | gives 'row 1########1'
	costs '2.5e+00\nnan\n1.0e+01\n' | gives 'cost 2.5' 'cost #' 'cost 10'
	costs '1.5\n' | gives 'row 1.5'
}

@test "every spelling of a number is rounded alike, and a half is rounded up" {
	for cell in 1.000000005 1,000000005 1000000005e-9 0.01000000005E+2 1.00000001499999999999; do
		half=0.5
		[[ $cell == *,* ]] && half=0,5
		costs "$half;$cell\n$half;$cell\n" | gives 'cost 0.5 1.00000001' 'cost 0.5 1.00000001'
	done
	costs '5e-9 4.9e-9 1e-400 0e400 1000000.000000004\n' | gives 'cost 0.00000001 0 0 0 1000000'
}

@test "a tiny number costs 0, but it does not match 0" {
	costs '1 1e-12 0 1\n' -m 0=wall | gives 'row 10#1'
	costs '1 x 1\n' -m x=1e-12 | gives 'row 101'
	costs "${HEADER}NODATA_value 1.175494351e-38\n1 0 1.175494351e-38 4 5 6\n" | gives 'row 10#' 'row 456'
}

@test "long rows give the same costs with any separator" {
	awk 'BEGIN {
		srand(1)
		for (cell = 1; cell <= 9000; cell++) {
			cost = int(rand() * 10 ^ (cell % 7)) (cell % 3 ? "" : "." int(rand() * 1000) "5")
			printf "%s%s", (cell % 500 == 77 ? "#" : cost), (cell % 3000 ? " " : "\n")
		}
	}' >plain
	sed 's/^/cost /' plain >expected
	for edit in '' 's/ /,/g' 's/ /, /g' 's/#/inf/g' 's/ /;/g; s/\./,/g' 's/[^ ]*/"&"/g' 's/\([0-9]\) /\1e0 /g'; do
		sed "$edit" plain | gridparse -k maze | grep ^cost | cmp - expected
	done
	tr ' ' '\t' <plain | gridparse -k maze | grep ^cost | cmp - expected
}

@test "a number that is no cost is refused, with the -m for it" {
	while read -r cell cause; do
		message="'$cell' is $cause; a cost is from 0 to 1,000,000, and -m $cell=wall makes it a wall"
		refuses "1 $cell\n" ":1:3: $message" -k maze
		refuses "1 $cell$(repeated 99 x | sed 's/x/ 1/g')\n" ":1:3: $message" -k maze
		costs "1 $cell 1\n" -m "$cell=wall" | gives 'row 1#1'
	done <<-'END'
		-4 negative
		-1e-20 negative
		-inf negative
		1000001 too large
		1000000.5 too large
		1e999 too large
	END
	for cell in 0x10 1e nan1; do
		refuses "1 $cell 1\n" ":1:3: unexpected '$cell'; a maze cell is one of # . S E, or a cost (-m maps others)" -k maze
	done
}

@test "-m matches a number by its value, and may give a fraction" {
	costs '1 -1.0 -1e0 2 2.00 0.10 1e-1\n' -m -1=wall -m 2.0=0.5 -m .1=3 | gives 'cost 1 # # 0.5 0.5 3 3'
	costs '1 Inf NAN NA 1\n' -m inf=5 -m nan=6 | gives 'row 156#1'
	costs '1 20 1\n' -m 20=3 -m 2e1=4 | gives 'row 141'
	costs '1 -nan 1\n' -m nan=6 | gives 'row 161'
	costs '1 inf 1\n' -m wall=20 | gives 'cost 1 20 1'
	costs '01\n1.\n' -m 1=7 | gives 'row 07' 'row 7.'
	run -2 gridparse -k maze -m x=-1 cave.txt
	run -2 gridparse -k maze -m x=1,000 cave.txt
}

@test "a comma inside a cell is a decimal comma" {
	for row in '1,5;2,25' '1,5\t2,25' '"1,5","2,25"' '"1,5;2,25"' '1,5E+00 ; 2,250'; do
		costs "$row\n" | gives 'cost 1.5 2.25'
	done
	costs '1,250;2\n0,125;3\n' | gives 'cost 1.25 2' 'cost 0.125 3'
	costs '1234,567;2\n' | gives 'cost 1234.567 2'
	costs '1,5;2\n3,25e1;"0,5"\n' | gives 'cost 1.5 2' 'cost 32.5 0.5'
	refuses '1,5;2\n1,5 2,5\n' ":2:3: '5 2' is not one cell; this row has commas between its cells (if they are decimal commas, convert it first: tr , .)" -k maze
	refuses '1,5;2\n2,;3\n' ":2:3: an empty cell inside the row $NA" -k maze
	refuses '1,5;2\n2;,5\n' ":2:3: an empty cell inside the row $NA" -k maze
	odd='commas stand between the cells here, but line 1 has a decimal comma'
	refuses '1,5;2,5\n3,5\n' ":2: $odd" -k maze
	refuses '"1,5","2,5"\n"3,5"\n' ":2: $odd" -k maze
}

@test "commas that could all mark thousands are refused, with commands that work" {
	question="does the comma in '1,500' mark thousands, or decimals? Convert it first:"
	refuses '7;1,500\n' ":1:3: $question tr -d , for thousands, or tr , . for decimals" -k maze
	refuses '7;8\n1,500;20,000\n' ":2:1: $question tr -d , for thousands, or tr , . for decimals" -k maze
	tr -d , <f | gridparse -k maze | grep ^cost | gives 'cost 7 8' 'cost 1500 20000'
	mark='s/("-?[0-9]+),/\1_/g'
	refuses '7,"1,500",8,9\n' ":1:4: $question sed -E '$mark', and then tr -d _ for thousands, or tr _ . for decimals" -k maze
	sed -E "$mark" f | tr _ . | gridparse -k maze | grep ^cost | gives 'cost 7 1.5 8 9'
	refuses '1;1,000,000\n' ":1:3: '1,000,000' has commas that mark thousands; tr -d , removes them" -k maze
}

@test "a maze may have many starts and goals" {
	parsed 'S.E\nE.S\n' -k maze | gives 'row ...' 'row ...' 'start 1 1' 'start 2 3' 'goal 1 3' 'goal 2 1' 'trip any'
	parsed 'SS.\n' -k maze | gives 'row ...' 'start 1 1' 'start 1 2' 'goal 1 3' 'trip any'
	parsed 'SSEE\n' -k maze -p 1,2 | gives 'row ....' 'start 1 2' 'goal 1 3' 'goal 1 4' 'trip any'
	parsed 'SS.E\n' -k maze -p 1,3 | gives 'row ....' 'trip 1 3 1 4'
	echo 1 2 1 1 >trips
	parsed 'SSEE\n' -k maze -t trips | gives 'row ....' 'trip 1 2 1 1'
	parsed '2\nSS\n.E\n1\n.\n' -k maze -g N | tail -n 3 | gives 'case 2' 'row .' 'trip 1 1 1 1'
}

@test "every whole cost keeps its digits, small or large" {
	{ seq 0 1200; echo 1000000; } | xargs >costs
	gridparse -k maze -r 0 costs | gridpath | sed -n 's/^cost //p' | cmp - costs
}
