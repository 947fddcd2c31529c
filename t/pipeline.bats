#!/usr/bin/env bats
# How every tool behaves among other processes.
# shellcheck source=t/helper.bash
source "$BATS_TEST_DIRNAME/helper.bash"

FILTERS=(gridparse mirrorbfs blockcheck virusspread gridpath gridfmt)

@test "a bad file is told once, costs no other its answer, and fails a plain sh pipeline" {
	printf '2\n#o\n.#\n' >typo
	mkdir folder
	fails "gridparse: typo:2:2: unexpected 'o'; a mirror cell is one of # . ! *
gridparse: missing: No such file or directory
gridparse: folder: Is a directory" sh -c 'gridparse typo house.txt missing folder house.txt |
		mirrorbfs | blockcheck | virusspread | gridfmt -H'
	equal "$output" $'house.txt:3\nhouse.txt:3'
}

@test "a forgotten stage is named" {
	fails 'mirrorbfs: house.txt:1: not a grid stream; parse it first: gridparse FILE | mirrorbfs' \
		mirrorbfs house.txt
	fails 'gridfmt: chains.txt: not solved yet; put blockcheck before gridfmt' \
		sh -c 'gridparse chains.txt | mirrorbfs | gridfmt'
	fails 'gridfmt: campus.txt: no times to show; put virusspread -a before gridfmt' \
		sh -c 'gridparse campus.txt | virusspread | gridfmt -f time'
}

@test "an empty stream is empty output" {
	for tool in "${FILTERS[@]:1}"; do
		run -0 "$tool" /dev/null
		equal "$output" ''
	done
}

@test "parallel writers never tear a record, in a pipe or in a file" {
	gridgen -i 1 -z 500 virus | gridfmt -f input >large.in
	for i in $(seq 24); do printf 'large.in\nhouse.txt\n'; done >names
	xargs gridparse <names | mirrorbfs | virusspread | gridfmt -f tsv | sort >expected
	xargs -P 8 -n 2 gridparse <names | mirrorbfs | virusspread | gridfmt -f tsv | sort | cmp - expected
	xargs -P 8 -n 2 gridparse <names >shared
	mirrorbfs shared | virusspread | gridfmt -f tsv | sort | cmp - expected
}

@test "a solver answers each record before it waits for the next" {
	mkfifo questions answers
	blockcheck <questions >answers 3>&- &
	exec 7>questions 8<answers
	for i in 1 2; do
		record blocks "chain $i 142" >&7
		for _ in grid name chain; do read -r -t 20 line <&8; done
		equal "$line" "chain $i 142 valid"
		read -r -t 20 line <&8
	done
	exec 7>&-
	wait $!
}

@test "a full disk is noticed" {
	[ -w /dev/full ] || skip 'needs /dev/full'
	for command in 'gridparse house.txt' 'gridfmt grid1/mirror.grid' 'gridgen mirror' \
		{mirrorbfs,blockcheck,virusspread}' grid1/mirror.grid'; do
		fails "${command%% *}: cannot write to standard output: No space left on device" \
			sh -c "$command >/dev/full"
	done
}

@test "a closed descriptor fails when it is used, and no other file takes its place" {
	for command in 'gridparse house.txt' 'gridfmt grid1/mirror.grid' 'gridgen -n 1 mirror' \
		{mirrorbfs,blockcheck,virusspread,gridpath}' grid1/mirror.grid'; do
		fails "${command%% *}: cannot write to standard output: Bad file descriptor" \
			sh -c "$command >&-"
	done
	for command in "${FILTERS[@]}" 'gridjudge true'; do
		run -2 --separate-stderr sh -c "$command <&-"
		equal "${stderr%%$'\n'*}" "${command%% *}: -: Bad file descriptor"
	done
	mirrorbfs -q grid1/virus.grid grid1/mirror.grid <&- >&- || equal $? 1
	{ record blocks 'chain 1 142' more; record blocks 'chain 2 142' more; } >s
	gridfmt -f input -o %d.in s <&- >&- 2>&-
	gives 142 142 <1.in
}

@test "a closed pipe ends a tool quietly" {
	env --default-signal true || skip 'needs GNU env, to undo an ignored SIGPIPE'
	run -141 env --default-signal=PIPE bash -o pipefail -c 'gridgen virus | head -n 1'
	equal "$output" 'grid 1 virus'
}

@test "each tool has help and a version, and refuses an unknown option" {
	for tool in "${FILTERS[@]}" gridgen gridjudge; do
		run -0 --separate-stderr "$tool" --help
		[[ $output == "usage: $tool "* ]]
		usage=$(sed '/^[A-Z]/,$d' <<<"$output")
		"$tool" -h | gives "$output"
		"$tool" -V | gives "$("$tool" --version)"
		"$tool" -V | grep -Eq "^$tool \(gridtools\) [0-9.]+$"
		fails "$tool: unknown option -Z"$'\n'"$usage" "$tool" -Z
	done
}

@test "each tool's help fits 80 columns" {
	for tool in "${FILTERS[@]}" gridgen gridjudge; do
		"$tool" -h | awk 'length > 80' | cmp - /dev/null
	done
}

@test "a wrong value of an option says what would be right" {
	while IFS='|' read -r command message; do
		run -2 --separate-stderr sh -c "$command </dev/null"
		equal "${stderr%%$'\n'*}" "${command%% *}: $message"
	done <<-'END'
		virusspread -d -1|-d takes a deadline from 0 to 10^15, or none, not '-1'
		virusspread -b 1000001|-b takes a delay from 0 to 1,000,000, not '1000001'
		virusspread -d|-d needs a value
		gridfmt -f png|-f takes answer, input, text, tsv, json, time, svg, ppm or film, not 'png'
		gridfmt -z 0|-z takes a number from 1 to 1000, not '0'
		gridparse -r 1|-r needs -k, since rows alone do not tell their kind
		gridparse -k virus -m x=door|-m names 'door', but virus has no such cell
		gridparse -p 0,1|-p takes row,col, each from 1 to 1,000,000, not '0,1'
		gridgen -n 1 -i 1 virus|-n and -i cannot be used together
		gridgen -z 1 mirror|-z leaves no room for two doors
		gridjudge -t 0 cat|-t takes seconds, such as 2 or 0.5, up to 86400, not '0'
	END
}

@test "where pipes refuse locks, writers share a private file, and stages do not wait for each other" {
	[ -e "$HELPERS/nolock.so" ] || skip 'needs Linux'
	export ASAN_OPTIONS=verify_asan_link_order=0
	refusing() { LD_PRELOAD=$HELPERS/nolock.so "$@"; }
	gridgen -i 1 -z 400 mirror | gridfmt -f input >large.in
	for _ in $(seq 8); do
		refusing gridparse large.in{,,,,,,,,,}{,,} &
	done | refusing mirrorbfs | refusing blockcheck | gridfmt | uniq -c | awk '{ print $1 }' | gives 240
	find "/tmp/gridtools-$(id -u).lock" -type f -perm 600 -size 0 | grep -c . | gives 1
}

@test "a tool does not read its own output, or add to it" {
	gridparse campus.txt | tee s >copy
	for command in 'virusspread s' 'gridfmt s' 'gridparse s'; do
		fails "${command% *}: s: the input is also the output; write to another file" sh -c "$command >>s"
	done
	fails 'virusspread: -: the input is also the output; write to another file' sh -c 'virusspread <s >>s'
	sh -c 'virusspread -q s >>s'
	cmp s copy
}
