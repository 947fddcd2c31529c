#!/usr/bin/env bats
# The contest's three solvers, against oracles written from the rules.
# shellcheck source=t/helper.bash
source "$BATS_TEST_DIRNAME/helper.bash"

@test "mirrorbfs agrees with every placement of mirrors on small houses" {
	"$HELPERS/tools/beyond" mirror 1 3000 5 | mirrorbfs >solved
	"$HELPERS/oracle/mirror" <solved | gives 3000
	grep -q '^mirrors none' solved
}

@test "mirrorbfs finds best routes, which light follows, on rectangles of many tiles" {
	"$HELPERS/tools/beyond" mirror 2 600 40 | mirrorbfs | "$HELPERS/oracle/mirror" | gives 600
	"$HELPERS/tools/beyond" mirror 3 10 150 | mirrorbfs | "$HELPERS/oracle/mirror" | gives 10
	gridgen mirror | mirrorbfs | "$HELPERS/oracle/mirror" | gives 500
}

@test "the mirror oracle notices a wrong count and a wrong tilt" {
	sed 's/^mirrors 3/mirrors 4/' grid1/mirror.grid >count
	run -1 "$HELPERS/oracle/mirror" <count
	equal "$output" 'house.txt: the count is wrong'
	sed 's|^turn 3 2 /|turn 3 2 \\|' grid1/mirror.grid >tilt
	run -1 "$HELPERS/oracle/mirror" <tilt
	equal "$output" 'house.txt: light does not follow the route'
}

@test "mirrorbfs takes a single row and a single column of the greatest length" {
	record mirror "row #$(repeated 999998 '!')#" | mirrorbfs | gridfmt | gives 0
	record mirror 'row #' "$(repeated 999998 '\n' | sed 's/^/row ./')" 'row #' | mirrorbfs |
		tail -n 2 | gives 'to 1000000 1' end
}

@test "virusspread agrees with an hour-by-hour outbreak" {
	{
		"$HELPERS/tools/beyond" virus 1 3000 6
		"$HELPERS/tools/beyond" virus 2 400 40
		"$HELPERS/tools/beyond" virus 3 8 150
		gridgen -n 400 virus
	} >cases
	"$HELPERS/oracle/virus" <cases >expected
	virusspread -a cases | cmp - expected
	virusspread cases | cmp - <(grep -v '^time ' expected)
}

@test "virusspread loses no building from a long queue" {
	awk 'BEGIN {
		srand(1)
		print "grid 1 virus\nname -\nsize 150 150\ndeadline 30\ndelay 4"
		for (row = 0; row < 150; row++) {
			printf "row "
			for (col = 0; col < 150; col++)
				printf "%s", (rand() < 0.005 ? "*" : rand() < 0.6 ? "#" : ".")
			print ""
		}
		print "end"
	}' >s
	virusspread -a s | cmp - <("$HELPERS/oracle/virus" <s)
}

@test "virusspread counts hours past 2^32" {
	record virus 'delay 1000000' "row *$(repeated 5000 '#')" >snake
	virusspread snake | gridfmt -f tsv | cut -f 4,5 | gives $'0\t5000005000'
	virusspread -d 5000004999 snake | gridfmt | gives '1 5001'
}

@test "virusspread's options replace the record's rules" {
	record virus 'deadline 9' 'delay 9' 'row *.' 'row .#' | virusspread -8 -d 1 -b 0 >solved
	grep -Ev '^(grid|name|size|row)' solved |
		gives 'deadline 1' 'delay 0' 'neighbours 8' 'safe 0' 'last 1' 'state *x' 'state xX' end
	virusspread -4 -d none solved | grep -Ev '^(grid|name|size|row|state)' |
		gives 'delay 0' 'safe 0' 'last 2' end
}

@test "blockcheck agrees with the oracle on every chain up to length 7" {
	"$HELPERS/tools/beyond" blocks 12345678 7 >chains
	"$HELPERS/tools/beyond" blocks 0123456789 5 >>chains
	blockcheck chains | cmp - <("$HELPERS/oracle/blocks" <chains)
}

@test "blockcheck agrees with the oracle, and with the grammar, on long near misses" {
	gridgen blocks >chains
	gridgen -n 40 -z 20,65 blocks >>chains
	blockcheck chains | cmp - <("$HELPERS/oracle/blocks" <chains)
	blockcheck chains | grep -c ' valid$' |
		gives "$(grep -Ec '^chain [0-9]+ 1(4|58(78)*6)(3(4|58(78)*6))*2$' chains)"
}

@test "-q answers with the exit status alone" {
	gridparse house.txt campus.txt >yes
	record blocks 'chain 1 142' >>yes
	{
		record mirror 'row #*#'
		record blocks 'chain 1 142' 'chain 2 12'
		record virus 'row *.'
	} >no
	for solver in mirrorbfs blockcheck virusspread; do
		run -0 "$solver" -q yes
		equal "$output" ''
		run -1 "$solver" -q yes no
		equal "$output" ''
		run -2 "$solver" -q no missing
	done
	fails 'mirrorbfs: the input holds no mirror record' mirrorbfs -q grid1/virus.grid
}

@test "mirrorbfs -a agrees with the oracle on the light and on uniqueness, and adds nothing else" {
	{ "$HELPERS/tools/beyond" mirror 4 2000 7; "$HELPERS/tools/beyond" mirror 5 200 30; } >cases
	mirrorbfs -a cases >solved
	"$HELPERS/oracle/mirror" <solved | gives 2200
	grep ^unique solved | sort -u | gives 'unique no' 'unique yes'
	grep -Ev '^(lit|unique) ' solved | cmp - <(mirrorbfs solved)
	gridfmt solved | cmp - <(mirrorbfs cases | gridfmt)
	run -1 "$HELPERS/oracle/mirror" < <(sed 's/^unique no/unique yes/' solved)
	run -1 "$HELPERS/oracle/mirror" < <(sed '/^lit/s/ 2 / 3 /' solved)
}

@test "json tells that a virus spreads to eight neighbours" {
	record virus 'row *.' | virusspread -8 | gridfmt -f json | grep -o '"neighbours":[0-9]*' |
		gives '"neighbours":8'
}
