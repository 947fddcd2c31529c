#!/usr/bin/env bats
# A table of costs is read right, or it is refused with a way out for each reading.
# shellcheck source=t/helper.bash
source "$BATS_TEST_DIRNAME/helper.bash"

NA="(if a missing value is a wall, write NA there, as na_rep='NA' does in pandas)"
ROW_NAMES='(if the table has labels, save it without them; if this cell is a wall, write NA in it)'
COLUMN="for one column, put a line with the size right above the numbers, and use -g 'R C'"

# cells TEXT [OPTION...]: the rows or the costs of a maze that is read with no message.
cells() {
	parsed "$1" -k maze "${@:2}" 2>messages | grep -E '^(row|cost)' && [ ! -s messages ]
}

# doubted TEXT MESSAGE [OPTION...]: the maze is refused, perhaps after a warning about its title.
doubted() {
	printf '%b' "$1" >f
	run -2 --separate-stderr gridparse -k maze "${@:3}" f
	equal "${stderr##*$'\n'}" "gridparse: f$2"
}

# warns TEXT MESSAGE [OPTION...]
warns() {
	run -0 --separate-stderr parsed "$1" -k maze "${@:3}"
	equal "$stderr" "gridparse: -$2"
}

@test "the labels of pandas and R are left out" {
	while read -r text; do
		cells "$text" | gives 'cost 8 #' 'cost 4 2.5'
	done <<-'END'
		,0,1\n0,8,NA\n1,4,2.5
		,1,2\n2,8,NA\n1,4,2.5
		;a;b\n2024-01-01;8;NA\n2024-01-02;4;2,5
		\twet land\tdry land\nAmsterdam\t8\tNA\nRotterdam\t4\t2.5
		A title\n\n,V1,V2\n"a, ""b""",8,NA\n7,4,2.5
		"","V1","V2"\r\n"1",8,NA\r\n"2",4,2.5
		"" "V1" "V2"\n"1" 8 NA\n"2" 4 2.5
		"V1" "V2"\n"1" 8 NA\n"2" 4 2.5
		"2019","2020"\n"north",8,NA\n"south",4,2.5
	END
	cells ',0,1,2\n0,0,1,2\n1,1,2,3\n2,2,3,4\n' | gives 'row 012' 'row 123' 'row 234'
}

@test "what could be cells is not taken for labels" {
	doubted ',2,3\n0,5,6\n' ":1:1: an empty cell inside the row $ROW_NAMES"
	doubted ',0,1\n0,5,6\n' ":1:1: an empty cell inside the row $ROW_NAMES" -r 0
	doubted ',wet,dry\n0,5,6\n' ":1:1: an empty cell inside the row $ROW_NAMES; if this is a title, -r 1 skips it" -m wet=5 -m dry=1
	for text in ',1,2\n5,5,6\n6,7,8\n' ',1,2\n6,5,6\n5,7,8\n'; do
		doubted "$text" ':1:1: the top left cell is empty or missing, but the first column does not number the rows; if it is a wall, write NA in it, and if the table has labels, tail -n +2 | cut -d, -f2- removes them'
	done
	run -2 parsed ',-,?\n5,6,7\n' -k maze
	doubted '"2","3"\n"7","5","6"\n"4","5","6"\n' ':2:10: row 2 has 3 cells, but line 1 has 2 (if the table has labels, tail -n +2 | cut -d, -f2- removes them)'
	cells '"Costs"\n"7","2"\n"4","5"\n' | gives 'row 72' 'row 45'
}

@test "every row of a labelled table has its label, and a cell for each heading" {
	doubted ',a,b\n0,5,6\n,7,8\n' ':3: an empty cell at the start of the row, where the other rows have a label'
	doubted '"a" "b"\n"1" 5 6\n7 8 9\n' ':3: the row does not start with a label in quotes, as the other rows do'
	doubted ',a,b\n0,15,\n1,25,\n' ":2: the row has fewer cells than line 1 has headings $NA"
	doubted ';a;b\n0;1,5;\n' ":2: the row has fewer cells than line 1 has headings $NA"
	doubted ',a,b,c\n0,,5,6\n' ":2:3: an empty cell inside the row $NA"
	doubted ',a,b,c\n0,1,5,\n' ':2: row 1 has 2 cells, but line 1 has headings for 3'
}

