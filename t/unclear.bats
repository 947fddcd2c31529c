#!/usr/bin/env bats
# Files that could be misread are refused, with the way out, and get no answer.
# shellcheck source=t/helper.bash
source "$BATS_TEST_DIRNAME/helper.bash"

# unclear TEXT MESSAGE [OPTION...]: a refusal, and no chain or row before it.
unclear() {
	refuses "$@"
	run -1 grep -E '^(chain|row)' <<<"$output"
}

@test "a first chain with a remark is not dropped as a title" {
	for line in '142 # valid one' '12 not valid' 'Input: 142' 'chain=1492' '**Input:** 142' '"142","a remark"'; do
		unclear "Samples\n$line\n132\n0\n" ':2: is this a title, or a chain with a remark? Put a chain alone on its line; -k blocks or -r skips a title'
		parsed "$line\n132\n" -k blocks | gives 'chain 1 132'
	done
	for line in 'Test case 142' '1 sample' '2024 finals' '4921 sample' 'Case: 12' 'Finals: 2024' '12. Sample'; do
		parsed "$line\n132\n" | gives 'chain 1 132'
	done
}

@test "digits under their size are no list, unless a 0 closes them" {
	way='below it? -k blocks reads chains, and -k with -r or -g reads a grid'
	for text in '2 3\n101\n011\n' '3 2\n1 1 1\n1 2 1\n' '2\n12\n42' '2\n1 -1\n10 1\n' '1 2\n11\n2 1\n1\n1\n0 0\n'; do
		unclear "$text" ":1: is this a chain, or the size of the digits $way"
	done
	unclear '2\n1 3\n111\n1 3\n121\n' ":1: is this a chain, or the count of the grids $way"
	{ echo 999; repeated 999 '\n' | sed "s/^/$(repeated 999 1)/"; } >large
	fails "gridparse: large:1: is this a chain, or the size of the digits $way" gridparse large
	echo 0 | cat large - | gridparse | grep -c ^chain | gives 1000
	parsed '2\n12\n42\n0\n' | gives 'chain 1 2' 'chain 2 12' 'chain 3 42'
	parsed '2\n12\n42\n142\n' | gives 'chain 1 2' 'chain 2 12' 'chain 3 42' 'chain 4 142'
}

@test "three lines of digits of one length, with a 0 or a 9, are no list unless a 0 closes them" {
	for text in '131\n191\n111\n' '000\n010\n000\n' '0123\n4567\n1111' '1 2 3\n4 5 6\n7 8 9\n'; do
		unclear "$text" ':1: are these digits a maze, or chains with no closing 0? -k maze reads a maze, and -k blocks reads chains'
	done
	for text in '131\n191\n111\n0\n' '131\n181\n111\n' '131\n191\n1111\n'; do
		parsed "$text" | grep -c ^chain | gives 3
	done
	parsed '131\n191\n' | grep -c ^chain | gives 2
	parsed '142\n0\n131\n191\n111\n' | grep -c ^chain | gives 4
}

@test "numbers above a grid's row get no verdict" {
	for text in '1\n2\n##\n..\n' '2\n2 1 1 3\n*#\n' '1 2\n2\n*#\n'; do
		unclear "$text" ":3: a grid's row, below numbers that are no contest's header; -k with -r or -g deals with other headers"
	done
	unclear '1\n1 2\n1 1 1 1\n*#\n' ":4: a grid's row, below numbers that are no contest's header; -k with -r or -g deals with other headers"
	unclear '2 2\nSx\n' ":2:1: unexpected 'S'; a chain is made of digits (for a grid of numbers, use -k, -r and -m)"
}

@test "a Markdown heading is a title" {
	for line in '### 예제 입력 1' '**Input 1**' '## **예제 12** ##' '**입력**:'; do
		parsed "$line\n2\n##\n..\n$line\n2\n#.\n#.\n" | gives 'row ##' 'row ..' 'case 2' 'row #.' 'row #.'
	done
	refuses '2\n##\n..\n# . o\n' ':4: an extra row; line 1 promises 2'
}

@test "a note below a grid leaves it whole" {
	for line in '답 : 2' '=> 0' 'The answer is 0.'; do
		refuses "2\n##\n..\n$line\n" ':4: text with no puzzle below it; a title stands above an input (for a grid of letters, use -k and -m)'
		grep '^row' <<<"$output" | gives 'row ##' 'row ..'
	done
}

@test "a foreign file is named, with the command that converts it" {
	unclear '\x89PNG\r\n\x1a\n\0' ':1: a PNG image; convert it first: pngtopnm -mix -background=white FILE | ppmtopgm' -k virus
	unclear '[\n [2,1],\n [1,0]\n]\n' ":1: a JSON array; convert it first: jq -r '.[] | map(tostring) | join(\" \")' FILE" -k virus -r 0
	unclear '     [,1]\n[1,]    1\n' ':1: a matrix as R shows it; write it with write.table(x, row.names=FALSE, col.names=FALSE) instead' -k maze
	unclear '\x93NUMPY\x01\x00' ':1: a NumPy .npy file; write it with numpy.savetxt instead' -k maze
	unclear '["#.", ".#"]\n' ":1: a JSON array; convert it first: jq -r '.[]' FILE"
	parsed '[Sample 1]\n142\n' | gives 'chain 1 142'
}

@test "the command for a printed array works, also where NumPy has wrapped a row" {
	convert="tr -d \"[,'\\n\" <FILE | tr ']' '\\n'"
	for text in '[[1 2\n  3]\n [4 5\n  6]]\n' "[['1', '2', '3'], ['4', '5', '6']]\n"; do
		unclear "$text" ":1: a printed array; convert it first: $convert" -k maze
		sh -c "${convert/FILE/f}" | gridparse -k maze | grep ^row | gives 'row 123' 'row 456'
	done
}

@test "the commands for PAM and PNG images work, and transparent ground is open" {
	need pamtopnm pamtopng pngtopnm ppmtopgm
	printf 'P7\nWIDTH 2\nHEIGHT 1\nDEPTH 2\nMAXVAL 255\nTUPLTYPE GRAYSCALE_ALPHA\nENDHDR\n\0\0\0\377' >pam
	pamtopng pam >png
	while read -r image row; do
		run -2 --separate-stderr gridparse -k virus "$image"
		convert=${stderr##*first: }
		sh -c "${convert/FILE/$image}" | gridparse -k virus | grep ^row | gives "row $row"
	done <<-'END'
		pam @@
		png .@
	END
}

@test "text that would reorder a message is escaped" {
	fails 'gridparse: a\xe2\x80\xaeb\xe2\x81\xa6: No such file or directory' gridparse $'a\342\200\256b\342\201\246'
}
