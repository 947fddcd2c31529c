#!/usr/bin/env bats
# gridparse on ESRI and GRASS grids.
# shellcheck source=t/helper.bash
source "$BATS_TEST_DIRNAME/helper.bash"

# costs TEXT [OPTION...]: the rows or the costs of a maze that is read with no message.
costs() {
	parsed "$1" -k maze "${@:2}" 2>messages | grep -E '^(row|cost)' && [ ! -s messages ]
}

HEADER='ncols 3\nnrows 2\nxllcorner 0\nyllcorner -12.5\ncellsize 30\n'
GRASS='north: 4299000.00\nsouth: 4247000.00\neast: 528000.00\nwest: 500000.00\nrows: 2\ncols: 3\n'

@test "an ESRI grid has the size in its header, however its lines are wrapped" {
	for cells in '1 2 3\n4 5 6.5\n' '1 2 3 4 5 6.5' ' 1\t2\n\n3  4\r\n5\n6,500\n'; do
		costs "$HEADER$cells" | gives 'cost 1 2 3' 'cost 4 5 6.5'
	done
	costs 'A title\nDX 2\ndy 2\nNROWS  2\nxllcenter 0,5\nNCOLS\t1\n12\n345\n' | gives 'cost 12' 'cost 345'
	costs 'xllcorner 378923.123456\nncols 1\nnrows 1\n12\n' | gives 'cost 12'
	costs 'cellsize 30\n1 2 3\n' | gives 'row 123'
	parsed "${HEADER}1 2 3 4 5 6\nncols 1\nnrows 1\n7\n" -k maze |
		gives 'row 123' 'row 456' 'trip 1 1 2 3' 'case 2' 'row 7' 'trip 1 1 1 1'
}

@test "an ESRI grid may have all of its cells on a line that is longer than any row" {
	printf 'ncols 1000\nnrows 1500\n' >long
	awk 'BEGIN { while (cells++ < 1500000) printf "2.500000000000000000e+00 " }' >>long
	gridparse -k maze long | grep ^size | gives 'size 1500 1000'
}

@test "one column of numbers is read under a header that gives its size" {
	costs '2 1\n1.5\n25\n' -g 'R C' | gives 'cost 1.5' 'cost 25'
}

@test "NODATA is a wall, unless it is mapped" {
	for value in -9999 255 0 nan -3.4028234663852886e+38; do
		costs "${HEADER}NODATA_value $value\n1 $value 3\n4 5 6\n" | gives 'row 1#3' 'row 456'
		costs "${HEADER}NODATA_value $value\n1 $value 3\n4 5 6\n" -m "$value=2" | gives 'row 123' 'row 456'
	done
	costs "${HEADER}NODATA_value 0\n1\t0\t3\t4\t5\t6\n" -m 0=2 | gives 'row 123' 'row 456'
	costs "${HEADER}nodata_value 2.0\n1 2 2.0 2e0 5 6\n" | gives 'row 1##' 'row #56'
	costs "${HEADER}NODATA_value -3.4028234663853e+38\n1 -3.402823e+38 3 4 5 6\n" | gives 'row 1#3' 'row 456'
	costs "${HEADER}NODATA_value 3.402823466e+38\n1 3.402823e+38 3 4 5 6\n" | gives 'row 1#3' 'row 456'
}

@test "a broken ESRI grid is refused with its place" {
	refuses "${HEADER}1 2 3\n4 5\n" ':8: the grid ends after 5 cells, but the header promises 2 rows of 3' -k maze
	refuses "${HEADER}1 2 3\n4 5 6 7\n" ':7: too many cells; the header promises 2 rows of 3' -k maze
	refuses "${HEADER}1 2 3\n4 5 6\n7\n" ':8: too many cells; the header promises 2 rows of 3' -k maze
	refuses "${HEADER}NODATA_value 0\n1 -9999 3\n" ":7:3: '-9999' is negative; a cost is from 0 to 1,000,000, and -m -9999=wall makes it a wall" -k maze
	refuses 'ncols 3\ncellsize 1\n1 2 3\n' ':1: this is an ESRI ASCII grid, but its header has no nrows' -k maze
	refuses 'ncols 3\nncols 3\n' ':2: the header gives this size twice' -k maze
	refuses 'nodata_value 1\nnodata_value 2\n' ':2: the header gives NODATA_value twice' -k maze
	refuses 'ncols 2.5\n' ':1: ncols and nrows are whole numbers from 1 to 1,000,000' -k maze
	refuses 'ncols 2 # wide\nnrows 1 # high\n1 2\n' ':1: ncols and nrows are whole numbers from 1 to 1,000,000' -k maze
	refuses 'ncols 40000\nnrows 40000\n' ':2: over the limit of 1,000,000,000 cells' -k maze
	refuses "$HEADER" ':1: an ESRI ASCII grid; -k maze reads it'
	refuses "$HEADER" ':1: an ESRI ASCII grid has costs, but a virus grid has none; -r skips the header, and -m maps the numbers' -k virus
}