@test "a mask is refused until -m says what its numbers mean" {
	mask=':1: the only costs are 0 and 255, so this may be a mask; use -m 0=wall -m 255=open, or -m 255=wall -m 0=open, or else -m 0=0 to keep the costs'
	doubted '255 0\n0 255\n' "$mask"
	doubted '7 0 255\n0 255 8\n' "$mask" -r 0 -m 7=start -m 8=goal
	doubted 'ncols 2\nnrows 1\n255 0\n' "$mask"
	doubted 'S0\n0E\n' ':1: every cost is 0, so this may be a mask; -m 0=open or -m 0=wall says what 0 means, and -m 0=0 keeps the costs'
	cells '255 0\n' -m 0=0 | gives 'cost 255 0'
	cells '255 0 254\n' | gives 'cost 255 0 254'
	cells '10\n#1\n' | gives 'row 10' 'row #1'
	cells '11\n11\n' | gives 'row 11' 'row 11'
}

@test "a first column that may be labels is refused, even if -m maps its numbers" {
	while IFS='|' read -r text line sign cut; do
		doubted "$text" ":$line: the first column $sign, so it may be labels; -r $((line - 1)) reads it as costs, and $cut removes it" -m 0=4
		tail -n +"$line" f | sh -c "$cut" | gridparse -k maze | grep ^size | cut -d ' ' -f 3 | gives 2
		gridparse -k maze -r $((line - 1)) f | grep ^size | cut -d ' ' -f 3 | gives 3
	done <<-'END'
		0,5,7\n1,5,5\n2,9,9|1|counts 0 1 2|cut -d, -f2-
		19;5,5;7\n20;5;5\n21;9;9|1|counts up, but other cells have decimals|cut -d';' -f2-
		row\ta\tb\n1\t5\t7\n2\t5\t5|2|counts up below headings|cut -f2-
		a b\n0 5 7\n1 5 5|2|counts up below headings|awk '{ $1 = ""; print }'
		row,a,b\n2,5,7\n1,5,5\n0,9,9|2|counts down to 0 below headings|cut -d, -f2-
		2019,5,7\n2020,5,5|1|counts up in years|cut -d, -f2-
		"1" 5 7\n"2" 5 5|1|counts up in quotes|awk '{ $1 = ""; print }'
		,north,E\n8,5,7\n3,5,5|2|has no heading|cut -d, -f2-
		,Unnamed: 0,b\n0,0,7\n1,1,5|2|has no heading|cut -d, -f2-
		\x20a b\n17 5 7\n12 5 5|2|has no heading|awk '{ $1 = ""; print }'
		    é  b\n17  5  7\n12  5  5|2|has no heading|awk '{ $1 = ""; print }'
	END
	doubted 'wet,dry,\n5,7,0\n5,5,1\n' ':2: column 3 has no heading and counts up, so it may be labels; -r 1 reads it as costs; if it is labels, remove it'
	cells 'Marsh,costs,\n5,7,3\n5,5,1\n' | gives 'row 573' 'row 551'
	cells '1 5\n2 7\n3 9\n' | gives 'row 15' 'row 27' 'row 39'
	cells '0 5\n1 7\n' | gives 'row 05' 'row 17'
	cells '2 5\n1 7\n0 9\n' | gives 'row 25' 'row 17' 'row 09'
	cells 'Marsh\n1 5\n0 7\n' | gives 'row 15' 'row 07'
	cells '2019 2020\n2020 2018\n' | gives 'cost 2019 2020' 'cost 2020 2018'
	cells 'ab\n056\n178\n299\n' | gives 'row 056' 'row 178' 'row 299'
	cells 'Costs\n1 5 6\n2 7 8\n' | gives 'row 156' 'row 278'
}

