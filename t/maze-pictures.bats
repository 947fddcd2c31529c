#!/usr/bin/env bats
# The pictures of mazes with fractions, with other moves, and with many starts and goals.
# shellcheck source=t/helper.bash
source "$BATS_TEST_DIRNAME/helper.bash"

ORANGE='213 94 0' BLUE='0 114 178' BLACK='27 31 39' GROUND='238 241 245'

fractions() {
	record maze 'cost 0.25 0.004 #' 'cost 0.9 0.125 0.5' 'trip 1 1 2 3'
}

many_ends() {
	record maze 'row .....' "row $1" 'row .....' 'start 1 1' 'start 1 5' 'goal 3 2' 'goal 3 5' 'trip any'
}

# texts PATTERN: the texts of the svg on standard input, from the lines that match.
texts() {
	grep -E "$1" | sed 's/<[^>]*>//g' | xargs
}

@test "every format shows every kind of maze under all moves, with times or without" {
	need xmllint pamfile
	{ fractions; many_ends .....; many_ends '#####'; } >mazes
	for moves in 4 8 king raster knight; do
		gridpath -m "$moves" mazes >solved
		gridpath -m "$moves" -a mazes >timed
		gridfmt -f text mazes solved timed | grep -c '^-: ' | gives 9
		gridfmt -f ppm mazes solved timed | pamfile -allimages | grep -c PPM | gives 9
		gridfmt -f svg mazes solved timed | xmllint --xpath 'count(/*/*[@class="figure"])' - | xargs | gives 9
		gridfmt -f film timed | xmllint --xpath 'count(/*/*[@class="figure"])' - | xargs | gives 3
		gridfmt -f tsv timed | cut -f 4 | cmp - <(gridfmt solved)
	done
}

@test "svg labels the cells and the scale with fractions" {
	fractions | gridfmt -f svg >costs.svg
	texts '^<text x="[0-9]*5" y="1?26"' <costs.svg | gives '0.25 0.004 0.9 0.125 0.5'
	texts 'font-size="11".*</text>' <costs.svg | gives '0.004 0.452 0.9'
	fractions | gridpath -a | gridfmt -f svg | texts 'font-size="11".*</text>' | gives '0 0.45 0.9'
}

@test "costs under 1 get the whole range of shades" {
	need pamcut pamtopnm
	fractions | gridfmt -f ppm -z 20 >costs.ppm
	equal "$(pixel costs.ppm 20 0), $(pixel costs.ppm 0 20)" '255 243 176, 74 143 196'
}

@test "the highest cost has the last shade, whatever its fraction" {
	need pamcut pamtopnm
	for cost in 0.{01..30}; do
		record maze "cost 0 0 $cost" 'trip 1 1 1 2' | gridfmt -f ppm -z 20 >costs.ppm
		equal "$(pixel costs.ppm 40 0)" '74 143 196'
	done
}

@test "a number that a diagonal route may cross has a rim in the colour of its cell" {
	fractions | gridpath -m king | gridfmt -f svg | grep '>0.9</text>' | grep -c 'stroke="#4a8fc4"' | gives 1
}

@test "a table and a film's counter have enough decimals for the smallest value" {
	fractions | gridfmt -f text | tail -n 2 | gives '  1:  0.2500  0.0040       -' '  2:  0.9000  0.1250  0.5000'
	fractions | gridpath -a | gridfmt -f film | grep -o '>cost [0-9.]*<' | tail -n 1 | gives '>cost 0.9000<'
}

@test "the columns of a table stay apart when rounding adds a digit" {
	record maze 'cost 9.999 9.999' 'trip 1 1 1 2' | gridpath | gridfmt -f text | tail -n 1 |
		gives '  1: *10.00 *10.00'
}

@test "the scale of the times says where they start, and has the fractions of a raster" {
	many_ends ..... | gridpath -a | gridfmt -f svg | texts '>cost from' | gives 'cost from the nearest start'
	record maze 'row 12' 'trip 1 1 1 2' | gridpath -a -m raster | gridfmt -f svg |
		texts '>cost from|font-size="11".*</text>' | gives '0 0.75 1.5 cost from the start'
}

@test "text leans each diagonal step its own way" {
	record maze 'row .###.' 'row #.#.#' 'row ##.##' 'trip 1 1 1 5' | gridpath -m king | gridfmt -f text |
		sed -n 5,7p | gives '  1 S # # # E' '  2 # \ # / #' '  3 # # + # #'
}