@test "NODATA is -9999 unless the header names it, and it may be any spelling of NaN" {
	costs "${HEADER}1 -9999.0 3 4 5 6\n" | gives 'row 1#3' 'row 456'
	for value in null NULL '-nan(ind)' -1.#QNAN0 1.#IND -1.#IND00e+000 -1.#INF 1.#SNAN 1.#J; do
		costs "${HEADER}NODATA_value $value\n1 $value 3 4 5 6\n" | gives 'row 1#3' 'row 456'
		costs "${HEADER}1 $value 3 4 5 6\n" -m "$value=2" | gives 'row 123' 'row 456'
	done
	costs '1.#.\n1.#E\n' | gives 'row 1.#.' 'row 1.#.'
}

@test "NODATA is compared as a 32-bit float, unless both are integers" {
	while read -r value cell; do
		costs "${HEADER}NODATA_value $value\n1 $cell 3 4 5 6\n" | gives 'row 1#3' 'row 456'
		costs "${HEADER}NODATA_value $value\n1 $cell 3 4 5 6\n" -m "$value=2" | gives 'row 123' 'row 456'
	done <<-'END'
		9999.9 9999.900390625
		9999.900390625 9999.9
		0.3 0.30000001192092895508
		-3.4e+38 -3.3999999521443642e+38
		1e20 100000002004087734272
		2147483647 2147483648.0
		2147483647.0 2147483648
	END
	costs "${HEADER}NODATA_value 9999.9\n1 9999.901 3 4 5 6\n" | gives 'cost 1 9999.901 3' 'cost 4 5 6'
	refuses "${HEADER}NODATA_value 2147483647\n2147483648\n" ":7:1: '2147483648' is too large; a cost is from 0 to 1,000,000, and -m 2147483648=wall makes it a wall" -k maze
}

@test "an ESRI header may stand on one line, and a projection may follow the cells" {
	costs 'xllcorner 0 ncols 2 NODATA_value 7 nrows 1\nbyteorder LSBFIRST\n7 2\n' -p 1,2 | gives 'row #2'
	costs "${HEADER}1 2 3 4 5 6\nGEOGCS[\"WGS 84\",\n  UNIT[\"degree\",\n0.017]]\n${HEADER}6 5 4 3 2 1\n" |
		gives 'row 123' 'row 456' 'row 654' 'row 321'
}

@test "cells that are not square get a warning" {
	costs 'dx 100\ndy 101\nncols 1\nnrows 1\n5\n' | gives 'row 5'
	run -0 --separate-stderr parsed 'dx 10.2\ndy -10\nncols 1\nnrows 1\n5\n' -k maze
	equal "$stderr" 'gridparse: -:1: warning: the cells are 10.2 wide and 10 high, but a step is one cell; gdalwarp -tr 10 10 -of AAIGrid FILE square.asc makes them square'
}

@test "the cells of a raster are never labels, a size or a list of points" {
	costs 'ncols 3\nnrows 4\n0 1 2\n1 1 2\n0 2 2\n1 2 2\n' | gives 'row 012' 'row 112' 'row 022' 'row 122'
	costs "${GRASS}0 1 2\n3 4 5.5\n" | gives 'cost 0 1 2' 'cost 3 4 5.5'
	costs "${HEADER}1,500 2.5 3 4 5 6\n" | gives 'cost 1.5 2.5 3' 'cost 4 5 6'
}

@test "a GRASS grid has walls at * and at its null" {
	for null in -1 9999.9 x . none '*'; do
		costs "${GRASS}null: $null\ntype: float\nmultiplier: 1.0\n1 $null * 4\n5 6\n" | gives 'row 1##' 'row 456'
	done
	costs 'A title\nNULL:2\nrows:1\nzone: 13\ncols:3\nnorth:45:30N\n1 2 3\n' | gives 'row 1#3'
	costs "${GRASS}1 * 3 4 5 6\n" -m '*=2' | gives 'row 123' 'row 456'
	costs 'North: the marsh\nRows: 1\n1,2,3\n' | gives 'row 123'
}

@test "a broken GRASS grid is refused with its place" {
	refuses "${GRASS}multiplier: 0.1\n" ":7: the multiplier is '0.1', and only 1 is read; multiply the cells by it, or remove this line to read them as they are" -k maze
	refuses "${GRASS}1 2 3\n4 5 6\n* 8 9\n" ':9: too many cells; the header promises 2 rows of 3' -k maze
	refuses "${GRASS}null: 1\nnull: 2\n" ':8: the header gives null twice' -k maze
	refuses "${GRASS/rows/lines}1 2 3\n" ':1: this is a GRASS ASCII grid, but its header has no rows' -k maze
	refuses "$GRASS" ':1: a GRASS ASCII grid; -k maze reads it'
}

@test "a TIFF is refused with the command that converts it" {
	for magic in 'II*\0' 'MM\0*' 'II+\0'; do
		refuses "$magic\x08\0" ':1: a TIFF image; convert it first: gdal_translate -b 1 -unscale -ot Float32 -of AAIGrid FILE grid.asc' -k maze
	done
}
