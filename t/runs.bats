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
		./bare 'exec head -n 1' 'command head -n 1' 'head -n 1 #' 'ls h*.txt' "env echo $(seq 5000 | xargs)"; do
		agrees "$line"
	done
}

@test "setsid waits for its program as it does after a shell" {
	gridparse house.txt >s
	echo 'sleep 0.2; echo 3' >slow.sh
	run gridjudge -r 'setsid sh slow.sh # with a shell' echo 3 <s
	run "-$status" gridjudge -r 'setsid sh slow.sh' echo 3 <s
}

@test "the shell says why a line of plain words cannot start" {
	gridparse house.txt >s
	printf '\177ELF\0\0\0\n' >foreign
	chmod +x foreign
	for program in ./absent ./foreign absent foreign; do
		PATH=$PATH:. run -2 gridjudge -r "$program one" cat <s
		[[ $output == *"$(PATH=$PATH:. sh -c "$program" sh 2>&1 || :)"* ]]
	done
}

@test "a command that is a binary for another system cannot start, and gets no verdict" {
	gridparse house.txt >s
	printf '\177ELF\0\0\0\n' >foreign
	chmod +x foreign
	run -2 gridjudge ./foreign <s
	equal "$output" 'gridjudge: cannot run ./foreign: Exec format error'
	PATH=:$PATH run -2 gridjudge foreign <s
	equal "${lines[0]}" 'gridjudge: cannot run foreign: Exec format error'
}

@test "a name means the first program in PATH that may run" {
	gridparse house.txt >s
	mkdir locked first second
	for folder in locked first second; do
		printf '#!/bin/sh\necho %s\n' "$folder" >"$folder/program"
	done
	chmod +x first/program second/program
	for folders in absent:first:second locked:first:second "$(repeated 5000 a):first"; do
		PATH=$folders:$PATH gridjudge -a -r program echo first <s | cut -f 3 | gives OK
	done
	PATH=locked:first:second:$PATH gridjudge -a -r 'echo first' program <s | cut -f 3 | gives OK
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

@test "a large answer is not counted in the memory of the run after it" {
	gridparse house.txt >s
	run -1 --separate-stderr gridjudge -v -j 1 -t 60 -r 'head -c 60000000 /dev/zero' true <s
	awk -F '\t' '{ print $3, ($NF < 40000) }' <<<"$output" | gives 'WRONG 1'
}

@test "a run's messages are not shown for the run after it" {
	gridparse house.txt >s
	run -1 gridjudge -j 1 -r 'echo chatter >&2; echo 3' false <s
	[[ $output == *CRASH* && $output != *chatter* ]]
}

@test "a command stops and goes on with the judge" {
	need ps
	mkfifo started go
	gridparse house.txt >s
	# shellcheck disable=SC2016 # the command's shell expands this
	gridjudge -a -t 60 sh -c 'echo $$ >started; read -r _ <go; echo 3' <s >marks 3>&- &
	read -r pid <started
	kill -s STOP $!
	for _ in $(seq 300); do
		state=$(ps -o stat= -p "$pid")
		[[ $state != *T* ]] || break
		sleep 0.1
	done
	kill -s CONT $!
	echo >go
	wait $!
	[[ $state == *T* ]]
	cut -f 3 marks | gives OK
}

@test "on Linux, a process that leaves the group ends with its run" {
	need setsid
	[[ $(uname) == Linux && ${CPPFLAGS:-} != *-DPORTABLE* ]] || skip 'this build sees only the group'
	mkfifo started
	gridparse house.txt >s
	# shellcheck disable=SC2016 # the stray shell expands this
	echo 'echo $$ >started; exec sleep 60' >stray
	gridjudge -a -t 60 sh -c 'setsid sh stray & cat started >pid; echo 3' <s | cut -f 3 | gives OK
	run ! kill "$(cat pid)"
}

@test "a line of up to 60 plain words starts with no shell" {
	gridparse house.txt >s
	# Only a shell sets PWD.
	echo 'BEGIN { print ("PWD" in ENVIRON) }' >has-pwd.awk
	for pair in 60:WRONG 61:OK; do
		line="env $(seq -f 'A%g=1' $((${pair%:*} - 4)) | xargs) awk -f has-pwd.awk"
		run env -i PATH="$PATH" gridjudge -a -r "$line" echo 1 <s
		cut -f 3 <<<"$output" | gives "${pair#*:}"
	done
}

@test "on Linux, the child of a process that left the group ends with its run too" {
	need setsid
	[[ $(uname) == Linux && ${CPPFLAGS:-} != *-DPORTABLE* ]] || skip 'this build sees only the group'
	mkfifo started
	gridparse house.txt >s
	# shellcheck disable=SC2016 # the stray shell expands this
	echo 'echo $$ >started; exec sleep 60' >inner
	echo 'setsid sh inner & wait' >outer
	gridjudge -a -t 60 sh -c 'setsid sh outer & cat started >pid; echo 3' <s | cut -f 3 | gives OK
	run ! kill "$(cat pid)"
}
