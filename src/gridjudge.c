/* gridjudge: find the smallest input on which a program gives a wrong answer. */
#include <stdlib.h>

#include "blocks/blocks.h"
#include "judge/judge.h"
#include "lib/options.h"
#include "mirror/mirror.h"
#include "virus/virus.h"

static const struct marking markings[] = {
	{&mirror_words, solve_mirror, shrink_mirror, NULL, ""},
	{&blocks_words, solve_blocks, shrink_blocks, renumber_chains, ""},
	{&virus_words, solve_virus, shrink_virus, NULL, " -a"},
	{0},
};

static const struct tool tool = {
	.name = "gridjudge",
	.letters = "at:",
	.usage = "[-a] [-t seconds] command [argument ...]",
	.help = "Try a command on each record of a grid stream, and shrink its first failure.\n"
		"    gridgen mirror | gridjudge ./a.out >smallest-failure.in\n"
		"  -a             mark every record in a table, and shrink none\n"
		"  -t seconds     the time limit of a run; 2 by default\n",
};

static double seconds_argument(void)
{
	enum { DAY = 86400 };
	char *end;
	double seconds = strtod(optarg, &end);

	if (optarg[strspn(optarg, "0123456789.")] || *end || seconds <= 0 || seconds > DAY)
		bad_argument('t', "seconds, such as 2 or 0.5, up to 86400");
	return seconds;
}

int main(int argc, char **argv)
{
	struct judging judging = {markings, .seconds = 2};

	for (int option; (option = next_option(argc, argv, &tool)) != -1;) {
		switch (option) {
		case 'a': judging.marks_all = true; break;
		case 't': judging.seconds = seconds_argument(); break;
		}
	}
	if (optind == argc)
		usage_error("no command to judge");
	judging.command = argv + optind;
	return finish_output(judge_stream(&judging));
}
