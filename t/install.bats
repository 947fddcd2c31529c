#!/usr/bin/env bats
# Building and installing, from a copy of the source.
# shellcheck source=t/helper.bash
source "$BATS_TEST_DIRNAME/helper.bash"

@test "the README's first commands work, and so does an installed copy" {
	unset MAKEFLAGS MAKELEVEL MFLAGS CC CFLAGS CPPFLAGS LDFLAGS
	mkdir -p clone/t
	cp -R "$ROOT"/{GNUmakefile,src,man} clone
	cp -R "$ROOT/t/data" clone/t
	{ grep -m 1 '^make ' "$ROOT/README.md"; grep -m 1 '^\$ ' "$ROOT/README.md" | cut -c 3-; } >first
	# The tools under test are first on PATH, and must not stand in for the new ones.
	(cd clone && PATH=${PATH#*:} sh ../first 2>&1) | gives 3

	stage="$PWD/a stage"
	make -s -C clone install DESTDIR="$stage" PREFIX=/opt/grid
	(PATH=$stage/opt/grid/bin && gridparse house.txt | mirrorbfs | gridfmt) | gives 3
	for page in "$ROOT"/man/*; do
		cmp "$page" "$stage/opt/grid/share/man/man${page##*.}/${page##*/}"
	done
	make -s -C clone uninstall DESTDIR="$stage" prefix=/opt/grid
	equal "$(find "$stage" -type f)" ''

	# A header and a flag each make the objects stale.
	touch clone/src/grid/tiles.h
	make -n -C clone | grep -c -- '-c .*virus/search.c' | gives 1
	make -C clone CFLAGS=-DMINE .build/lib/scan.o | grep -c -- '-DMINE.*scan.c' | gives 1
	make -s -C clone clean
	equal "$(find clone/bin clone/.build -type f 2>/dev/null)" ''
}
