#!/usr/bin/env bats
# Mazes: reading them, and showing them.
# shellcheck source=t/helper.bash
source "$BATS_TEST_DIRNAME/helper.bash"

# maze TEXT [OPTION...]: its own lines from gridparse.
maze() {
	parsed "$1" -k maze "${@:2}"
}

@test "cells are characters, or separated numbers" {
	maze '1S9\nE#.\n' | gives 'row 1.9' 'row .#.' 'trip 1 2 2 1'
	maze '100\n250\n' | gives 'row 100' 'row 250' 'trip 1 1 2 3'
	maze '10,S,007\n1000000,#,.\n' | gives 'cost 10 1 7' 'cost 1000000 # 1' 'trip 1 2 2 3'
	maze '1\n25\n' -g N | gives 'cost 25' 'trip 1 1 1 1'
	maze 'a~.#b\n' -m a=start -m b=goal -m '~=250' -m wall=30 | gives 'cost 1 250 1 30 1' 'trip 1 1 1 5'
	maze '12 -1 4\n' -m -1=wall -m 12=0 | gives 'row 0#4' 'trip 1 1 1 3'
	maze 'P2 3 1 255 255 205 255' -m 205=40 | gives 'cost 1 40 1' 'trip 1 1 1 3'
	maze 'type octile\nheight 1\nwidth 3\nmap\n.SG\n' -m .=12 | gives 'cost 12 12 12' 'trip 1 1 1 3'
}

@test "a maze reads the same however it was saved" {
	printf '%s\n' 'S...1' '#9#.E' >clean
	for seed in $(seq 80); do
		"$HELPERS/tools/resave" "$seed" untitled <clean | gridparse -k maze | cmp - <(gridparse -k maze <clean)
		printf '10 200 3\n4 0 66\n' | "$HELPERS/tools/resave" "$seed" untitled | gridparse -k maze | grep ^cost |
			gives 'cost 10 200 3' 'cost 4 0 66'
	done
}

@test "-p gives the start and then the goal" {
	maze 'S5.\n..E\n' -p 1,2 | gives 'row .5.' 'row ...' 'trip 1 2 2 3'
	maze 'S5.\n..E\n' -p 2,1 -p 1,3 | tail -n 1 | gives 'trip 2 1 1 3'
	run -2 --separate-stderr gridparse -k maze -p 1,1 -p 1,1 -p 1,1 cave.txt
	equal "${stderr%%$'\n'*}" 'gridparse: a maze takes -p twice at most: for the start, and then for the goal'
	run -2 gridparse -k maze -p 1,1 -t town.scen town.map
	refuses '..\n.#\n' ': the goal would be the bottom right cell, but that is a wall; -p gives the start, and a second -p the goal' -k maze
}

@test "a bad maze is refused with its place and cause" {
	refuses '...\n..\n' ':2: row 2 has 2 cells, but line 1 has 3' -k maze
	refuses '1 2 3\n456\n' ':2: separators stand in some rows only, so a number could be one cell or many' -k maze -r 0
	refuses '3\n1 2 3\n' ':2:3: row 2 has 3 cells, but line 1 has 1 (if line 1 is a header, use -r or -g)' -k maze
	refuses '3 2\n1 1\n1 1\n1 1\n' ':1: is this a row, or the size of the rest? -r 0 reads a row, and -r 1 or -g a header' -k maze
	refuses '2 3\n1 1\n1 1\n1 1\n' ':1: is this a row, or the size of the rest? -r 0 reads a row, and -r 1 or -g a header' -k maze
	maze '2 2\n1 3\n4 5\n' -r 0 | gives 'row 22' 'row 13' 'row 45' 'trip 1 1 3 2'
}

@test "-t gives each maze its trips, even from a pipe" {
	printf 'row,col,row,col\r\n1,1,1,2\r\n\r\n3,1,1,1' | gridparse -k maze -t - cave.txt town.map | grep ^trip |
		gives 'trip 1 1 1 2' 'trip 3 1 1 1' 'trip 1 1 1 2' 'trip 3 1 1 1'
	fails 'gridparse: town.scen:2: cave.txt: the scenario is for a map 10 wide and 6 high, but this one is 7 wide and 5 high' \
		gridparse -k maze -t town.scen cave.txt town.map
	grep ^trip <<<"$output" | gives 'trip 1 1 6 10' 'trip 6 1 3 3'
	while IFS='|' read -r text message; do
		printf '%b' "$text" >trips
		fails "gridparse: trips$message" gridparse -k maze -t trips town.map
	done <<-'END'
		1 1 1 5|:1: town.map: the goal, row 1 and column 5 from 1, is on a wall
		1 1 1 1\n0 1 1 1|:2: town.map: the start, row 0 and column 1 from 1, is outside the grid
		first 1 1 1 2|:1: town.map: expected four whole numbers, row col row col; a scenario starts with 'version 1'
		version 1|: town.map: the file has no trip
	END
}

