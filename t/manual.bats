#!/usr/bin/env bats
# The examples in the manual and the README print what they say.
# shellcheck source=t/helper.bash
source "$BATS_TEST_DIRNAME/helper.bash"

OPTIONAL='jq|numpy|pnmtopng|ffmpeg|parallel'

# extract_examples FILE...: writes each block with a "$ " prompt as N.sh, and its output as N.expected.
# An indented line straight after a command goes on with that command.
extract_examples() {
	mkdir examples
	awk '
		/^\.Bd -literal|^```console/ { inside = 1; name = "examples/" ++count; next }
		/^\.Ed|^```/ { inside = 0; close(name ".sh"); close(name ".expected") }
		!inside { next }
		FILENAME !~ /\.md$/ {
			gsub(/\\&/, ""); gsub(/\\-/, "-"); gsub(/\\\(aq/, "\047"); gsub(/\\\(ga/, "`")
			gsub(/\\\(ha/, "^"); gsub(/\\\(ti/, "~"); gsub(/\\e/, "\\")
		}
		/^\$ / || (continued && /^    /) {
			sub(/^\$ /, ""); print >(name ".sh"); printf "" >(name ".expected")
			continued = 1; next
		}
		{ print >(name ".expected"); continued = 0 }' "$@"
}

# run_examples GREP_OPTION PATTERN: those that grep lists, each in a fresh copy of the samples.
# It ends in the folder of the last.
run_examples() {
	extract_examples "$ROOT"/man/* "$ROOT/README.md"
	grep -E "$1" -w "$2" "$PWD"/examples/*.sh >scripts
	[ -s scripts ]
	while read -r script; do
		cat "$script"
		cp -R "$ROOT/t/data" "$script.work"
		cd "$script.work" || return
		diff "${script%.sh}.expected" <(HOME=$PWD sh "$script" </dev/null 2>&1)
	done <scripts
}

@test "the examples that need only POSIX tools" {
	run_examples -L "$OPTIONAL"
}

@test "the examples of the README and the tour work one after another in one folder" {
	extract_examples "$ROOT/README.md" "$ROOT/man/gridtools.7"
	grep -ELw "$OPTIONAL" examples/*.sh | sort -t / -k 2n >scripts
	[ -s scripts ]
	while read -r script; do
		diff "${script%.sh}.expected" <(sh "$script" </dev/null 2>&1)
	done <scripts
}

@test "the examples with jq" {
	need jq
	run_examples -l jq
}

@test "the example with NumPy" {
	python3 -c 'import numpy' 2>/dev/null || skip 'needs NumPy'
	run_examples -l numpy
}

@test "the example with Netpbm" {
	need pnmtopng
	run_examples -l pnmtopng
	[ -s reach.png ]
}

@test "the film" {
	need ffmpeg ffprobe
	run_examples -l ffmpeg
	ffprobe -v error -count_frames -show_entries stream=nb_read_frames -of csv=p=0 outbreak.gif |
		gives 16
}

@test "the examples with GNU parallel" {
	parallel --version 2>/dev/null | grep GNU >/dev/null || skip 'needs GNU parallel'
	run_examples -l parallel
}

@test "each option in a tool's help is in its page" {
	for page in "$ROOT"/man/*.1; do
		"$(basename "$page" .1)" -h | grep -Eo '^  -.(, -[^-])?' | tr -cd '[:alnum:]\n' | fold -w 1 | sort |
			diff - <(sed -n 's/^\.It Fl \(.\).*/\1/p' "$page" | sort)
	done
}

@test "examples have no character that groff would make typographic" {
	sed -n '/^\.Bd -literal/,/^\.Ed/{/^\./!p;}' "$ROOT"/man/* | sed 's/\\-//g' >literal
	[ -s literal ]
	run -1 grep "[-'\`^~]" literal
}
