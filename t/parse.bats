#!/usr/bin/env bats
# gridparse on the contest's inputs, as people save them.
# shellcheck source=t/helper.bash
source "$BATS_TEST_DIRNAME/helper.bash"

@test "any mix of ways to save a file gives the clean file's record" {
	for kind in mirror blocks virus; do
		for seed in $(seq 60); do
			gridgen -i $((seed * 6)) "$kind" | gridfmt -f input >clean
			"$HELPERS/tools/resave" "$seed$seed${#kind}" <clean >saved
			gridparse <saved | cmp - <(gridparse <clean) || {
				echo "$kind, seed $seed"
				return 1
			}
		done
	done
}

@test "saved files are read across the edge of a read" {
	gridgen -i 1 -z 300 virus | gridfmt -f input >clean
	gridparse <clean >expected
	for seed in $(seq 12); do
		"$HELPERS/tools/resave" "$seed" <clean | gridparse | cmp - expected
	done
}

@test "rarer encodings and marks give the same rows" {
	for text in '2\0\n\0#\0.\0\n\0.\0#\0' \
		'\xff\xfe\0\0\x32\0\0\0\n\0\0\0#\0\0\0.\0\0\0\n\0\0\0.\0\0\0#\0\0\0' \
		'\xbf\xb9\xc1\xa6 1\n\xa3\xb2\n\xa3\xa3\xa3\xae\n.#' \
		'\xa02\n#\xa0.\n.\xa0#' \
		'2\xe2\x80\xa8#.\xc2\x85.#' \
		'Input\n=====\n~~~\n2\n#.\n.#\n~~~' \
		$'```2\n#.\n.#```'; do
		parsed "$text" | gives 'row #.' 'row .#'
	done
}

@test "a file holds several inputs, and chain numbers restart" {
	cat house.txt house.txt | gridparse | mirrorbfs | gridfmt -f tsv | cut -f 2,4 |
		gives $'1\t3' $'2\t3'
	parsed '142\n12\n0\nSecond list\n1\n0\n0\n' |
		gives 'chain 1 142' 'chain 2 12' 'case 2' 'chain 1 1' 'case 3'
}

@test "the kind is told from the header, unless -k says it" {
	parsed '12\n142\n' | gives 'chain 1 12' 'chain 2 142'
	parsed '1 2\n1 1 1 0\n*.\n' | gives 'deadline 1' 'delay 1' 'row *.'
	parsed '1 2\n1 4 4 2\n' -k blocks | gives 'chain 1 12' 'chain 2 1442'
	parsed '12\n' -k blocks | gives 'chain 1 12'
}

@test "a faulty grid is refused with its line and column" {
	refuses '3\n#..\n..\n..#\n' ':3: row 2 has 2 cells, but line 1 promises 3'
	refuses '2\n#..\n.#\n' ':2:3: row 1 has 3 cells, but line 1 promises 2'
	refuses '3\n#..\n..#\n' ':4: row 3 is missing; line 1 promises 3'
	refuses '2\n#.\n.#\n..\n' ':4: an extra row; line 1 promises 2'
	refuses '2\n##\n.#\n' ':3:2: a third door; a house has exactly two'
	refuses '2\n#.\n..\n' ':1: a house has two doors (#), but this has 1; -p adds one'
	refuses '2\n#,,.\n.,#\n' ':2:3: an empty cell inside the row'
	refuses '2\n#.\nsee below\n.#\n' ":3:1: unexpected 'see'; a mirror cell is one of # . ! *"
	refuses '1 2\n1 1 1 0\n*!\n' ":3:2: unexpected '!'; a virus cell is one of * # . @"
}

@test "a column counts the file's own characters" {
	refuses '\xef\xbb\xbf4\r\n\xc2\xa0\xe2\x80\xa6o\r\n' ":2:3: unexpected 'o'; a mirror cell is one of # . ! *"
}

@test "what could be misread is refused" {
	refuses '142 132\n' ":1:1: '142' is more than one piece, on a line whose pieces are separated" -k blocks
	refuses '142\n0142\n' ':2:1: a chain cannot start with 0; a 0 alone ends the list'
	refuses '142\nmore\n142\n' ":2:1: unexpected 'm'; a chain is made of digits"
	refuses '12\n' ':1: is this number a chain, or a house with no rows? -k blocks reads a chain'
	refuses '#.\n.#\n' ':1: no header; -k mirror, virus or maze reads rows without one'
	refuses '3 1\n0 1\n' ':2:1: a chain cannot start with 0; a 0 alone ends the list (for a grid of numbers, use -k, -r and -m)'
	refuses '' ': the file is empty'
	refuses '\x7fELF\x02\x01' ':1: binary data (a byte 0x02), not text'
}

