#!/usr/bin/env bats
# gridparse loses no row and cuts no cell in silence.
# shellcheck source=t/helper.bash
source "$BATS_TEST_DIRNAME/helper.bash"

ROW_NAMES=' (if the table has headings and names of rows, save it without them)'

# cells TEXT [OPTION...]: the rows or the costs of a text that is read with no message.
cells() {
	parsed "$@" 2>messages | grep -E '^(row|cost)' && [ ! -s messages ]
}

# warns TEXT MESSAGE [OPTION...]: the text is read, with this one warning.
warns() {
	run -0 --separate-stderr parsed "$1" "${@:3}"
	equal "$stderr" "gridparse: -$2"
}

# scribbled SEED: reads a random grid, and leaves its cells and the messages in files.
scribbled() {
	local options=()
	"$HELPERS/tools/scribble" "$1"
	while IFS= read -r option; do options+=("$option"); done <options
	gridparse "${options[@]}" grid 2>messages | grep -E '^(row|cost)' >cells || :
}

# shown SEED: fails, and shows what scribbled has left.
shown() {
	echo "seed $1"
	tail -n +1 options grid expected cells messages
	return 1
}

@test "a random grid is read exactly, with any words, separators, title, labels and decimal mark" {
	for seed in $(seq 2 2 600); do
		scribbled "$seed"
		{ cmp -s expected cells && ! grep -v "warning: 'west.*' is skipped" messages; } || shown "$seed"
	done
}

@test "a random grid with a spoiled cell or line gets a message, and unmarked labels a refusal" {
	for seed in $(seq 1 2 800); do
		scribbled "$seed"
		[ -s messages ] || shown "$seed"
		[ -s expected ] || [ ! -s cells ] || shown "$seed"
	done
}

@test "a line that reads as a row is a row" {
	cells '1 wet 1\n1 1 1\n' -k maze -m wet=wall | gives 'row 1#1' 'row 111'
	cells 'nan,nan,1\n1,1,1\n' -k maze -p 2,1 | gives 'row ##1' 'row 111'
	cells 'wet wet\n* .\n' -k virus -m wet=wall | gives 'row @@' 'row *.'
	parsed 'one two\n142\n' -k blocks -m one=1 -m two=2 | gives 'chain 1 12' 'chain 2 142'
	cells '~~~\nS.E\n' -k maze -m '~=wall' | gives 'row ###' 'row ...'
	cells $'```S..\n..E```\n' -k maze | gives 'row ...' 'row ...'
	cells 'A title\n   \n * \n' -k virus -m ' =open' | gives 'row ...' 'row .*.'
}

@test "a title does not count as a word of the file" {
	cells 'wall map\n.#.\n' -k maze -m wall=5 | gives 'row .5.'
}

@test "a title above bare rows is silent only with another count of cells" {
	cells 'A house\n#.\n.#\n' -k mirror | gives 'row #.' 'row .#'
	cells 'My own map\n1,2,3\n' -k maze | gives 'row 123'
	cells 'Costs,,\n1,2,3\n' -k maze | gives 'row 123'
	skipped='is skipped as a title; if it is a row, -m maps its cells'
	warns 'My own map\n1 2 3\n' ":1: warning: 'My own map' $skipped" -k maze
	warns 'A map\nabc\n*..\n' ":2: warning: 'abc' $skipped" -k virus
	warns 'north,1\n4,5\n' ":1: warning: 'north,1' $skipped" -k maze
	warns ',,a\n4,5,6\n' ":1: warning: 'a' $skipped" -k maze
	rule='a maze cell is one of # . S E, or a cost (-m maps others)'
	refuses 'A map\n1,oops,2\n1,2,3\n' ":2:3: unexpected 'oops'; $rule; if this is a title, -r 2 skips it" -k maze
	refuses 'nan nan -1 -1 oops oops\n1 2 3 4 5 6\n' ":1:9: '-1' is negative; a cost is from 0 to 1,000,000, and -m -1=wall makes it a wall; if this is a title, -r 1 skips it" -k maze
	refuses 'ab1\n123\n' ":1:1: unexpected 'a'; $rule; if this is a title, -r 1 skips it" -k maze
}

@test "a title may stand behind Markdown's >" {
	cells '> **Input 1**\n2\n##\n..\n> > ### Input 2\n2\n#.\n#.\n' | gives 'row ##' 'row ..' 'row #.' 'row #.'
	cells '> **Input 1**\n>\n> ---\n1\n*\n' -k virus -g N | gives 'row *'
	cells '> **Input 1**\n*.\n' -k virus | gives 'row *.'
}

@test "a grid of letters is blamed at its first row" {
	refuses 'My own map\nabcd\nbcde\n' ":2:1: unexpected 'a'; a virus cell is one of * # . @ (-m maps others)" -k virus
	refuses 'abcd\nbcde\n' ':1: text with no puzzle below it; a title stands above an input (for a grid of letters, use -k and -m)'
	refuses '2\n##\n..\nnote\n' ':4: text with no puzzle below it; a title stands above an input' -k mirror
}

