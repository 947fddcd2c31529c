#!/usr/bin/env bats
# gridpath against its oracles, and the check of the routes in a stream.
# shellcheck source=t/helper.bash
source "$BATS_TEST_DIRNAME/helper.bash"

@test "gridpath finds the least cost and a route that has it, under any rules" {
	{ "$HELPERS/tools/beyond" trips 1 3000 7; "$HELPERS/tools/beyond" trips 2 300 40; } | gridpath >solved
	"$HELPERS/oracle/maze" <solved | gives 16500
	gridfmt solved | grep -c . | gives 16500
	grep -q ' none$' solved
	gridpath solved | cmp - solved
}

@test "gridpath -a gives each cell its cost" {
	{ "$HELPERS/tools/beyond" maze 3 4000 7; "$HELPERS/tools/beyond" maze 4 300 40; } | gridpath -a >solved
	"$HELPERS/oracle/maze" <solved | gives 4300
	gridfmt -f time solved | grep -c . | gives "$(grep -c ^time solved)"
	grep -q '^trip any none$' solved
}

@test "jumps agree with the search of every cell, across wide open ground" {
	"$HELPERS/tools/beyond" maze 5 60 200 | sed -E '/^cost/{s/[0-9.]+/1/g;s/# (1 1 1|1 #)/1 \1/g;}' |
		gridpath -8 -b 0 >solved
	gridpath -a solved | gridfmt | cmp - <(gridfmt solved)
	record maze "row $(repeated 900 .)"{,,} 'trip 1 1 3 900' | gridpath -8 | gridfmt | gives 899.82842712
}

@test "the maze oracle notices a wrong cost, route and time" {
	record maze 'row .19.' 'row .#9.' 'row ..2.' 'trip 1 1 3 4' | gridpath -a >solved
	for edit in 's/ 6 via/ 7 via/' 's/via 3 1/via 1 4/' 's/^time 0 1 10/time 0 1 9/'; do
		run -1 "$HELPERS/oracle/maze" < <(sed "$edit" solved)
	done
}

@test "totals are exact at the limits" {
	record maze "cost$(repeated 1000000 x | sed 's/x/ 1000000/g')" 'trip 1 1000000 1 1' |
		gridpath -i -b 1000000 -d east | gridfmt | gives 1000002000000
}

@test "a sum that is rounded down does not lose its place in the queue" {
	record maze 'cost 0.2 0.4 0.2 0.3 0.2' 'cost 0.4 0.2 0.3 0.2 0.2' 'cost 0.2 0.4 0.4 0.2 0.4' \
		'cost 0.4 0.2 0.2 0.4 0.4' 'cost 0.4 0.3 0.2 0.2 0.2' 'trip 1 1 5 5' |
		gridpath | gridfmt | gives 2.00000000
}

@test "one costly cell is noticed, wherever it is in a large maze" {
	for col in 1023 1024 1025 2048 2049; do
		record maze "row $(repeated $((col - 1)) .)9$(repeated $((2050 - col)) .)" 'trip 1 1 1 2050' |
			gridpath -a | gridfmt -f time | awk '{ print $NF }' | gives 2057
	done
}

@test "gridpath's options replace the record's rules" {
	record maze 'bend 5' 'heading west' inclusive 'row 2.' 'row ..' 'trip 1 1 2 2' >s
	gridpath s | gridfmt | gives 14
	gridpath -I -d any s | gridfmt | gives 7
	gridpath -8 -b 0 s | gridfmt | gives 3.41421356
	fails 'gridpath: -: eight neighbours do not go with a bend; -4 or -b 0 settles it' gridpath -8 s
	gridpath -q s
	record maze 'row .#.' 'trip 1 1 1 1' 'trip 1 1 1 3' >s
	run -1 gridpath -q s
	fails 'gridpath: -: -a needs one trip, and this maze has more' gridpath -a s
}

@test "each of the moves has its own steps and costs" {
	record maze 'cost 2 # 9' 'cost # 4 9' 'cost 9 0.5 1' 'trip 1 1 3 2' >s
	for moves in 4 8 king raster knight; do
		gridpath -m "$moves" s | grep ^trip
	done | gives 'trip 1 1 3 2 none' 'trip 1 1 3 2 none' 'trip 1 1 3 2 4.50000000 via 2 2' \
		'trip 1 1 3 2 6.49264069 via 2 2' 'trip 1 1 3 2 0.50000000'
	gridpath -i -m raster s | gridfmt | gives 8.49264069
	run -2 gridpath -m queen s
	run -2 gridpath -m king -b 1 s
}

@test "start and goal lines are the user's own, unless the trip is 'any'" {
	record maze 'row .....' 'start 1 1' 'note a' 'start 1 4' 'goal 1 5' 'trip any' | gridpath |
		grep -E '^(start|goal|trip|note)' | gives 'note a' 'start 1 1' 'start 1 4' 'goal 1 5' 'trip any 1 4 1 5 1'
	record maze 'start 1 1' 'trip any' 'row .....' 'start 1 4' 'goal 1 5' | gridpath |
		grep -E '^(start|goal|trip)' | gives 'start 1 1' 'start 1 4' 'goal 1 5' 'trip any 1 4 1 5 1'
	record maze 'row ...' 'start at noon' 'goal 1 2' 'trip 1 1 1 3' | gridpath |
		grep -E '^(start|goal|trip)' | gives 'start at noon' 'goal 1 2' 'trip 1 1 1 3 2'
}

