#!/usr/bin/env bats
# gridfmt's formats for scripts.
# shellcheck source=t/helper.bash
source "$BATS_TEST_DIRNAME/helper.bash"

@test "answer is the contest's output, and -H names each line" {
	record virus 'name c' 'deadline 1' 'row *..' 'row .@.' | virusspread >solved
	gridfmt solved | gives '1 3' '2 3'
	gridfmt -H solved | gives 'c:1 3' 'c:2 3'
	virusspread -d 9 solved | gridfmt -H | gives c:-1
}

@test "answer lists the same cells as the state, on wide and tall grids" {
	for size in 3,1100 1100,3 1,1000000; do
		gridgen -i 2 -z "$size" virus | virusspread >solved
		awk '$1 == "state" { row++; n = split($2, cells, "")
			for (i = 1; i <= n; i++) if (cells[i] ~ /[.#+]/) print row, i }' solved >expected
		[ -s expected ]
		gridfmt solved | cmp - expected
	done
}

@test "input gives the file back, solved or not" {
	for file in house.txt chains.txt campus.txt; do
		gridparse "$file" | gridfmt -f input | cmp - "$file"
		gridparse "$file" | solve | gridfmt -f input | cmp - "$file"
	done
	gridgen -i 1 -z 30000,9 blocks | gridfmt -f input | grep -nx 0 | gives 30001:0
}

@test "input refuses what the contest's form cannot say" {
	record mirror 'row ##' >s
	fails 'gridfmt: -: has no contest form: the house is 1 by 2, not square' gridfmt -f input s
	record virus 'row *' >s
	fails 'gridfmt: -: has no contest form: there is no deadline; virusspread -d sets one' gridfmt -f input s
	virusspread -8 -d 1 s >eight
	fails 'gridfmt: -: has no contest form: it has eight neighbours; virusspread -4 sets four' gridfmt -f input eight
}

@test "tsv has a row for each grid, chain and failure" {
	record blocks 'name c' 'chain 4 142' 'chain 5 132' | blockcheck >lists
	run -2 --separate-stderr gridfmt -f tsv grid1/mirror.grid lists missing
	tr '\t' '|' <<<"$output" | gives 'house.txt|1|mirror|3|' '-|1|mirror|-1|' '-|2|mirror|0|' \
		'c|4|blocks|VALID|' 'c|5|blocks|NOT|joint 2' \
		'missing|1|unknown|ERROR|missing: No such file or directory'
}

@test "tsv keeps a spreadsheet from running a name" {
	for name in '=1+1' '+a' '-a' '@a' '"a'; do
		cp house.txt "./$name"
		gridparse -- "$name" | mirrorbfs | gridfmt -f tsv | cut -f 1 | gives "./$name"
	done
}

@test "json has the documented keys and types" {
	{
		record mirror 'row #!' 'row .#'
		record mirror 'row #*#'
		record blocks 'chain 1 142' 'chain 2 12'
		record virus 'deadline 1' 'row *..'
	} | solve -a | gridfmt -f json | gives \
		'{"name":"-","case":1,"kind":"mirror","size":[2,2],"row":["#!",".#"],"mirrors":1,"from":[1,1],"turn":[[1,2,"\\"]],"to":[2,2]}' \
		'{"name":"-","case":1,"kind":"mirror","size":[1,3],"row":["#*#"],"mirrors":null,"from":null,"turn":[],"to":null}' \
		'{"name":"-","case":1,"kind":"blocks","chain":1,"digits":"142","verdict":"valid","place":null}' \
		'{"name":"-","case":1,"kind":"blocks","chain":2,"digits":"12","verdict":"joint","place":2}' \
		'{"name":"-","case":1,"kind":"virus","size":[1,3],"row":["*.."],"deadline":1,"delay":0,"neighbours":4,"safe":1,"last":1,"state":["*x."],"time":[[0,1,null]]}'
}

@test "jq reads the json of every kind, and of a failure with an odd name" {
	need jq
	for kind in mirror blocks virus; do gridgen -n 100 "$kind"; done | solve -a >solved
	gridfmt -f json solved | jq -r .name | cmp - <(gridfmt -f tsv solved | cut -f 1)
	run -2 --separate-stderr gridfmt -f json $'"\\\n\377'
	jq -r .error <<<"$output" | gives '"\\\n\xff: No such file or directory'
}

@test "time is a matrix for each grid" {
	{ record virus 'row *@.'; record virus 'delay 2' 'row *' 'row #'; } | virusspread -a |
		gridfmt -f time | gives '0 -1 -1' '' 0 3
}

@test "times of any length come through a wide row as they are" {
	record virus 'delay 999999' "row *$(repeated 40 .)$(repeated 150 '#')@." | virusspread -a >solved
	gridfmt -f time solved | cmp - <(sed -n '/^time /{s///;s/-/-1/g;p;}' solved)
}
