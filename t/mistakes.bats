#!/usr/bin/env bats
# The exam catches each classic mistake, and gridjudge shrinks it and names any cause or clue.
# shellcheck source=t/helper.bash
source "$BATS_TEST_DIRNAME/helper.bash"

# catches KIND: each line of standard input is a mistake, its verdict, the most bytes of input, and
# its likely cause or its clue. A slow one has no bytes, since shrinking a million cells takes long.
catches() {
	gridgen -x "$1" >exam
	while read -r mistake verdict most cause; do
		echo "$mistake"
		if [ "$most" = - ]; then
			run -1 gridjudge -a -j 2 -t 60 "$HELPERS/mistakes/$1" "$mistake" <exam
			cut -f 3 <<<"$output" | sort -u | gives "$verdict" OK
			continue
		fi
		run -1 --separate-stderr gridjudge -j 2 -t 60 "$HELPERS/mistakes/$1" "$mistake" <exam
		[[ $stderr == "gridjudge: $verdict on gridgen -x "* ]]
		equal "$(sed -En 's/^(likely cause|clue) \(([a-z]*)\).*/\2/p' <<<"$stderr")" "$cause"
		[ "$(wc -l <<<"$stderr")" -le 40 ]
		[ "${#output}" -lt "$most" ]
		gridparse -s <<<"$output" >shrunk
		gridjudge -a "$HELPERS/mistakes/$1" <shrunk | cut -f 3 | gives OK
		run -1 gridjudge -a "$HELPERS/mistakes/$1" "$mistake" <shrunk
		cut -f 3 <<<"$output" | gives "$verdict"
	done
}

@test "the right solvers pass" {
	for kind in mirror blocks virus; do
		{ gridgen "$kind"; gridgen -x "$kind"; } | gridjudge -j 2 -a -t 60 "$HELPERS/mistakes/$kind" |
			cut -f 3 | uniq | gives OK
	done
}

# A house of side 2, 3 and 4 has 8, 14 and 22 bytes.
@test "mirror mistakes" {
	catches mirror <<-'END'
		seen-by-cell WRONG 14
		first-visit WRONG 14
		first-arrival WRONG 22
		must-turn WRONG 14
		turn-anywhere WRONG 14 sites
		one-hand WRONG 8
		one-heading WRONG 8
		door-on-border WRONG 14
		any-door WRONG 22
		adjacent-doors WRONG 8 answer
		through-walls WRONG 14
		wraps-round WRONG 8
		small-infinity WRONG 309 size
		count-in-a-byte WRONG 509 size
		short-array CRASH 2553 size
		one-more WRONG 8 count
		short-queue CRASH -
	END
}

@test "blocks mistakes" {
	catches blocks <<-'END'
		any-start WRONG 4 start
		any-end WRONG 4 end
		skips-first WRONG 5
		skips-last WRONG 5
		flat-meets-flat WRONG 9 joint
		extra-pair WRONG 11 joint
		missing-pair WRONG 10 joint
		counts-only WRONG 5
		lone-piece WRONG 4
		sticky-verdict WRONG 8 cases
		short-buffer WRONG 1004 size
		last-place WRONG 10002 size
		number-in-a-byte WRONG 514 size
	END
}

@test "virus mistakes" {
	catches virus <<-'END'
		safe-at-deadline WRONG 15 deadline
		no-delay WRONG 16 delay
		short-delay WRONG 16 delay
		solid-buildings WRONG 18 buildings
		first-visit WRONG 22
		one-source WRONG 18 sources
		needs-source WRONG 14
		no-minus-one WRONG 14 form
		diagonals WRONG 18 diagonals
		wraps-round WRONG 18
		column-order WRONG 18 form
		square-only WRONG 15 oblong
		small-infinity WRONG 23
		short-array CRASH 1016 size
		sweeps-hourly CRASH -
		counts-down CRASH -
		jumps-and-counts CRASH -
		takes-again CRASH -
		long-delay WRONG 16 delay
		late-deadline WRONG 16 deadline
		last-source WRONG 18 sources
		never-falls WRONG 16 buildings
		from-zero WRONG 14 form
		column-first WRONG 15 form
	END
}
