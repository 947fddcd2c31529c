#!/usr/bin/env bats
# The check of imports and calls in make lint.
# shellcheck source=t/helper.bash
source "$BATS_TEST_DIRNAME/helper.bash"

# imports FILE FOLDER: writes a file below src that includes a header of the folder.
imports() {
	mkdir -p "src/${1%/*}"
	echo "#include \"$2/any.h\"" >"src/$1"
}

# calls ONE OTHER: compiles ONE.o, whose function calls that of OTHER.
calls() {
	echo "void $2(void); void $1(void) { $2(); }" >"$1.c"
	cc -c "$1.c"
}

@test "a folder may import itself, lib and the folders below it, and no others" {
	need cc nm tsort
	calls one two
	imports maze/a.c maze
	imports maze/b.c lib
	imports maze/c.c grid
	"$ROOT/t/layers/run" one.o
	imports custom/a.c maze
	imports formgen/a.h custom
	imports judge/a.c form
	imports lib/a.c grid
	imports maze/d.c virus
	run -1 "$ROOT/t/layers/run" one.o
	gives 'src/custom/a.c: custom may not import maze' 'src/formgen/a.h: formgen may not import custom' \
		'src/judge/a.c: judge may not import form' 'src/lib/a.c: lib may not import grid' \
		'src/maze/d.c: maze may not import virus' <<<"$output"
}

@test "files may not call each other in a circle" {
	need cc nm tsort
	printf 'a b\nb a\n' | tsort >/dev/null 2>&1 && skip 'needs a tsort that fails on a circle'
	imports maze/a.c lib
	calls one two
	calls two three
	calls three one
	"$ROOT/t/layers/run" one.o two.o
	run ! "$ROOT/t/layers/run" one.o two.o three.o
}

@test "the check fails if it cannot read the source or an object" {
	need cc nm tsort
	calls one two
	run ! "$ROOT/t/layers/run" one.o
	imports maze/a.c lib
	run ! "$ROOT/t/layers/run" one.o absent.o
}
