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
	refuses "$map" ':1: a Moving AI map; -k mirror or -k virus reads it'
}

@test "a pixel is open where its darkness is under 0.196" {
	parsed 'P2 4 1 255 255 206 205 0' -k virus | gives 'row ..@@'
	parsed 'P5 2 1 1000\n\x03\x25\x03\x24' -k virus | gives 'row .@'
	parsed 'P1 3 1 010' -k virus | gives 'row .@.'
	parsed 'P4 9 1\n\x40\x80P4 1 1\n\0' -k virus | gives 'row .@......@' 'case 2' 'row .'
	gridparse -k virus -m 205=building floor.pgm | grep -c '#' | gives 2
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
