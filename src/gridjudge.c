/* gridjudge: judge a program as a contest does, and find the smallest input on which it fails. */
#include <stdlib.h>

#include "catalog/puzzles.h"
#include "judge/judge.h"
#include "judge/pool.h"
#include "lib/options.h"

static const struct tool tool = {
	.name = "gridjudge",
	.letters = "ac:j:m:t:v",
	.usage = "[-av] [-j jobs] [-t seconds] [-c seconds] [-m MiB] command [argument ...]",
	.help = "Try a command on each input of a grid stream, and explain its first failure.\n"
		"    gridgen -x virus | gridjudge -j 4 -c 3 -m 512 java Main >failure.in\n"
		"  -a             mark every input in a table, and shrink none\n"
		"  -c seconds     the limit on CPU time\n"
		"  -j jobs        so many runs at once\n"
		"  -m MiB         the limit on memory, and on the stack\n"
		"  -t seconds     the limit on wall time; 2 by default, or five times -c\n"
		"  -v             as -a, with the CPU seconds and the peak KiB\n",
};

static double seconds_argument(int option)
{
	const double day = 86400;
	char *end;
	double seconds = strtod(optarg, &end);

	if (optarg[strspn(optarg, "0123456789.")] || *end || seconds <= 0 || seconds > day)
		bad_argument(option, "seconds, such as 2 or 0.5, up to 86400");
	return seconds;
}

int main(int argc, char **argv)
{
	struct judging judging = {.puzzles = all_puzzles, .jobs = 1};
	struct command *command = &judging.command;

	for (int option; (option = next_option(argc, argv, &tool)) != -1;) {
		switch (option) {
		case 'a': judging.tabulates = true; break;
		case 'c': command->cpu_seconds = seconds_argument('c'); break;
		case 'j': judging.jobs = (size_t)number_argument('j', 1, MAX_JOBS); break;
		case 'm': command->memory_kib = 1024 * number_argument('m', 1, 1000000); break;
		case 't': command->wall_seconds = seconds_argument('t'); break;
		case 'v': judging.tabulates = judging.with_usage = true; break;
		}
	}
	if (optind == argc)
		usage_error("no command to judge");
	if (command->wall_seconds == 0)
		command->wall_seconds = command->cpu_seconds > 0 ? 5 * command->cpu_seconds : 2;
	command->words = argv + optind;
	command->has_answer = true;
	command->stack_kib =
		command->memory_kib < MAX_STACK_KIB ? command->memory_kib : MAX_STACK_KIB;
	return finish_output(judge_stream(&judging));
}
