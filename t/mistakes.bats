#!/usr/bin/env bats
# With default options, gridgen and gridjudge catch each classic mistake and shrink it.
# shellcheck source=t/helper.bash
source "$BATS_TEST_DIRNAME/helper.bash"

# catches KIND: each line of standard input is a mistake, its verdict, and the most bytes of input.
catches() {
	gridgen "$1" >cases
	while read -r mistake verdict most; do
		echo "$mistake"
		run -1 --separate-stderr gridjudge "$HELPERS/mistakes/$1" "$mistake" <cases
		[[ $stderr == "gridjudge: $verdict on gridgen "* ]]
		[ "${#output}" -lt "$most" ]
		gridparse -s <<<"$output" >shrunk
		gridjudge -a "$HELPERS/mistakes/$1" <shrunk | cut -f 3 | gives OK
		[ "$verdict" != TIME ] || continue # near the limit, a second run may pass
		run -1 gridjudge -a "$HELPERS/mistakes/$1" "$mistake" <shrunk
		cut -f 3 <<<"$output" | gives "$verdict"
	done
}

@test "the right solvers pass" {
	for kind in mirror blocks virus; do
		gridgen "$kind" | gridjudge -t 60 "$HELPERS/mistakes/$kind" 2>&1 |
			gives 'gridjudge: the answers agree on 500 inputs'
	done
}

# A house of side 2, 3 and 4 has 8, 14 and 22 bytes.
@test "mirror mistakes" {
	catches mirror <<-'END'
		seen-by-cell WRONG 14
		first-visit WRONG 14
		first-arrival WRONG 22
		must-turn WRONG 14
		turn-anywhere WRONG 14
		one-hand WRONG 8
		one-heading WRONG 8
		door-on-border WRONG 14
		any-door WRONG 22
		adjacent-doors WRONG 8
		through-walls WRONG 14
		wraps-round WRONG 8
		small-infinity WRONG 243
		count-in-a-byte WRONG 509
		short-array CRASH 2553
	END
}

@test "blocks mistakes" {
	catches blocks <<-'END'
		any-start WRONG 4
		any-end WRONG 4
		skips-first WRONG 5
		skips-last WRONG 5
		flat-meets-flat WRONG 9
		extra-pair WRONG 11
		missing-pair WRONG 10
		counts-only WRONG 5
		lone-piece WRONG 4
		sticky-verdict WRONG 8
		short-buffer WRONG 1004
		last-place WRONG 10002
		number-in-a-byte WRONG 514
	END
}

@test "virus mistakes" {
	catches virus <<-'END'
		safe-at-deadline WRONG 15
		no-delay WRONG 16
		short-delay WRONG 16
		solid-buildings WRONG 18
		first-visit WRONG 22
		one-source WRONG 18
		needs-source WRONG 14
		no-minus-one WRONG 14
		diagonals WRONG 18
		wraps-round WRONG 18
		column-order WRONG 18
		square-only WRONG 15
		small-infinity WRONG 23
		short-array CRASH 1016
		sweeps-hourly TIME 1001100
	END
}