@test "a fence stands above the rows or below them" {
	question='is this a Markdown fence, or a row?'
	among="$question A fence cannot stand among the rows; -m maps cells such as ~"
	alone="$question It is as wide as the rows, and no fence is on their other side; -m maps cells such as ~"
	refuses '..\n..\n~~~\n..\n' ":3: $among" -k maze
	refuses $'2\n#.\n```\n.#\n' ":3: $among"
	refuses '..~~~\n..\n' ":1: $among" -k maze
	refuses '~~~\n...\n' ":1: $alone" -k maze
	refuses '~~~ab\n.....\n' ":1: $alone" -k maze
	refuses '~~~S.\n.....\n' ':2:3: row 2 has 5 cells, but line 1 has 2 (~~~ is read as a fence, unless -m maps ~)' -k maze
	refuses '.....\n..~~~\n' ':2: row 2 has 2 cells, but line 1 has 5 (~~~ is read as a fence, unless -m maps ~)' -k maze
	refuses '*..\n~~~\n' ":2: $alone" -k virus
	refuses '~~~\n*..\n~~~\n~~~\n' ":3: $alone" -k virus
	cells '~~~\n...\n~~~\n' -k maze | gives 'row ...'
	cells '~~~\n....\n' -k maze | gives 'row ....'
	cells '~~~\n1 3\n*..\n~~~\n~~~\n1 3\n..*\n~~~\n' -k virus -g 'R C' | gives 'row *..' 'row ..*'
}

@test "a leading tab is an empty cell, unless every row has it" {
	empty='an empty cell at the start of the row: a tab that other rows lack'
	refuses '3\t2\t\n\t5\t6\n' ":2:1: $empty" -k maze -r 0
	refuses '\t*\t.\n.\t.\n' ":1:1: $empty$ROW_NAMES" -k virus
	refuses '\t1\t2\n\t\t3\t4\n' ":2:1: $empty" -k maze -r 0
	cells '\t*\t.\n\t.\t.\n' -k virus | gives 'row *.' 'row ..'
	cells '\t* .\n. .\n' -k virus | gives 'row *.' 'row ..'
}

@test "a row of numbers has one separator" {
	for row in '10,20\t' '10,20;' '"10,20"' '10,\t20' ' 10 ; 20 ' '"10" "20"' '"10 20",,'; do
		cells "$row\n" -k maze | gives 'cost 10 20'
	done
	refuses '1,5 9,5\n' ":1:3: '5 9' is not one cell; this row has commas between its cells (if they are decimal commas, convert it first: tr , .)" -k maze
	refuses '1 2;3\n' ":1:1: '1 2' is not one cell; this row has semicolons between its cells" -k maze
	refuses '1;2\t3\n' ":1:3: '2\\t3' is not one cell; this row has semicolons between its cells" -k maze
	cells '"deep water",1\n' -k maze -m 'deep water=9' | gives 'row 91'
	cells 'S .,#;E\n' -k maze | gives 'row ..#.'
}

@test "under -g, only a header of single zeros is skipped" {
	zeros=(-k virus -m '0=open' -m '1=source')
	refuses '1 2\n10\n00\n' ':3: an extra row; line 1 promises 1' "${zeros[@]}" -g 'R C'
	refuses '2\n10\n00\n000\n' ':4: an extra row; line 1 promises 2' "${zeros[@]}" -g N
	cells '1 2\n10\n0 0\n0\n' "${zeros[@]}" -g 'R C' | gives 'row *.'
}

@test "a first row that could be the size of the rest is refused, with its sides in either order" {
	for size in '3 2' '2 3'; do
		refuses "$size\n1 1\n1 1\n1 1\n" ':1: is this a row, or the size of the rest? -r 0 reads a row, and -r 1 or -g a header' -k maze
	done
}

# independent FIRST SECOND [OPTION...]: the first text does not change how the second is read.
independent() {
	printf '%b' "$1" >first
	printf '%b' "$2" >second
	gridparse "${@:3}" first >apart 2>apart-messages || :
	gridparse "${@:3}" second >>apart 2>>apart-messages || :
	gridparse "${@:3}" first second >together 2>together-messages || :
	diff apart together && diff apart-messages together-messages
}

@test "each file is read as if it were the only one" {
	independent '1,5;2\n' '1,500;2\n' -k maze
	independent 'a b\n1 2 3\n' '0 5 6\n1 7 8\n2 9 9\n' -k maze
	independent '1 wall 1\n' '1 # 1\n' -k maze -m wall=5
	independent '~~~\n...\n~~~\n' '\n...\n~~~\n' -k maze
	independent 'type octile\nheight 1\nwidth 2\nmap\n.W\n' '.#\n' -k maze
}

@test "a maze of walls and spaces is told how to map them" {
	for text in '#####\n#S E#\n' '#####\n#   #\n' '# # #\n#####\n' '# ###\n'; do
		run -2 --separate-stderr parsed "$text" -k maze
		equal "${stderr##*(}" "if spaces are open ground, use -m ' =open')"
	done
	refuses '# . #\n# .\n' ':2: row 2 has 2 cells, but line 1 has 3' -k maze
}

@test "a heading in a file of trips has no field that starts like a number" {
	for line in '(1,1) (1,2)' '-1 a' 'trip 1' '[a]'; do
		printf '%s\n' "$line" '1 1 1 2' >trips
		fails "gridparse: trips:1: cave.txt: expected four whole numbers, row col row col; a scenario starts with 'version 1'" \
			gridparse -k maze -t trips cave.txt
	done
	printf '%s\n' 'My trips' r1,c1,r2,c2 '1 1 1 2' >trips
	parsed '..\n' -k maze -t trips | gives 'row ..' 'trip 1 1 1 2'
}

@test "a heading cannot stand below a trip" {
	printf '%s\n' '1 1 1 2' 'a b c d' >trips
	printf '1 2\n..\n' >f
	fails "gridparse: trips:2: f: expected four whole numbers, row col row col; a scenario starts with 'version 1' (case 1)" \
		gridparse -k maze -g 'R C' -t trips f
}

@test "the file of trips is not also the output" {
	echo 1 1 1 1 >trips
	fails 'gridparse: trips: the input is also the output; write to another file' \
		sh -c 'gridparse -k maze -t trips cave.txt >>trips'
	gives '1 1 1 1' <trips
}
