#!/usr/bin/env bats
# Reading and writing the grid stream.
# shellcheck source=t/helper.bash
source "$BATS_TEST_DIRNAME/helper.bash"

# rejects TOOL MESSAGE KIND LINE...: the record fails, and the one after it keeps its answer.
rejects() {
	record "${@:3}" >s
	record mirror 'row ##' 'mirrors 0' 'from 1 1' 'to 1 2' >>s
	fails "$1: s:$2" "$1" s
	[[ $output == *'mirrors 0'* || $output == 0 ]]
}

@test "stored grid 1 streams open whole" {
	gridfmt grid1/mirror.grid | gives 3 -1 0
	gridfmt -f tsv grid1/virus.grid |
		gives $'campus.txt\t1\tvirus\t16\t6' $'town.map\t1\tvirus\t0\t20'
	run -2 gridfmt grid1/blocks.grid
	equal "$output" $'1. VALID\n2. VALID\n3. NOT\n4. NOT\n5. NOT\n1. NOT\n2. VALID'
}

@test "stored grid 1 streams are solved again to the same bytes" {
	mirrorbfs grid1/mirror.grid | cmp - grid1/mirror.grid
	run -2 blockcheck grid1/blocks.grid
	equal "$output" "$(cat grid1/blocks.grid)"
	virusspread -a grid1/virus.grid | sed '/^name campus/,/^end/{/^time/d;}' | cmp - grid1/virus.grid
}

@test "tags come in any order, among comments, and unknown ones are kept" {
	record mirror 'zeta 1' 'row #!' '' '# a note' 'case 2' 'row .#' 'alpha 2' 'name h' 'size 2 2' |
		mirrorbfs | gives 'grid 1 mirror' 'name h' 'case 2' 'zeta 1' 'alpha 2' 'size 2 2' \
		'row #!' 'row .#' 'mirrors 1' 'from 1 1' "turn 1 2 \\" 'to 2 2' end
	record blocks more 'chain 7 142' '# a note' 'chain 9 12' 'name c' | blockcheck |
		gives 'grid 1 blocks' 'name c' 'chain 7 142 valid' 'chain 9 12 joint 2' more end
}

@test "a lit or unique line that is not in our form stays the user's" {
	own=('lit by candles' 'unique 17' 'lit 3 4' 'lit' 'unique yes sir')
	own+=('lit 9-12 1 2' 'lit 1 -2 3' 'lit 1 2 3-' 'lit - -- -' 'lit 1  2' 'lit  1 2')
	record mirror "${own[@]}" 'size 1 3' 'row #.#' >old
	for option in -- -a; do
		mirrorbfs -a old | mirrorbfs "$option" >solved
		sed -n 3,13p solved | gives "${own[@]}"
		gridfmt solved | gives 0
	done
	gridfmt -f time solved | gives '0 0 0'
}

@test "our lit lines may come before the rows" {
	record mirror 'lit 0 0' 'unique yes' 'row #!' 'lit - 1' 'row .#' 'mirrors 1' 'from 1 1' \
		"turn 1 2 \\" 'to 2 2' >s
	gridfmt -f time s | gives '0 0' '-1 1'
	mirrorbfs s | grep -Ec '^(lit|unique|end)' | gives 1
}

@test "a stream saved on Windows is read" {
	{ printf '\357\273\277'; sed $'s/$/\r/' grid1/mirror.grid; } | mirrorbfs | cmp - grid1/mirror.grid
	printf 'grid 1 blocks\r\nchain 1 142\r\nchain 2 12\r\nend' | blockcheck | gridfmt |
		gives '1. VALID' '2. NOT'
}

@test "blanks at the end of a line count only in a name" {
	sed -e '/^name/!s/$/  /' -e 'G;s/$/ /' grid1/mirror.grid | mirrorbfs | cmp - grid1/mirror.grid
	record blocks 'name c ' 'chain 1 142 ' 'more ' | blockcheck | gridfmt -H | gives 'c :1. VALID'
}

@test "records of other kinds pass through unchanged" {
	{ record chess 'row ???' '# kept'; cat grid1/virus.grid; } >others
	mirrorbfs others | blockcheck | cmp - others
}

@test "solving replaces the whole of an old result, however wrong" {
	record mirror 'row ##' 'mirrors 9' 'turn 7 7 ?' | mirrorbfs | tail -n 4 |
		gives 'mirrors 0' 'from 1 1' 'to 1 2' end
	record blocks 'chain 1 12 valid' 'chain 2 142 joint 9' | blockcheck | gridfmt |
		gives '1. NOT' '2. VALID'
	record virus 'row *.' 'state ?' 'time 5' | virusspread | tail -n 2 | gives 'state *x' end
}

@test "a malformed record fails with its line, and costs no other its answer" {
	rejects mirrorbfs "2:6: unexpected 'o'; a mirror cell is one of # . ! *" mirror 'row #o#'
	rejects mirrorbfs '3: row 2 has 1 cell, but the grid is 2 wide' mirror 'row ##' 'row .'
	rejects mirrorbfs '2: the size is 2 by 2, but the rows make 1 by 2' mirror 'size 2 2' 'row ##'
	rejects mirrorbfs '1: a house has two doors (#), but this has 3' mirror 'row ###'
	rejects mirrorbfs '1: the record has no rows' mirror
	rejects mirrorbfs "3: expected a tag and text, not ' row ..'" mirror 'row ##' ' row ..'
	rejects virusspread "3: 'delay' is repeated; the first is on line 2" virus 'delay 1' 'delay 2'
	rejects virusspread "2: expected 'neighbours 4|8', not 'neighbours 6'" virus 'neighbours 6'
	rejects virusspread '2: the deadline is over the limit of 10^15' virus 'deadline 99999999999999999999'
	rejects blockcheck "4: expected 'chain NUMBER DIGITS [VERDICT]', not 'chain 3 14 2'" \
		blocks 'chain 1 142' 'chain 2 142' 'chain 3 14 2'
}

