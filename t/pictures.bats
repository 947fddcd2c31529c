#!/usr/bin/env bats
# gridfmt's formats for people.
# shellcheck source=t/helper.bash
source "$BATS_TEST_DIRNAME/helper.bash"

@test "text draws a beam that crosses itself" {
	record mirror 'row *#**' 'row #.!*' 'row *!!*' | mirrorbfs | gridfmt -f text | gives \
		'-: 3 mirrors' '' '    1 2 3 4' '  1 * # * *' '  2 #-+-\ *' '  3 * \-/ *' '' \
		'  # door   /\ mirror   + beam   * wall'
}

# icons_on_beam: the cells of the first icons that the svg on standard input draws after its beam.
icons_on_beam() {
	sed -n '/<polyline/{n;p;}' | grep -Eo 'M[0-9] [0-9]'
}

@test "every picture shows a site that the beam passes straight" {
	need pamcut pamtopnm
	record mirror 'row #!.!' 'row ***!' 'row ***#' >house
	for option in -- -a; do
		mirrorbfs "$option" house >solved
		gridfmt -f text solved | sed -n 4,5p | gives "  1 #-!---\\" '  2 * * * !'
		for size in 2 20; do
			gridfmt -f svg -z "$size" solved | icons_on_beam | gives 'M1 0' 'M3 1'
			gridfmt -f ppm -z "$size" solved >house.ppm
			equal "$(pixel house.ppm $((size * 3 / 2)) $((size / 2)))" '16 36 62'
		done
	done
	gridfmt -f film solved | icons_on_beam | gives 'M1 0' 'M3 1'
}

@test "text shows a long chain around its fault" {
	links=$(repeated 100 x | sed s/x/43/g)
	echo "1${links}7${links}42" | gridparse | blockcheck | gridfmt -f text >picture
	column=$(awk '/\^/ { print index($0, "^") }' picture)
	sed -n 2p picture | cut -c "$column" | gives 7
	sed -n 2p picture | grep -Eq '\.\.\.[0-9]{56}\.\.\. \(404 pieces\)$'
	tail -n 1 picture |
		gives '     place 202: the square socket of 3 meets the round socket of 7; 4 or 5 would fit after 3'
}

@test "colour adds nothing but colour, and is off in a pipe" {
	gridparse house.txt chains.txt campus.txt | solve -a >solved
	gridfmt -f text solved >plain
	run -1 grep -q $'\033' plain
	gridfmt -f text -c always solved >coloured
	grep -q $'\033' coloured
	sed $'s/\033\\[[0-9;]*m//g' coloured | cmp - plain
}

@test "a terminal gets colour unless NO_COLOR is set, and never ppm" {
	need_script
	export TERM=xterm
	NO_COLOR='' script -qc 'gridfmt -f text grid1/mirror.grid' /dev/null >screen
	grep -q $'\033' screen
	NO_COLOR=1 script -qc 'gridfmt -f text grid1/mirror.grid' /dev/null >screen
	grep -q '3 mirrors' screen
	run -1 grep -q $'\033' screen
	run -2 script -qec 'gridfmt -f ppm grid1/mirror.grid' /dev/null
	[[ $output == 'gridfmt: -f ppm is binary, and not for a terminal'* ]]
}

@test "a picture refuses a verdict that is not true" {
	record blocks 'chain 1 142 joint 2' >s
	for format in text svg; do
		fails 'gridfmt: -: the verdict of chain 1 is not true of its pieces; blockcheck will make it anew' \
			gridfmt -f "$format" s
	done
}

@test "svg is one well-formed document with a figure for each case, solved or not" {
	need xmllint
	for kind in mirror blocks virus; do gridgen -n 40 "$kind"; done >cases
	{ cat cases; solve <cases; solve -a <cases; } | gridfmt -f svg >all.svg
	equal "$(xmllint --xpath 'count(/*/*[@class="figure"])' all.svg)" 360
}

@test "a name stays text in svg" {
	need xmllint
	cp house.txt $'<b>&"\033\357\277\277'
	gridparse \<* | mirrorbfs | gridfmt -f svg >house.svg
	equal "$(xmllint --xpath 'string(//*[@font-size="16"])' house.svg)" '<b>&"\x1b\xef\xbf\xbf: 3 mirrors'
}

@test "svg merges runs of equal cells" {
	record virus "$(repeated 500 '\n' | sed "s/^/row $(repeated 250 .)$(repeated 250 @)/")" |
		gridfmt -f svg >map.svg
	[ "$(wc -c <map.svg)" -lt 20000 ]
}

@test "ppm puts each cell at its place, and the beam on its route" {
	need pamcut pamfile pamtopnm
	gridparse house.txt | mirrorbfs | gridfmt -f ppm -z 20 >house.ppm
	pamfile house.ppm | gives $'house.ppm:\tPPM raw, 140 by 140  maxval 255'
	equal "$(pixel house.ppm 10 10)" '58 64 76'
	equal "$(pixel house.ppm 50 10)" '0 114 178'
	equal "$(pixel house.ppm 90 110)" '213 94 0'
	equal "$(pixel house.ppm 90 70)" '238 241 245'
}

@test "frames of one grid have one size, and differ" {
	need pamfile
	gridparse campus.txt >campus.grid
	for hour in 0 3 9; do virusspread -a -d "$hour" campus.grid | gridfmt -f ppm >"$hour.ppm"; done
	cat ./?.ppm | pamfile -allimages | cut -f 3 | uniq -c | xargs | gives '3 PPM raw, 336 by 192 maxval 255'
	run -1 cmp -s 3.ppm 9.ppm
}

@test "ppm refuses chains, and an image past its limit" {
	record blocks 'chain 1 142' >s
	fails 'gridfmt: -: -f ppm cannot show a blocks record' gridfmt -f ppm s
	record virus "row $(repeated 1001 .)" >s
	fails 'gridfmt: -: the image is over the limit of 1,000,000,000 pixels; lower -z' gridfmt -f ppm -z 1000 s
}

@test "svg tilts each mirror as the route does" {
	record mirror 'row #!' 'row .#' | mirrorbfs | gridfmt -f svg | grep -Eo 'M1 0m[^"]*' | gives 'M1 0m.29 .29l.42 .42'
	record mirror 'row .#' 'row #!' | mirrorbfs | gridfmt -f svg | grep -Eo 'M1 1m[^"]*' | gives 'M1 1m.29 .71l.42-.42'
}

@test "svg draws pegs outwards and sockets inwards, square or round" {
	echo 15862 | gridparse | blockcheck | gridfmt -f svg | sed -n 's/^<path d="M[0-9]* 0h48\([^"]*\)z.*/\1/p' | gives \
		'v15h-10v18h10v15h-48v-48' \
		'v14a10 10 0 0 0 0 20v14h-48v-15h-10v-18h10v-15' \
		'v14a10 10 0 0 1 0 20v14h-48v-14a10 10 0 0 1 0 -20v-14' \
		'v15h10v18h-10v15h-48v-14a10 10 0 0 0 0 -20v-14' \
		'v48h-48v-15h10v-18h-10v-15'
}

@test "in ppm, a safe building is pale blue and has a frame, unlike a wall" {
	need pamcut pamtopnm
	record virus 'deadline 0' 'row *#@' | virusspread | gridfmt -f ppm -z 40 >campus.ppm
	equal "$(pixel campus.ppm 60 20), $(pixel campus.ppm 46 20)" '191 223 242, 27 31 39'
	equal "$(pixel campus.ppm 100 20), $(pixel campus.ppm 86 20)" '58 64 76, 58 64 76'
}