@test "costs pass through the stream unchanged, in long rows too" {
	awk 'BEGIN {
		srand(1)
		for (row = 0; row < 40; row++) {
			printf "cost 0.5"
			for (col = 0; col < 300; col++) {
				cost = sprintf("%." int(rand() * 9) "f", rand() * 10 ^ int(rand() * 7))
				if (cost ~ /[.]/)
					sub(/[.]?0*$/, "", cost)
				printf " %s", (row % 2 && rand() < 0.01 ? "#" : cost)
			}
			print ""
		}
	}' >costs
	record maze "$(cat costs)" 'trip 1 1 1 1' | gridpath | grep ^cost | cmp - costs
	for typo in 1. .5 1.2.3 1..2 0.123456789 '' 1e3 -1; do
		record maze "cost 1 $typo$(repeated 50 x | sed 's/x/ 1/g')" 'trip 1 1 1 1' >s
		run -2 --separate-stderr gridpath s
		equal "${stderr%%, not *}" "gridpath: s:2: expected 'cost NUMBER|# ...'"
	done
}

@test "a large maze of mostly zero costs is crossed, by every search" {
	awk 'BEGIN {
		srand(2)
		print "grid 1 maze"
		for (row = 1; row <= 1000; row++) {
			printf "row "
			for (col = 1; col <= 1000; col++)
				printf "%d", (row == 500 ? 3 : row > 1 && row < 1000 && col > 1 && col < 1000 && rand() < 0.05)
			print ""
		}
		print "trip 1 1 1000 1000\nend"
	}' >s
	gridpath s | gridfmt | gives 3
	gridpath -a s | gridfmt | gives 3
	gridpath -m king s | gridfmt | gives 3
	gridpath -b 1 s | gridfmt | gives 4
}

@test "gridpath agrees with scikit-image, cell for cell" {
	python3 -c 'import skimage.graph' 2>/dev/null || skip 'needs scikit-image'
	python3 "$ROOT/t/oracle/skimage_costs.py" | gives 120
}

@test "a maze record that is not true fails" {
	while IFS='|' read -r lines message; do
		IFS=, read -ra lines <<<"$lines"
		record maze 'row .2' 'row #.' "${lines[@]}" >s
		fails "gridfmt: s:$message" gridfmt s
	done <<-'END'
		trip 1 1 2 1|4: the goal of trip 1 is on a wall
		trip 3 1 1 1|4: the start of trip 1 is outside the grid
		trip 1 1 2 2 2 via 2 1|4: the route of trip 1 meets a wall; gridpath will solve it anew
		neighbours 8,trip 1 1 2 2 1.41421356|5: the route of trip 1 meets a wall; gridpath will solve it anew
		trip 1 1 2 2 2 via 1 2|4: the route of trip 1 does not cost what it says; gridpath will solve it anew
		trip 1 1 1 2 2,time 0 3,time - 3|5: the time of row 1, column 2 disagrees with the maze or its trip
		cost 1 1,trip 1 1 1 1|4: a maze has 'row' lines or 'cost' lines, not both
		cost 1 1000001|4: a cost is over the limit of 1,000,000
		neighbours 8,trip 1 2 2 2 1.1|5: the route of trip 1 does not cost what it says; gridpath will solve it anew
		neighbours raster,trip 1 1 2 2 1.41421366|5: the route of trip 1 does not cost what it says; gridpath will solve it anew
		neighbours raster,trip 1 1 2 2 1.41421346|5: the route of trip 1 does not cost what it says; gridpath will solve it anew
		neighbours knight,trip 1 1 1 2 2|5: the route of trip 1 has a point that is not one leap from the one before; gridpath will solve it anew
		neighbours king,bend 1,trip 1 1 1 1|5: the moves of a king do not go with a bend
		trip 1 1 1 2 2,time 0.5 2,time - 3|5: the time of row 1, column 1 disagrees with the maze or its trip
		start 1 1,trip any|5: 'trip any' needs a 'goal' line
		start 2 1,goal 1 1,trip any|6: 'start 2 1' is on a wall
		start 1 1,goal here,trip any|6: with 'trip any', expected 'goal ROW COLUMN', not 'goal here'
		start 1 1,goal 2 2,trip any,trip 1 1 1 1|6: 'trip any' must be the only trip
		start 1 1,goal 2 2,trip any 1 1 1 2 2|6: the route does not join a 'start' and a 'goal'; gridpath will solve it anew
		start 1 1,goal 1 2,goal 2 2,trip any 1 1 2 2 3 via 1 2,time 0 2,time - 3|8: the time of row 1, column 2 disagrees with the maze or its trip
		neighbours 8,trip 2 2 1 1 1.41421356|5: the route of trip 1 meets a wall; gridpath will solve it anew
		trip 1 1 2 2 4 via 1 3 2 3|4: the route of trip 1 leaves the grid; gridpath will solve it anew
		trip 1 1 1 2 26 via 1 2 1 1 1 2 1 1 1 2 1 1 1 2 1 1 1 2 1 1 1 2 1 1 1 2 1 1 1 2 1 1|4: the route of trip 1 retraces itself; gridpath will solve it anew
		start 1 1,goal 2 2,trip any 1 2 2 2 1|6: the route does not join a 'start' and a 'goal'; gridpath will solve it anew
		trip 1 1 1 2 2,time 0 2,time 1 3|6: the time of row 2, column 1 disagrees with the maze or its trip
		trip 1 1 1 2 none,time 0 2,time - 3|5: the time of row 1, column 2 disagrees with the maze or its trip
		inclusive|1: the record has no 'trip'
	END
}
