#!/usr/bin/env bats
# gridparse on other people's grids, maps and images.
# shellcheck source=t/helper.bash
source "$BATS_TEST_DIRNAME/helper.bash"

@test "-k reads rows with no header, evenly spaced" {
	parsed '#..\n\n..#\n\n***\n' -k mirror | gives 'row #..' 'row ..#' 'row ***'
	refuses '#.\n.#\n\n..\n' ':4: blank lines stand between some rows only; rows with no header make one grid' -k mirror
}

@test "-r skips any lines, and reads rows of digits" {
	parsed '\x01 anything\n\n01\n10\n' -k virus -r 2 -m 0=open -m 1=# | gives 'row .#' 'row #.'
	refuses '1\n' ': the file is empty after the 3 lines of -r' -k virus -r 3
}

@test "mappings apply at once, and a mapped space is a cell" {
	parsed '*#\n' -k virus -m '*=#' -m '#=*' | gives 'row #*'
	parsed '   \n S \n' -k virus -m ' =open' -m S=source | gives 'row ...' 'row .*.'
	parsed '-1 10\n' -k virus -r 0 -m -1=wall -m 10=building | gives 'row @#'
}

@test "-p puts a door or a source, but not on a wall or outside" {
	parsed '..\n..\n' -k mirror -m .=site -p 1,2 -p 2,1 | gives 'row !#' 'row #!'
	refuses '.@\n' ': -p 1,2 is on a wall' -k virus -p 1,2
	refuses '.@\n' ': -p 2,1 is outside the grid, which has 1 row and 2 columns' -k virus -p 2,1
}

@test "a Moving AI map has its terrain, which -m may change" {
	map='type octile\r\nheight 1\r\nwidth 7\r\nmap\r\n.GS@OTW\r\n'
	parsed "$map" -k virus | gives 'row ...@@@@'
	parsed "$map" -k virus -m T=building | gives 'row ...@@#@'
	parsed "$map" -k mirror -m .=site -p 1,1 -p 1,3 | gives 'row #!#****'
	refuses "$map" ':1: a Moving AI map; -k mirror, virus or maze reads it'
}

@test "a pixel is open where its darkness is under 0.196" {
	parsed 'P2 4 1 255 255 206 205 0' -k virus | gives 'row ..@@'
	parsed 'P5 2 1 1000\n\x03\x25\x03\x24' -k virus | gives 'row .@'
	parsed 'P1 3 1 010' -k virus | gives 'row .@.'
	parsed 'P4 9 1\n\x40\x80P4 1 1\n\0' -k virus | gives 'row .@......@' 'case 2' 'row .'
	gridparse -k virus -m 205=building floor.pgm | grep -c '#' | gives 2
}

@test "a raw pixel has two bytes from a greatest grey of 256 on" {
	parsed 'P5 2 1 255\n\xff\0' -k virus | gives 'row .@'
	parsed 'P5 2 1 256\n\x01\0\0\x01' -k virus | gives 'row .@'
}

@test "images that Netpbm converts give the same grid" {
	need pamdepth pamtopnm pamthreshold
	gridparse -k virus <floor.pgm >expected
	pamtopnm floor.pgm | gridparse -k virus | cmp - expected
	pamdepth 65535 floor.pgm | gridparse -k virus | cmp - expected
	pamthreshold -simple -threshold 0.9 floor.pgm | pamtopnm >floor.pbm
	gridparse -k virus <floor.pbm | cmp - expected
	pamtopnm -plain floor.pbm | gridparse -k virus | cmp - expected
}

@test "a broken image is refused" {
	refuses 'P5 2 2 255\n\0\0\0' ': the image ends in row 2 of 2' -k virus
	refuses 'P2 1 1 9\n10\n' ':2: the pixel in row 1, column 1 is over the maximum, 9' -k virus
	refuses 'P2 1 1 9\n1 1\n' ':2: more pixels than the header promises' -k virus
	refuses 'P6 1 1 255\n...' ':1: a colour image; make it grey first, with ppmtopgm' -k virus
}