@test "a title that is indented or has empty cells does not make a column labels" {
	cells '  Marsh costs\n7 2 3\n4 5 6\n' | gives 'row 723' 'row 456'
	cells '  A map\nS  .  #\n.  .  E\n' | gives 'row ..#' 'row ...'
	cells 'Wet map\n7  2  3\n4  5  6\n' | gives 'row 723' 'row 456'
	cells 'Marsh,\n5,1\n7,2\n' | gives 'row 51' 'row 72'
	cells 'Marsh,costs,\n5,7,3\n5,5,4\n' | gives 'row 573' 'row 554'
}

@test "a first row that may be labels is refused" {
	while IFS='|' read -r text sign; do
		doubted "$text" ":1: the first row $sign, so it may be labels; -r 0 reads it as costs, and -r 1 skips it"
		cells "$text" -r 0 | grep -c . | gives 2
		cells "$text" -r 1 | grep -c . | gives 1
	done <<-'END'
		0,1,2\n5,6,7|counts 0 1 2
		11 12 13\n5 6.5 7|counts up, but other cells have decimals
		11 12 13\n5.0 NA 7.0|counts up, but other cells have decimals
		1999,2000,2001\n5,6,7|counts up in years
		"1","2","3"\n5,6,7|counts up in quotes
	END
	cells '7.0 8.0 9.0\n4.0 2.0 6.0\n' | gives 'row 789' 'row 426'
	cells '1 2 3\n4 5 6.0\n' | gives 'row 123' 'row 456'
	cells '1 2 3\n4 # .\n' | gives 'row 123' 'row 4#.'
	cells '2019 2020 2021\n' | gives 'cost 2019 2020 2021'
	for row in 012 0,1,3 7,8,9; do
		cells "$row\n" | gives "row ${row//,/}"
	done
}

@test "one column of decimals is refused, and both ways out work" {
	doubted '0.5\n1.5\n' ":1: is this one column of numbers, or rows of characters? -r 0 reads characters; $COLUMN"
	doubted '0.5\n10.25\n' ":2:4: row 2 has 5 cells, but line 1 has 3 ($COLUMN)"
	doubted '0.5\nNA\n' ":2: row 2 has 1 cell, but line 1 has 3 ($COLUMN)"
	doubted '2\n0.5\n' ":2:2: row 2 has 3 cells, but line 1 has 1 ($COLUMN) (if line 1 is a header, use -r or -g)"
	doubted ',cost\n7,15\n4,25\n' ":2: the first column has no heading, so it may be labels; -r 1 reads it as costs, and cut -d, -f2- removes it; then, $COLUMN"
	cut -d, -f2- f | awk 'NR == 2 { print "2 1" } 1' | gridparse -k maze -g 'R C' | grep ^cost | gives 'cost 15' 'cost 25'
	cells '0.5\n1.5\n' -r 0 | gives 'row 0.5' 'row 1.5'
	cells '2 1\n0.5\n1.5\n' -g 'R C' | gives 'cost 0.5' 'cost 1.5'
	cells '2.5\n.15\n' | gives 'row 2.5' 'row .15'
}

