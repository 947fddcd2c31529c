# What the tests of forms share.
# shellcheck shell=bash
# shellcheck source=t/helper.bash
source "$BATS_TEST_DIRNAME/helper.bash"

# bad_form FORM MESSAGE: both tools refuse the form, which has escapes, and write nothing.
bad_form() {
	printf '%b' "$1" >bad.form
	fails "gridgen: bad.form$2" gridgen -f bad.form
	equal "$output" ''
	fails "gridparse: bad.form$2" gridparse -f bad.form house.txt
	equal "$output" ''
}

# impossible FORM LINE: gridgen finds no input, blames that line, and writes nothing.
impossible() {
	printf '%b' "$1" >bad.form
	run -2 --separate-stderr gridgen -x -f bad.form
	[[ $stderr == "gridgen: bad.form:$2: found no input that fits this line: "* ]]
	equal "$output" ''
}

# fits FORM TEXT: the text fits the form exactly. Both have escapes.
fits() {
	printf '%b' "$1" >a.form
	printf '%b' "$2" >f
	gridparse -s -f a.form f | gridfmt -f input | cmp - f
}

# misfits FORM TEXT MESSAGE: gridparse refuses the text with this message.
misfits() {
	printf '%b' "$1" >a.form
	refuses "$2" "$3" -f a.form
}

# The lines of each input of a stream, with "end" after each.
inputs() {
	sed -n -e 's/^line //p' -e '/^end$/p' "$@"
}

# Each input of a stream on one line, with a slash after each of its lines.
joined() {
	awk '/^line / { printf "%s/", substr($0, 6) } /^end$/ { print "" }' "$@"
}

# The length in bytes of each input of a stream.
lengths() {
	awk '/^line / { bytes += length($0) - 4 } /^end$/ { print bytes; bytes = 0 }' "$@"
}

# shrinks FORM AWK_CONDITION LINE...: from medium inputs, a failure on such lines shrinks to these.
shrinks() {
	printf '%b' "$1" >a.form
	echo "$2 { wrong = 1 } END { print wrong + 1 }" >mine.awk
	gridgen -n 480 -f a.form | awk '/^grid / { count++ } count > 330' >start
	run -1 --separate-stderr gridjudge -r 'echo 1' awk -f mine.awk <start
	gives "${@:3}" <<<"$output"
}

# shrinks_from AWK_CONDITION INPUT LINE...: the same, for a.form and from one given input.
shrinks_from() {
	echo "$1 { wrong = 1 } END { print wrong + 1 }" >mine.awk
	printf '%b\n' "$2" | gridparse -f a.form >start
	run -1 --separate-stderr gridjudge -r 'echo 1' awk -f mine.awk <start
	gives "${@:3}" <<<"$output"
}
