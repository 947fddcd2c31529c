#!/usr/bin/env bats
# The manual's scripts make the checkers of other judges work.
# The shell lines in single quotes are for the programs that gridjudge starts.
# shellcheck disable=SC2016 source=t/helper.bash
source "$BATS_TEST_DIRNAME/helper.bash"

# adapts SCRIPT: standard input is a checker, and this script of the manual must make it work.
# The checker must accept "three" for the house's 3, say "not so" to "4", and break on "boom".
adapts() {
	{ echo '#!/bin/sh'; cat; } >checker
	chmod +x checker
	sed -n "/^# $1/,/^\.Ed/p" "$ROOT/man/gridjudge.1" | sed "\$d; s/\\\\&//; s/\\\\-/-/g; s/\\\\(aq/'/g" >"$1"
	gridparse house.txt >s
	run -0 gridjudge -k "sh $1" echo three <s
	run -1 gridjudge -k "sh $1" echo 4 <s
	[[ $output == *WRONG*'not so'* ]]
	run -2 gridjudge -k "sh $1" echo boom <s
	[[ $output == *'the checker failed: it exited with status 3'* ]]
}

@test "a testlib checker that gives points" {
	adapts points.sh <<-'END'
		grep -q '#' "$1" && grep -qx 3 "$3" || exit 3
		case $(cat "$2") in
		3) echo 'ok same' >&2; exit 0 ;;
		three) echo 'points 100.0 in words' >&2 ;;
		boom) echo FAIL >&2; exit 3 ;;
		*) echo 'points 99.5 not so' >&2 ;;
		esac
		exit 7
	END
}

@test "a checker from Kattis" {
	adapts kattis.sh <<-'END'
		grep -q '#' "$1" && grep -qx 3 "$2" || exit 1
		case $(cat) in
		3 | three) exit 42 ;;
		boom) exit 0 ;;
		esac
		echo 'not so' >"$3judgemessage.txt"
		exit 43
	END
}

@test "a checker from CMS" {
	adapts cms.sh <<-'END'
		grep -q '#' "$1" && grep -qx 3 "$2" || exit 1
		case $(cat "$3") in
		3 | three) echo 1.0 ;;
		boom) exit 1 ;;
		*) echo 0.5; echo 'not so' >&2 ;;
		esac
	END
	run -2 gridjudge -k './checker "$1" "$3" "$2"; :' echo 4 <s
	[[ $output == *'accepts anything'* ]]
}