@test "whole grids and chains before a fault are delivered" {
	run -2 --separate-stderr parsed '142\n14x\n'
	equal "$output" $'chain 1 142\nmore\nerror -:2:3: unexpected \'x\'; a chain is made of digits'
	run -2 --separate-stderr parsed '2\n##\n..\n2\n#.\n'
	equal "$output" $'row ##\nrow ..\ncase 2\nerror -:6: row 2 is missing; line 4 promises 2'
}

@test "wrong counts of sources and buildings are only a warning" {
	run -0 --separate-stderr parsed '1 2\n1 1 0 5\n*#\n'
	equal "$stderr" 'gridparse: -:2: warning: X and B are 0 and 5, but the rows, which count, have 1 source and 1 building'
}

@test "-s accepts exact contest files" {
	gridparse -s house.txt chains.txt campus.txt | cmp - <(gridparse house.txt chains.txt campus.txt)
}

@test "-s refuses any other bytes" {
	refuses '2\r\n##\r\n..\r\n' ':1:2: a line must end with LF alone, not CR or CRLF' -s
	refuses '2\n##\n..' ':3:3: the last line has no newline' -s
	refuses '2\n## \n..\n' ":2:3: unexpected ' '; a mirror cell is one of # . ! *" -s
	refuses '2\n##\n..\n\n' ':4: an extra line; the file must end with its one input' -s
	refuses '02\n##\n..\n' ':1:1: N has a leading zero' -s
	refuses '\xef\xbb\xbf142\n0\n' ":1:1: a byte order mark or UTF-16; the contest's files are ASCII" -s
	refuses '142\n' ':2: the file ends where the closing 0 should be' -s
}

@test "-s holds a file to the contest's limits and promises" {
	refuses '51\n#\n' ':1:1: N must be from 2 to 50 in the contest' -s
	refuses '2\n#.\n.#\n' ':2:1: no route leads from this door to the other; the contest promises one' -s
	refuses '192\n0\n' ":1:2: unexpected '9'; a contest piece is a digit from 1 to 8" -s
	refuses "$(repeated 10001 1)\n0\n" ':1:10001: a chain has at most 10,000 pieces in the contest' -s
	refuses '1 1\n1 2 0 0\n.\n' ':2:3: the delay TB must not be over the deadline TG in the contest' -s
	refuses '1 1\n2001 1 0 0\n.\n' ':2:1: the deadline TG must be from 1 to 2000 in the contest' -s
	refuses '1 1\n1 1 0 1\n.\n' ":2: B is 1, but the rows have 0 of '#'" -s
	refuses '1 1\n1 1 0 0\n@\n' ":3:1: unexpected '@'; a contest cell is one of * # ." -s
}

@test "a title has more letters than digits and symbols" {
	parsed 'abc 12\n142\n' | gives 'chain 1 142'
	refuses 'ab 12\n142\n' ":1:1: unexpected 'ab'; a chain is made of digits"
	refuses 'a.b.\n2\n##\n..\n' ':1: no header; -k mirror, virus or maze reads rows without one'
}

@test "symbols and other scripts' digits are no letters" {
	for line in '×××' '■■■' '١٤٢' '१४२' '😀😀'; do
		refuses "$line\n142\n" ':1: no header; -k mirror, virus or maze reads rows without one'
	done
}

@test "a surrogate pair is one character, and half of one costs only itself" {
	refuses '\xff\xfe1\0\n\0\x31\0\x3d\xd8\0\xde' ":2:2: unexpected '😀'; a chain is made of digits" -k blocks
	parsed '\xfe\xff\0a\xd8\x3d\0\n\0\x31\0\x32\0\n\0\x30' | gives 'chain 1 12'
	refuses '\xff\xfe1\0\x34' ":1:2: unexpected '�'; a chain is made of digits" -k blocks
}

@test "curly quotes are quotes" {
	parsed '2\n“#”,“.”\n“.#”\n' | gives 'row #.' 'row .#'
}

@test "two tabs have an empty cell between them" {
	refuses '2\n#\t\t.\n.\t#\n' ':2:3: an empty cell inside the row'
}

@test "only a lone number that could be a house's size is in doubt" {
	for size in 2 50; do
		refuses "$size\n" ':1: is this number a chain, or a house with no rows? -k blocks reads a chain'
	done
	parsed '51\n' | gives 'chain 1 51'
	parsed '1\n' | gives 'chain 1 1'
}