@test "a knight's leaps are straight lines, with a dot on each landing" {
	need pamcut pamtopnm
	record maze 'row .....' 'row .....' 'row .....' 'trip 1 1 3 5' | gridpath -m knight >solved
	gridfmt -f text solved | sed -n 5,7p | gives '  1 S . . . .' '  2 . . + . .' '  3 . . . . E'
	gridfmt -f svg solved | grep -Eo 'points="[^"]*"|M2\.49 1\.5' | uniq | gives 'points="0,0 2,1 4,2"' 'M2.49 1.5'
	gridfmt -f ppm -z 40 solved >knight.ppm
	equal "$(pixel knight.ppm 60 40), $(pixel knight.ppm 100 52)" "$ORANGE, $ORANGE"
	equal "$(pixel knight.ppm 60 60)" "$GROUND"
}

@test "all starts and goals are drawn, with a route or without" {
	need pamcut pamtopnm
	for middle in ..... '#####'; do
		many_ends "$middle" | gridpath >solved
		gridfmt -f svg solved | grep -Eo 'M[0-9]\.49 [0-9]' | sort -u | xargs |
			gives 'M0.49 0 M1.49 2 M4.49 0 M4.49 2'
		gridfmt -f text solved | sed -n 4,6p | tr -cd SE | xargs | gives SSEE
		gridfmt -f ppm -z 20 solved >ends.ppm
		equal "$(pixel ends.ppm 10 10), $(pixel ends.ppm 90 10)" "$BLUE, $BLUE"
		equal "$(pixel ends.ppm 30 50), $(pixel ends.ppm 90 50)" "$BLACK, $BLACK"
	done
}

@test "tables give the ends that were chosen, and none if there is no route" {
	{ many_ends .....; many_ends '#####'; } | gridpath >solved
	gridfmt -f tsv solved | cut -f 4,5 | gives $'2\t1 5 3 5' $'-1\t'
	gridfmt -f json solved | grep -o '"from.*' | gives \
		'"from":[1,5],"to":[3,5],"cost":2,"via":[]}' '"from":null,"to":null,"cost":null,"via":[]}'
}

@test "a few trips have a picture each in text, and many share one" {
	record maze 'row ...' 'trip 1 1 1 3' 'trip 1 3 1 2' | gridpath | gridfmt -f text |
		grep -E '^  (Trip|1 )' | gives '  Trip 1:' '  1 S---E' '  Trip 2:' '  1 . E-S'
	for count in 10 11; do
		record maze 'row ..' "$(repeated "$count" '\n' | sed 's/^/trip 1 1 1 2/')" |
			gridfmt -f text | grep -c '^  1 S E'
	done | gives 10 1
}

@test "routes that share their cells lie side by side, each in a colour of its own" {
	need pamcut pamtopnm
	record maze 'row ....' 'trip 1 1 1 4' 'trip 1 2 1 4' | gridpath >solved
	gridfmt -f ppm -z 100 solved >trips.ppm
	equal "$(pixel trips.ppm 250 60), $(pixel trips.ppm 250 40)" "$ORANGE, $BLUE"
	equal "$(pixel trips.ppm 50 50), $(pixel trips.ppm 150 50)" "$ORANGE, $BLUE"
	gridfmt -f svg solved >trips.svg
	grep -Eo 'translate\(\.[0-9 .]*\)" fill="none" stroke="#[0d][0-9a-f]*' trips.svg | cut -d '"' -f 1,5 |
		gives 'translate(.43 .57)"#d55e00' 'translate(.57 .43)"#0072b2'
	texts '>[12]\. ' <trips.svg | gives '1. cost 3 from 1 1 to 1 4 2. cost 2 from 1 2 to 1 4'
}

@test "more than five routes stay in the middle of their cells" {
	record maze 'row ......' 'trip 1 1 1 '{1..6} | gridpath | gridfmt -f svg |
		grep -Eo 'translate\([^)]*\)" fill="none" stroke="#[0d]' | cut -d '"' -f 1 | sort -u |
		gives 'translate(.50 .50)'
}

@test "in ppm, the ends in the corners of a large map are whole, and a route is no wall" {
	need pamcut pamtopnm ppmhist
	for _ in {1..400}; do echo "row $(repeated 400 .)"; done >rows
	for trip in '1 1 400 400' '100 100 300 300'; do
		record maze "$(cat rows)" "trip $trip" | gridfmt -f ppm -z 1 | ppmhist -noheader |
			awk '{ print $1, $2, $3, $5 }' | sort >"$trip"
	done
	cmp '1 1 400 400' '100 100 300 300'
	record maze 'row ...' 'trip 1 1 1 3' | gridpath -a | gridfmt -f ppm -z 20 >heat.ppm
	equal "$(pixel heat.ppm 30 10)" '0 174 240'
}