@test "gridfmt refuses a result that was edited into nonsense" {
	house=(mirror 'row #!' 'row .#' 'from 1 1' 'to 2 2')
	rejects gridfmt "7: 'turn 1 9' is outside the grid" "${house[@]}" 'mirrors 1' 'turn 1 9 /'
	rejects gridfmt "7: 'turn 2 1' is not a mirror site" "${house[@]}" 'mirrors 1' 'turn 2 1 /'
	rejects gridfmt "7: 'turn 1 2' does not reflect to the point after it" "${house[@]}" 'mirrors 1' 'turn 1 2 /'
	rejects gridfmt "6: 'mirrors' says 1, but the route has 0 turns" "${house[@]}" 'mirrors 1'
	campus=(virus 'row *.' 'last 1')
	rejects gridfmt '5: state 1 has 1 cell, but the grid is 2 wide' "${campus[@]}" 'safe 0' 'state *'
	rejects gridfmt "5:8: the '.' in row 1 cannot have the state 'X'" "${campus[@]}" 'safe 0' 'state *X'
	rejects gridfmt "4: 'safe' says 1, but the state has 0 safe cells" "${campus[@]}" 'safe 1' 'state *x'
	rejects gridfmt "6: the time of row 1, column 2 disagrees with 'state' or 'last'" \
		"${campus[@]}" 'safe 0' 'state *x' 'time 0 7'
	rejects gridfmt "2: a chain of 3 pieces cannot have 'joint 4'" blocks 'chain 1 142 joint 4'
}

@test "reading resumes after a missing end and after another version" {
	printf '%s\n' 'grid 1 mirror' 'row ##' 'grid 2 mirror' 'row ##' end 'grid 1 mirror' 'row ##' end >s
	fails "mirrorbfs: s:3: the record from line 1 has no 'end'
mirrorbfs: s:3: stream version '2' is unknown; this release reads version 1" mirrorbfs s
	grep -Ec '^(error|mirrors 0)' <<<"$output" | gives 3
}

@test "a long list is cut into records, and its numbers run on" {
	repeated 40000 '\n' | sed 's/^/142/' | gridparse >list
	equal "$(grep -c '^more$' list)" $(($(grep -c '^end$' list) - 1))
	awk '/^grid/ { size = 0 } { size += length + 1 } size > 140000 { exit 1 }' list
	blockcheck list | gridfmt | sed -n '1p;$p' | gives '1. VALID' '40000. VALID'
}

@test "an odd file name is escaped, and stays so" {
	cp house.txt $'a\\b\n\t\033\377\303\251'
	gridparse a\\* | mirrorbfs | gridfmt -H | gives 'a\\b\n\t\x1b\xff'$'\303\251:3'
}

@test "gridfmt refuses a route through a wall or a door" {
	rejects gridfmt "5: 'to 1 3' is hidden from the point before it" mirror 'row #*#' 'mirrors 0' 'from 1 1' 'to 1 3'
	rejects gridfmt "6: 'turn 1 3' is hidden from the point before it" mirror 'row ##!' 'mirrors 1' \
		'from 1 1' 'to 1 2' 'turn 1 3 /'
}

@test "a route must hold with all of its mirrors in place" {
	house=(mirror 'row .#..' 'row .!.!' 'row .!.!' 'row .#..' 'mirrors 4' 'from 1 2' 'to 4 2')
	rejects gridfmt "9: 'turn 3 2' is hidden by one of the route's own mirrors" "${house[@]}" \
		"turn 3 2 \\" 'turn 3 4 /' "turn 2 4 \\" 'turn 2 2 /'
	house=(mirror 'row .#.' 'row #!!' 'row .!!' 'mirrors 5' 'from 1 2' 'to 2 1')
	rejects gridfmt "12: 'turn 2 2' tilts a mirror both ways" "${house[@]}" \
		"turn 2 2 \\" "turn 2 3 \\" 'turn 3 3 /' "turn 3 2 \\" 'turn 2 2 /'
	record "${house[@]}" "turn 2 2 \\" "turn 2 3 \\" 'turn 3 3 /' "turn 3 2 \\" "turn 2 2 \\" |
		gridfmt -f json | grep -c '"#!!",".!!"' | gives 1
}

@test "a state may come before some or all of its rows, and is still checked" {
	for lines in 'state *x,state x.,row *.,row ..' 'row *.,state *x,state x.,row ..'; do
		IFS=, read -ra ordered <<<"$lines"
		record virus 'safe 1' 'last 1' "${ordered[@]}" | gridfmt | gives '2 2'
	done
	rejects gridfmt "6:7: the '.' in row 2 cannot have the state 'X'" virus 'safe 1' 'last 1' \
		'row *.' 'state *x' 'state X.' 'row ..'
}

@test "every byte is checked in a wide row too" {
	wide=$(repeated 100 .)
	for byte in n j '"' $'\256'; do
		record virus "row $wide$byte" >s
		run -2 --separate-stderr virusspread s
		[[ $stderr == 'virusspread: s:2:105: unexpected'* ]]
	done
	record virus "row $wide@#*" | virusspread -q
}
