#!/usr/bin/env bats
# The command lines of the jury, and runs that follow each other in one worker.
# shellcheck source=t/helper.bash
source "$BATS_TEST_DIRNAME/helper.bash"

# agrees LINE: as a reference, the line prints what a shell prints for it.
agrees() {
	gridparse house.txt | gridjudge -a -r "$1" sh -c "$1" | cut -f 3 | gives OK
}

@test "a line of plain words means what it means to the shell" {
	printf 'echo no interpreter line\n' >bare
	chmod +x bare
	for line in 'head -n 2' $' \thead\t-n  2 \n' 'echo -e a' 'A=1 printenv A' 'env A=1 printenv A' \
		./bare 'exec head -n 1' 'command head -n 1' 'head -n 1 #' 'ls h*.txt' "env echo $(seq 100 | xargs)"; do
		agrees "$line"
	done
}

@test "the shell says why a line of plain words cannot start" {
	gridparse house.txt >s
	printf '\177ELF\0\0\0\n' >foreign
	chmod +x foreign
	for program in ./absent ./foreign; do
		run -2 gridjudge -r "$program one" cat <s
		[[ $output == *"$(sh -c "$program" sh 2>&1 || :)"* ]]
	done
}

@test "many runs use up no descriptors" {
	gridgen -n 100 -z 3 mirror >s
	ulimit -n 40
	# shellcheck disable=SC2016 # the checker's shell expands these
	gridjudge -a -r cat -k 'sh -c '\''cmp -s "$2" "$3"'\'' sh' cat <s | cut -f 3 | uniq -c | xargs | gives '100 OK'
}

@test "a run's memory is not counted in the runs after it" {
	gridparse house.txt campus.txt >s
	# shellcheck disable=SC2016 # the command's shell expands these
	run --separate-stderr gridjudge -v -t 60 -r cat sh -c \
		'read -r size; [ "$size" != 7 ] || dd if=/dev/zero of=/dev/null bs=60000k count=1' <s
	awk -F '\t' '{ print ($NF > 40000) }' <<<"$output" | gives 1 0
}
