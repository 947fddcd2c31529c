#!/usr/bin/env bats
# Watching a search: the light in each format, films, and sheets of figures.
# shellcheck source=t/helper.bash
source "$BATS_TEST_DIRNAME/helper.bash"

# frame FILM MILLISECONDS [FLAG...]: the text that a browser shows at that moment.
frame() {
	local flags=(--headless --disable-gpu --disable-quic --no-first-run --disable-background-networking
		--disable-component-update --disable-sync --user-data-dir="$PWD/profile" "${@:3}")

	[ "$(id -u)" != 0 ] || flags+=(--no-sandbox)
	cat "$1" - >page.html <<-END
		<script>
		for (const animation of document.getAnimations()) { animation.pause(); animation.currentTime = $2 }
		const shows = part => !part || (getComputedStyle(part).opacity != 0 && shows(part.parentElement))
		const texts = [...document.querySelectorAll('.cue text')].filter(shows)
		document.body.textContent = 'frame: ' + texts.map(text => text.textContent).join(', ') + '.'
		</script>
	END
	chromium "${flags[@]}" --dump-dom "file://$PWD/page.html" 2>/dev/null | grep -o 'frame: [^.]*'
}

@test "with no route, every format shows how far the light gets" {
	need pamcut pamtopnm
	record mirror 'row #.!' 'row **.' 'row #*.' | mirrorbfs -a >solved
	gridfmt -f time solved | gives '0 0 0' '-1 -1 1' '-1 -1 1'
	gridfmt -f json solved | grep -o '"unique.*' | gives '"unique":null,"lit":[[0,0,0],[null,null,1],[null,null,1]]}'
	gridfmt -f text solved | sed -n '4,5p;$p' | gives '  1 # : !' '  2 * * :' '  3: - - 1'
	gridfmt -f ppm -z 1 solved >light.ppm
	equal "$(pixel light.ppm 1 0), $(pixel light.ppm 2 2)" '255 243 176, 74 143 196'
	sed 's/^lit - - 1/lit 4 - 1/' solved >s
	fails "gridfmt: s:9: -: the light in row 2, column 1 disagrees with the house or with 'mirrors'" gridfmt s
}

@test "a film plays in a browser, rests on its last frame, and repeats" {
	need chromium
	record virus 'deadline 7' 'delay 3' 'row *.#.' | virusspread -a | gridfmt -f film >film.svg
	frame film.svg 0 | gives 'frame: hour 0'
	frame film.svg 3000 | gives 'frame: hour 1, 1'
	frame film.svg 9900 | gives 'frame: hour 7, 1, 5, 6'
	frame film.svg 13000 | gives 'frame: hour 1, 1'
	frame film.svg 0 --force-prefers-reduced-motion | gives 'frame: hour 7, 1, 5, 6'
}

# first_layer: the colours in which the film on standard input paints its cells at the start.
first_layer() {
	grep -Eo 'from0"><g stroke="#[0-9a-f]*' | sed 's/.*#//' | xargs
}

@test "a film starts with the cells as they were before the search" {
	wall=3a404c
	# The shade of time 0 is there from the start too. It comes last.
	record mirror 'row #!' 'row *#' | mirrorbfs -a | gridfmt -f film | first_layer | gives "$wall fff3b0"
	record maze 'row ..' 'row #.' 'trip 1 1 2 2' | gridpath -a | gridfmt -f film | first_layer |
		gives "$wall 8c1d6b"
	record virus 'row *.' 'row @#' | virusspread -a | gridfmt -f film | first_layer |
		gives "$wall bfdff2 f6c368 8c1d6b"
}

@test "a film draws the route only at its end" {
	record mirror 'row #.#' | mirrorbfs -a >house.grid
	record maze 'row ...' 'trip 1 1 1 3' | gridpath -a >maze.grid
	for solved in house.grid maze.grid; do
		gridfmt -f film "$solved" | grep '<polyline' | sed -n 1p | cut -c 1-22 |
			gives '<g class="cue from32">'
	done
}

@test "a film's counter shows the latest time of each step" {
	for row in "*$(repeated 310 .)" "$(repeated 310 .)*"; do
		record virus "row $row" | virusspread -a | gridfmt -f film | grep -o '>hour [0-9]*<' |
			sed -n '1,3p;32p' | gives '>hour 4<' '>hour 14<' '>hour 24<' '>hour 310<'
	done
}

@test "each file of -o is a film" {
	gridparse campus.txt campus.txt | virusspread -a | gridfmt -f film -o %d.svg
	cmp 1.svg campus.svg
	cmp 2.svg campus.svg
}

@test "a film's size follows its cells, and not its hours" {
	gridparse campus.txt | virusspread -a -d none -b 1000000 | gridfmt -f film >film.svg
	[ "$(wc -c <film.svg)" -lt 20000 ]
	run -1 grep -q '<script' film.svg
}

@test "a film needs times, and a grid within its limit" {
	for pair in mirrorbfs:house.txt virusspread:campus.txt; do
		gridparse "${pair#*:}" | mirrorbfs | virusspread >solved
		fails "gridfmt: ${pair#*:}: no times to show; put ${pair%:*} -a before gridfmt" gridfmt -f film solved
	done
	gridgen -i 2 -z 1025 virus | virusspread -a | grep -v ^name >large
	fails 'gridfmt: -: over the limit of 1,048,576 cells in a film; -f ppm draws large grids' gridfmt -f film large
}

@test "the README's film is what the tools draw" {
	gridparse campus.txt | virusspread -a | gridfmt -f film | cmp - campus.svg
}

@test "unchecked pieces stand evenly apart, whether they fit or not" {
	printf '142\n132\n' | gridparse | gridfmt -f svg | grep -o '"M[0-9]* 0h48' | tr -d '"' | xargs |
		gives 'M0 0h48 M76 0h48 M152 0h48 M0 0h48 M76 0h48 M152 0h48'
}

@test "thirty small figures make a sheet, and none lies on another" {
	gridgen -n 30 -z 5 mirror | gridfmt -f svg >sheet.svg
	awk -F '"' 'NR == 1 { exit !($6 < 1.6 * $4 && $4 < 1.6 * $6) }' sheet.svg
	grep 'class="figure"' sheet.svg | sort -u | grep -c . | gives 30
}