@test "a list of points is refused, in any order of its lines and columns" {
	command='gdal_translate -of AAIGrid FILE grid.asc'
	for text in '5 7 1\n6 7 2\n5 8 2\n6 8 3' '9,2.5,30\n9,.5,10\n8,2.5,20\n7,.5,30\n1,.5,20\n9,2.5,10' '5 1 7\n6 1 8\n5 1 8\n6 1 7'; do
		doubted "$text" ":1: the columns may be x, y and z; -r 0 reads them as costs, and $command makes a grid of them"
		cells "$text" -r 0
	done
	doubted '500005 4000015 1\n' ":1:8: '4000015' is too large; a cost is from 0 to 1,000,000, and -m 4000015=wall makes it a wall; if the columns are x, y and z, use $command"
	doubted ',x,y,z\n0,5,7,1\n1,6,7,2\n2,5,8,2\n3,6,8,3\n' ":1: the columns may be x, y and z; remove the labels with cut -d, -f2-, and then -r 1 reads them as costs, or $command makes a grid"
	cut -d, -f2- f | gridparse -k maze -r 1 | grep ^size | gives 'size 4 3'
	cells '5 7 1\n5 8 2\n5 8 3\n6 7 4\n6 8 5\n6 8 6\n' | grep -c . | gives 6
	cells '5 7 1\n6 8 2\n5 7 3\n6 8 4\n' | gives 'row 571' 'row 682' 'row 573' 'row 684'
	cells '. . .\n. # .\n# . .\n# # .\n' | gives 'row ...' 'row .#.' 'row #..' 'row ##.'
}

@test "points beside decimal commas are refused, with commands that work" {
	question="does the point in '1.200' mark thousands, as line 2 has a decimal comma? Convert it first: tr -d . if so, or"
	doubted '9;1.200\n2,5;3\n' ":1:3: $question tr , . if both mark decimals" -r 0
	tr -d . <f | gridparse -k maze | grep ^cost | gives 'cost 9 1200' 'cost 2.5 3'
	tr , . <f | gridparse -k maze | grep ^cost | gives 'cost 9 1.2' 'cost 2.5 3'
	mark='s/("-?[0-9]+),/\1_/g'
	doubted '9,1.200\n"2,500",3\n' ":1:3: $question sed -E '$mark' | tr _ . if both mark decimals, or that sed | tr -d _ if the commas mark thousands"
	sed -E "$mark" f | tr -d _ | gridparse -k maze | grep ^cost | gives 'cost 9 1.2' 'cost 2500 3'
	doubted '9;1.200,5\n' ":1:3: '1.200,5' has points that mark thousands; tr -d . removes them"
	cells '.;2,5\n3;.\n' | gives 'cost 1 2.5' 'cost 3 1'
}

@test "tiny costs are refused if eight decimals would change them" {
	tiny=':1: every cost is under 0.001, and eight decimals are too few for them; scale the costs: multiply each by a million or more'
	for text in '1e-9 2e-9' '0.0005 0.000012345' '0,0005;0,000012345' 'S 1.5e-8 # E' '0.0005 ,\t1.5e-8' 'ncols 2\nnrows 1\n1e-4\t1.5e-8'; do
		doubted "$text\n" "$tiny"
	done
	doubted 'xx\n' "$tiny" -m x=1e-9
	cells '5.000000000000000104e-04 0.00050000002374872565 2e-8\n' | gives 'cost 0.0005 0.0005 0.00000002'
	cells '0.001 1.4e-8\n' | gives 'cost 0.001 0.00000001'
}

@test "empty cells that may be missing values get a warning" {
	warns '5,2\n,\n7,8\n' ":2: warning: a line of empty cells is left out $NA"
	warns '5 2\n \n7 8\n' ":2: warning: a line of empty cells is left out $NA" -r 0
	warns ';\n1,5;2\n' ":1: warning: a line of empty cells is left out $NA"
	warns '\t1.0\t2.0\n\t3.0\t4.0\n' ":1: warning: the empty cell before every row is left out $NA"
	warns 'wet,dry,ice\n1.5,2,\n' ":2: warning: the empty column under the last heading is left out $NA"
	doubted '5,2\n7,8\n,\n3,4\n' ":3: a line of empty cells stands between some rows only $NA"
	for text in ',\n5,2\n' '\n5.5,2\n' '\t5\t2\n' '\t5.5,2\n' 'Costs\n,,\n5.5,2,3\n' '5.5,2,\n,,\n' '5,2\n\n7,8\n'; do
		cells "$text"
	done
	cells '1 2\n\t5.0\t2.0\n' -g 'R C' | gives 'row 52'
}
