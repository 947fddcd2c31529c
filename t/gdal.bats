#!/usr/bin/env bats
# Files that GDAL and pandas really write, and the script for a GeoTIFF in gridpath(1).
# shellcheck source=t/helper.bash
source "$BATS_TEST_DIRNAME/helper.bash"

extract_script() {
	sed -n '/^#!\/bin\/sh/,/^\.Ed/p' "$ROOT/man/gridpath.1" |
		sed "\$d; s/\\\\-/-/g; s/\\\\(aq/'/g; s/\\\\(ha/^/g; s/\\\\e/\\\\/g" >route.sh
}

# geotiff CELLS [OPTION...]: cost.tif has 2 rows of 3 cells. Each is 30 metres wide.
geotiff() {
	printf 'ncols 3\nnrows 2\nxllcorner 500000\nyllcorner 4000000\ncellsize 30\n%s\n' "$1" >seed.asc
	gdal_translate -q -a_srs EPSG:32633 "${@:2}" seed.asc cost.tif
}

# values FILE: x, y and the value of each cell, to two decimals.
values() {
	gdal_translate -q -of XYZ "$1" /vsistdout/ | awk '{ printf "%d %d %.2f\n", $1, $2, $3 }'
}

@test "the script gives the route in map coordinates, and the costs by the metre" {
	need gdal_translate gdaltransform gdalsrsinfo
	extract_script
	geotiff '2 9999.9 4 2 2 50' -a_nodata 9999.9
	# The places are near the corners of their cells.
	sh route.sh cost.tif 500029 4000031 500061 4000059 total.tif |
		gives '500015 4000045' '500045 4000015' '500075 4000045'
	values total.tif | gives '500015 4000045 0.00' '500045 4000045 -1.00' '500075 4000045 212.13' \
		'500015 4000015 60.00' '500045 4000015 84.85' '500075 4000015 864.85'
	gdalsrsinfo -o epsg total.tif | xargs | gives EPSG:32633
}

@test "the script takes a header of five lines, and scaled integers" {
	need gdal_translate gdaltransform
	extract_script
	geotiff '2 2 2 90 90 90' -a_scale 0.5 -a_nodata none
	sh route.sh cost.tif 500075 4000045 500015 4000045 total.tif | gives '500075 4000045' '500015 4000045'
	values total.tif | sed -n 1p | gives '500015 4000045 60.00'
}

@test "the script takes a raster that names no projection" {
	need gdal_translate gdaltransform
	extract_script
	geotiff '1 1 1 9 9 9'
	sh route.sh seed.asc 500015 4000045 500075 4000045 total.tif | gives '500015 4000045' '500075 4000045'
}

@test "the script fails for a place outside the raster, and where there is no route" {
	need gdal_translate gdaltransform
	extract_script
	geotiff '1 7 1 1 7 1' -a_nodata 7 -a_scale 2
	run -2 sh route.sh cost.tif 499999 4000045 500015 4000015 total.tif
	run -1 --separate-stderr sh route.sh cost.tif 500015 4000045 500075 4000045 total.tif
	equal "$stderr" 'no route'
}

# advised COMMAND FILE: runs the command with this name that gridparse suggests for the file.
advised() {
	local command
	command=$(gridparse -k maze "$2" 2>&1 >/dev/null | grep -o "$1 .*\.asc" || :)
	sh -c "${command/FILE/$2}" >/dev/null 2>&1
}

@test "the commands for a TIFF, for x y z and for oblong cells work" {
	need gdal_translate gdalwarp
	geotiff '1 2 3 4 5 6'
	advised gdal_translate cost.tif
	gridparse -k maze grid.asc | grep ^row | gives 'row 123' 'row 456'
	rm grid.*
	gdal_translate -q -of XYZ cost.tif cost.xyz
	advised gdal_translate cost.xyz
	gridparse -k maze grid.asc | grep ^row | gives 'row 123' 'row 456'
	gdal_translate -q -of AAIGrid -a_ullr 0 40 30 0 cost.tif oblong.asc
	advised gdalwarp oblong.asc
	gridparse -k maze square.asc | grep ^row | gives 'row 123' 'row 123' 'row 456' 'row 456'
}

@test "pandas' own files are read without their labels" {
	python3 -c 'import pandas' 2>/dev/null || skip 'needs pandas'
	python3 - <<-'END'
		import pandas
		costs = [[1.5, None, 3], [4, 5, 1200.25]]
		named = pandas.DataFrame(costs, ["the north", "a, b"], ["wet", "dry", "ice"])
		for name, table in ("plain", pandas.DataFrame(costs)), ("named", named):
		    table.to_csv(name + ".csv", na_rep="NA")
		    table.to_csv(name + "-tab.csv", na_rep="NA", sep="\t")
		    table.to_csv(name + "-comma.csv", na_rep="NA", sep=";", decimal=",", quoting=1)
	END
	for file in {plain,named}{,-tab,-comma}.csv; do
		gridparse -k maze "$file" | grep ^cost | gives 'cost 1.5 # 3' 'cost 4 5 1200.25'
	done
}