@test "trips whose headings put the column first are refused" {
	for headings in x1,y1,x2,y2 '"X","Y","X","Y"' 'col row col row' start_x,start_y,goal_x,goal_y; do
		printf '%s\n' 'My trips' "$headings" 1,1,1,2 >trips
		fails 'gridparse: trips:2: cave.txt: the column, x, seems to come first, but a trip is row col row col, counted from 1; put the fields in that order, and change or remove this line' \
			gridparse -k maze -t trips cave.txt
	done
	for headings in y1,x1,y2,x2 'exit east'; do
		printf '%s\n' "$headings" 1,1,1,2 >trips
		maze '..\n' -t trips | gives 'row ..' 'trip 1 1 1 2'
	done
}

@test "a scenario of several maps gives each map its own trips" {
	printf '%s\n' 'version 1' '0 maps\my cave 7 5 1 0 0 0 1' | cat town.scen - >both
	cp cave.txt 'my cave'
	gridparse -k maze -t both './my cave' town.map | grep ^trip | gives 'trip 1 2 1 1' 'trip 1 1 6 10' 'trip 6 1 3 3'
	fails "gridparse: both: cave.txt: the scenario is for several maps, and none is named 'cave.txt'" \
		gridparse -k maze -t both cave.txt
	gridparse -k maze -t town.scen <town.map | grep -c ^trip | gives 2
}

@test "the tables have a line for each trip" {
	record maze 'row .12' 'row ##.' 'row 5##' 'trip 1 1 2 3' 'trip 1 1 3 1' | gridpath >solved
	gridfmt -H solved | gives -:4 -:-1
	gridfmt -f tsv solved | tr '\t' '|' | gives '-|1|maze|4|1 1 2 3' '-|1|maze|-1|1 1 3 1'
	gridfmt -f json solved | gives \
		'{"name":"-","case":1,"kind":"maze","size":[3,3],"from":[1,1],"to":[2,3],"cost":4,"via":[[1,3]]}' \
		'{"name":"-","case":1,"kind":"maze","size":[3,3],"from":[1,1],"to":[3,1],"cost":null,"via":[]}'
	record maze 'row ..#' 'row ...' 'trip 1 1 2 3' | gridpath -8a | gridfmt -f time |
		gives '0.00000000 1.00000000 -1' '1.00000000 1.41421356 2.41421356'
	fails 'gridfmt: -: has no contest form: no contest has this kind of maze' gridfmt -f input solved
	fails 'gridjudge: -: has no contest form: a maze record cannot be judged' gridjudge true <solved
}

@test "the pictures draw the route over the costs" {
	need pamcut pamtopnm xmllint
	record maze 'cost 1 50' 'cost 2 1' 'trip 1 1 2 2' | gridpath >solved
	gridfmt -f text solved | gives '-: cost 3 from 1 1 to 2 2' '' '    1 2' '  1 S %' '  2 +-E' '' \
		'  S start   E goal   + route   % costs over 9' '' '  The cost of each cell, with * on a route:' '' \
		'       1   2' '  1:  *1  50' '  2:  *2  *1'
	gridfmt -f svg solved | grep -o 'points="[^"]*"' | uniq | gives 'points="0,0 0,1 1,1"'
	gridfmt -f ppm -z 20 solved >maze.ppm
	equal "$(pixel maze.ppm 10 30), $(pixel maze.ppm 30 10)" '213 94 0, 74 143 196'
	"$HELPERS/tools/beyond" maze 6 40 30 | gridpath -a | gridfmt -f film | xmllint --noout -
}

@test "a stored maze opens whole, and is solved again to the same costs" {
	gridfmt grid1/maze.grid | xargs | gives "$(gridpath grid1/maze.grid | gridfmt | xargs)"
	gridfmt grid1/maze.grid | xargs | gives '14 51 28.00000000 5.00000000 255.00000000 -1'
}
