#!/usr/bin/env bats
# gridgen's inputs.
# shellcheck source=t/helper.bash
source "$BATS_TEST_DIRNAME/helper.bash"

@test "every input of a series is legal in the contest" {
	for kind in mirror blocks virus; do
		mkdir "$kind"
		gridgen -s 5 "$kind" | gridfmt -f input | awk -v kind="$kind" '
			kind == "blocks" ? previous == "" || previous == "0" : /^[0-9]+( [0-9]+)?$/ {
				close(file); file = kind "/" ++count
			}
			{ print >file; previous = $0 }'
		gridparse -s -k "$kind" "$kind"/* | grep -c '^end$' | gives 500
	done
}

@test "a seed gives the same bytes everywhere" {
	for kind in mirror blocks virus; do gridgen "$kind" | cksum; done |
		gives '4067781188 175420' '1030730048 5296853' '2293058408 8699966'
}

@test "an input's name is the command that writes it alone, whatever the count" {
	for kind in mirror blocks virus; do
		gridgen -s 9 -n 3 -z 5,7 "$kind" >three
		sed -n 's/^name //p' three | sh | cmp - three
		gridgen -n 502 "$kind" | tail -n "$(gridgen -i 502 "$kind" | wc -l)" | cmp - <(gridgen -i 502 "$kind")
		run -1 cmp -s <(gridgen -s 8 -n 3 -z 5,7 "$kind" | grep -v ^name) <(grep -v ^name three)
	done
}

@test "-z fixes any size, and a house still has its route" {
	for size in 1,2 2,1 1,30 30,1 2,2 3,17 70,60; do
		gridgen -n 130 -z "$size" mirror >houses
		gridgen -n 130 -z "$size" virus | virusspread | cat - houses | grep '^size' | uniq |
			gives "size ${size/,/ }"
		mirrorbfs -q houses
		gridgen -n 20 -z "$size" blocks | awk '$1 == "chain" { n++; print length($3) } END { print n / 20 }' |
			uniq | tail -n 2 | sort -u | cmp - <(tr , '\n' <<<"$size" | sort -u)
	done
}

@test "a series reaches the contest's corners" {
	gridgen mirror | mirrorbfs >houses
	grep -q '^size 50 50$' houses
	grep -q '^mirrors 0$' houses
	grep -Eq '^mirrors [0-9]{4}$' houses
	gridgen blocks | blockcheck >lists
	awk '$1 == "chain" && length($3) == 2 { print $3 }' lists | sort -u | grep -c . | gives 64
	awk '$1 == "chain" && length($3) > 9998 { print length($3), ($4 == "valid") }' lists | sort -u |
		gives '10000 0' '9999 0' '9999 1'
	gridgen virus | virusspread | grep -E '^(size|safe|last)' >campuses
	for line in 'size 1 1' 'size 1 1000' 'size 1000 1' 'size 1000 1000' 'safe 0' 'last 2000'; do
		grep -qx "$line" campuses
	done
}

@test "a tall house keeps its bytes, and takes no quadratic time" {
	gridgen -i 4 -z 100000,2 mirror | cksum | gives '3007909091 700074'
	gridgen -i 4 -z 1000000,2 mirror | mirrorbfs -q
}

@test "an exam is short, legal and aimed, with no input twice and no answer too often" {
	for kind in mirror blocks virus; do
		for seed in 1 2 77; do
			mkdir "$kind$seed"
			gridgen -x -s "$seed" "$kind" | solve -4 >exam
			equal "$(grep -c '^aim .' exam)" "$(grep -c '^end$' exam)"
			gridfmt -f input -o "$kind$seed/%d.in" exam
			gridfmt -o "$kind$seed/%d.ans" exam
			gridparse -s "$kind$seed"/*.in >/dev/null
			cksum "$kind$seed"/*.in | awk 'seen[$1]++ { twice = 1 } END { exit twice || NR < 20 || NR > 100 }'
			cksum "$kind$seed"/*.ans | awk '++seen[$1] > most { most++ } END { exit 3 * most > NR }'
		done
		gridgen -x -s 9 -n 45 "$kind" >exam
		sed -n 's/^name //p' exam | sh | cmp - exam
		run -2 gridgen -x -i 101 "$kind"
	done
}

@test "-p picks inputs of the exam in order, with many aims and the largest" {
	for source in virus '-f east.form'; do
		read -ra operands <<<"$source"
		gridgen -x "${operands[@]}" | grep '^name' >names
		gridgen -x -p 12 "${operands[@]}" >picked
		sed -n 's/^name //p' picked | sh | cmp - picked
		grep '^name' picked >picked-names
		grep -c . picked-names | gives 12
		grep -xFf picked-names names | cmp - picked-names
		equal "$(tail -n 1 picked-names)" "$(tail -n 1 names)"
		(($(grep '^aim' picked | sort -u | wc -l) >= 7))
		gridgen -x -p 999 "${operands[@]}" | grep '^name' | cmp - names
	done
	for options in -p3 '-xp3 -n3' '-xp3 -i3' -xp0; do
		read -ra words <<<"$options"
		run -2 gridgen "${words[@]}" mirror
	done
}