@test "a comment may touch the last number of an image's header" {
	parsed 'P5 2 1 255#note\n\n\xfe' -k virus | gives 'row @.'
	parsed 'P4 2 1#note\n\x40' -k virus | gives 'row .@'
}

@test "a word on the left of -m is its symbol, unless the file has that word" {
	parsed '#.x*#\n' -k mirror -m open=site -m x=open -m wall=open | gives 'row #!..#'
	parsed '# . open #\n' -k mirror -r 0 -m open=wall | gives 'row #.*#'
	parsed '*.\n' -k virus -m .=wall -m open=building | gives 'row *#'
	parsed '*.\n' -k virus -m open=building -m .=wall | gives 'row *@'
	parsed 'P1 2 1 01' -k virus -m wall=building | gives 'row .#'
}

@test "-g reads each grid under its own header" {
	parsed '9\nCase 3 1\n*@.\n\nSecond\nCase 1 2\n.\n*\n0\nx 0 0\n' -k virus -r 1 -g '_ C R' |
		gives 'row *@.' 'case 2' 'row .' 'row *'
	parsed '2 2\n1 0\n0 0\n1 2\n0 1\n0 0\n' -k virus -g 'R C' -m 0=open -m 1=source |
		gives 'row *.' 'row ..' 'case 2' 'row .*'
	refuses '2\n..\n' ':3: row 2 is missing; line 1 promises 2' -k virus -g N
	refuses '1\n.\n.\n' ':3: an extra row; line 1 promises 1' -k virus -g N
	refuses '1\n1 1\n.\n' ":1: expected a header 'R C', not '1'; -r skips lines above the first" -k virus -g 'R C'
	run -2 gridparse -k blocks -g N chains.txt
	run -2 gridparse -k virus -g 'R N' campus.txt
}

@test "a header of -g has all of its fields and no more, and no side of 0" {
	refuses '1 1 1\n.\n' ":1: expected a header 'R C', not '1 1 1'; -r skips lines above the first" -k virus -g 'R C'
	for header in '0 2' '2 0'; do
		refuses "$header\n1 1\n.\n" ':1: a grid cannot have a size of 0; -k with -r or -g deals with other headers, and -r 0 reads rows of digits' \
			-k virus -g 'R C'
	done
}

@test "under -g, an end on a wall is told with its line and case" {
	grids='1\n.\n2\n..\n.#\n'
	refuses "$grids" ':3: the goal would be the bottom right cell, but that is a wall; -p gives the start, and a second -p the goal (case 2)' \
		-k maze -g N
	refuses "$grids" ':1: -p 2,2 is outside the grid, which has 1 row and 1 column (case 1)' -k maze -g N -p 2,2
}

@test "a scenario must have both sides of its map" {
	for sides in '10 7' '9 6' '6 10'; do
		printf 'version 1\n0 town.map %s 0 0 1 0 1\n' "$sides" >trips
		fails "gridparse: trips:2: town.map: the scenario is for a map ${sides% *} wide and ${sides#* } high, but this one is 10 wide and 6 high" \
			gridparse -k maze -t trips town.map
	done
}

@test "a trip that ends on water is told that water is read as a wall" {
	map='type octile\nheight 2\nwidth 3\nmap\n..@\n.W.\n'
	water='(the map has water there, W, which is read as a wall; -m W=open opens it)'
	refuses "$map" ": -p 2,2 is on a wall $water" -k maze -p 2,2
	refuses "$map" ': -p 1,3 is on a wall' -k maze -p 1,3
	echo 1 1 2 2 >trips
	fails "gridparse: trips:1: f: the goal, row 2 and column 2 from 1, is on a wall $water" gridparse -k maze -t trips f
	parsed "$map" -k maze -t trips -m W=open | gives 'row ..#' 'row ...' 'trip 1 1 2 2'
}
