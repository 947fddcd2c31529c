#!/usr/bin/env bats
# The programs that gridjudge starts: their limits, their signals and their end.
# The shell lines in single quotes are for the programs that gridjudge starts.
# shellcheck disable=SC2016 source=t/helper.bash
source "$BATS_TEST_DIRNAME/helper.bash"

# judge ARGUMENT...: judges a command on the sample house, whose answer is 3.
judge() {
	gridparse house.txt | gridjudge "$@"
}

# ends PID: the process is gone soon, or is only a zombie.
ends() {
	for _ in $(seq 100); do
		[[ $(ps -o stat= -p "$1") == *[^Z\ s+NL\<]* ]] || return 0
		sleep 0.1
	done
	return 1
}

@test "no child outlives its run" {
	need ps
	run -0 judge sh -c 'sleep 60 & echo $! >pid; echo 3'
	ends "$(cat pid)"
}

@test "no child outlives a judge that is interrupted or killed" {
	need ps
	mkfifo started
	for signal in TERM KILL; do
		gridjudge -j 3 -t 60 sh -c 'sleep 60 & echo $! >started; wait' <grid1/mirror.grid 3>&- &
		exec 7<>started
		read -r one <&7 && read -r two <&7 && read -r three <&7
		kill -s "$signal" $!
		for pid in "$one" "$two" "$three"; do ends "$pid"; done
	done
}

@test "no child and no file outlives a judge whose whole process group is killed" {
	need ps
	mkfifo started
	mkdir files
	gridparse house.txt >cases
	set -m
	TMPDIR=files gridjudge -t 60 -k 'sleep 60 & echo $! >started; wait; :' echo 3 <cases 3>&- &
	set +m
	read -r pid <started
	kill -s KILL -- "-$!"
	ends "$pid"
	for _ in $(seq 100); do rmdir files 2>/dev/null && break; sleep 0.1; done
	[ ! -e files ]
}

@test "on Linux, a command ends with the process that watches it" {
	need ps
	[[ $(uname) == Linux && ${CPPFLAGS:-} != *-DPORTABLE* ]] || skip 'this build sees only the group'
	mkfifo started
	gridparse house.txt >cases
	gridjudge -t 60 sh -c 'echo $$ $PPID >started; exec sleep 60' <cases 2>said 3>&- &
	read -r pid watcher <started
	kill -s KILL "$watcher"
	ends "$pid"
	wait $! || equal $? 2
	gives 'gridjudge: lost the process that watches the command' <said
}

@test "no program may leave a core file" {
	ulimit -Sc 1 || skip 'this user may not have core files'
	judge -a -r 'ulimit -c >jury; echo 3' sh -c 'ulimit -c >command; echo 3'
	cat jury command | gives 0 0
}

@test "-c counts the processor time of children, and not waiting" {
	judge -a -c 0.5 -t 60 sh -c 'sleep 1; echo 3' | cut -f 3 | gives OK
	run -1 judge -c 0.1 sleep 60
	[[ $output == *'past the limit of 0.5 s'* ]]
	run -1 judge -v -c 0.2 -t 60 sh -c '(while :; do :; done); echo 3'
	awk -F '\t' '{ print NF, $3, ($5 > 0.2), ($6 > 0) }' <<<"$output" | gives '6 TIME 1 1'
}

@test "-m stops a program that grows" {
	run -1 judge -a -m 32 -t 60 "$HELPERS/tools/greedy" heap 4000
	cut -f 3 <<<"$output" | gives MEMORY
	judge -a -m 128 -t 60 "$HELPERS/tools/greedy" heap 64 | cut -f 3 | gives OK
}

@test "-m lets the stack grow as far as the memory" {
	need_stack 128
	ulimit -Ss 8192
	judge -a -m 128 -t 60 "$HELPERS/tools/greedy" stack 64 | cut -f 3 | gives OK
	run -1 judge -t 60 "$HELPERS/tools/greedy" stack 64
	[[ $output == *'CRASH on'*'it passes with a large stack'*' -m '* && $output != *'shrunk from'* ]]
}

@test "the judge's own memory is not the command's" {
	run -1 gridjudge -v true < <(gridgen -i 2 -z 2000 virus)
	[ "$(cut -f 6 <<<"$output")" -lt 30000 ]
}

@test "a run that timed out beside others is run again alone" {
	gridparse house.txt house.txt >cases
	gridjudge -a -j 2 -t 1 sh -c 'mkdir first 2>/dev/null && sleep 60; echo 3' <cases 2>said | cut -f 3 | gives OK OK
	gives 'gridjudge: house.txt: it reached the wall limit beside other runs, but passed alone' <said
}

@test "time in which the judge is stopped does not count" {
	mkfifo started go
	gridparse house.txt >cases
	gridjudge -a -t 2 sh -c ': >started; cat go; echo 3' <cases >marks 3>&- &
	cat started
	kill -s STOP $!
	sleep 3
	kill -s CONT $!
	: >go
	wait $!
	cut -f 3 marks | gives OK
}

@test "SIGCHLD may be blocked or ignored" {
	env --block-signal=CHLD true || skip 'needs GNU env'
	for how in block ignore; do
		gridparse house.txt | env "--$how-signal=CHLD" gridjudge -a -t 1000 echo 3 | cut -f 3 | gives OK
	done
}

@test "the stack stops at 1 GiB, however much memory there is" {
	need_stack 2048
	judge -a -m 4096 sh -c 'ulimit -s >limit; echo 3'
	gives 1048576 <limit
}

@test "a command that stops itself for a while has not crashed" {
	judge -a -t 60 sh -c '(sleep 0.5; kill -s CONT $$) & kill -s STOP $$; echo 3' | cut -f 3 | gives OK
}

@test "every program starts with the default action for every signal" {
	for signal in PIPE INT TERM USR1 XFSZ; do
		trap '' "$signal"
		run -1 judge -a sh -c "kill -s $signal \$\$; echo 3"
		cut -f 3 <<<"$output" | gives CRASH
		run -2 judge -r "kill -s $signal \$\$; echo 3" echo 3
		trap - "$signal"
	done
}

@test "a hard limit on the stack that is below -m gets a warning" {
	need_stack 128
	ulimit -s 131072
	judge -a -m 129 echo 3 2>&1 >/dev/null |
		gives 'gridjudge: warning: the stack can grow only to 131072 KiB here (ulimit -Hs), which is less than -m promises'
	run -0 --separate-stderr judge -a -m 128 -n true
	equal "$stderr" ''
}
