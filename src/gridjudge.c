/* gridjudge: judge a program as a contest does, and find the smallest input on which it fails. */
#include <float.h>
#include <stdlib.h>

#include "blocks/blocks.h"
#include "custom/custom.h"
#include "judge/judge.h"
#include "lib/memory.h"
#include "lib/options.h"
#include "mirror/mirror.h"
#include "run/pool.h"
#include "virus/virus.h"

enum { MAX_MIB = 1000000 };

#define DEFAULT_WALL_SECONDS 2.0
#define DEFAULT_SEARCH_SECONDS 5.0
#define WALL_PER_CPU_SECOND 5.0
#define MAX_SECONDS 86400.0
#define NOT_GIVEN (-1.0)

static const struct tool tool = {
	.name = "gridjudge",
	.letters = "ac:d:e:f:j:k:l:m:no:r:s:t:vw",
	.usage = "[-anvw] [-d path] [-f form] [-s seconds] [-r reference] [-l validator] "
		 "[-k checker] [-e error] [-t seconds] [-c seconds] [-m MiB] [-j jobs] "
		 "[-o folder] [command [argument ...]]",
	.help = "Try a command on tests, a form's exam or a grid stream, and explain a failure.\n"
		"    gridjudge -d samples -f wall.form -r ./accepted python3 mine.py\n"
		"    gridgen -x virus | gridjudge -j 4 -c 1 -m 512 ./a.out >failure.in\n"
		"  -a             show every input's verdict in a table, and shrink none\n"
		"  -c seconds     the limit on CPU time\n"
		"  -d path        judge the tests in this folder, or this input file\n"
		"  -e error       like -w, and numbers may differ by this error\n"
		"  -f form        judge the exam of this form\n"
		"  -j jobs        judge this many inputs at once\n"
		"  -k checker     a command line that exits with 0 for a right output, else 1\n"
		"  -l validator   a command line that exits with 0 for a legal input\n"
		"  -m MiB         the limit on memory, and on the stack\n"
		"  -n             check no answers, only limits and crashes\n"
		"  -o folder      write the inputs and their answers as tests; give no command\n"
		"  -r reference   a command line whose output is the right answer\n"
		"  -s seconds     if all inputs pass, search on; 5 by default with -f\n"
		"  -t seconds     the limit on wall time; 2 by default, or five times -c\n"
		"  -v             like -a, also with the CPU seconds and the peak KiB\n"
		"  -w             compare words, and not lines\n",
};

static const struct grader *const graders[] = {
	&mirror_grader, &blocks_grader, &virus_grader, &custom_grader, NULL,
};

static double seconds_argument(int option)
{
	bool is_plain = optarg[strspn(optarg, "0123456789.")] == '\0';
	char *end;
	double seconds = strtod(optarg, &end);
	bool is_too_low = seconds == 0 && option != 's';

	if (!is_plain || end == optarg || *end || is_too_low || seconds > MAX_SECONDS)
		bad_argument(option, "seconds, such as 2 or 0.5, up to 86400");
	return seconds;
}

static struct comparison error_argument(void)
{
	bool is_plain = optarg[strspn(optarg, "0123456789+-.eE")] == '\0';
	char *end;
	double error = strtod(optarg, &end);

	if (!is_plain || end == optarg || *end || error < 0 || error > DBL_MAX)
		bad_argument('e', "an error, such as 1e-6 or 0.001");
	return (struct comparison){.by_words = true, .allows_error = true, .error = error};
}

static const char *line_argument(int option)
{
	if (optarg[strspn(optarg, " \t\n")] == '\0')
		bad_argument(option, "a command line, such as ./program");
	return optarg;
}

static void set_default_limits(struct command *command)
{
	if (command->wall_seconds == 0)
		command->wall_seconds = WALL_PER_CPU_SECOND * command->cpu_seconds;
	if (command->wall_seconds == 0)
		command->wall_seconds = DEFAULT_WALL_SECONDS;
	command->stack_kib = command->memory_kib;
	if (command->stack_kib > MAX_STACK_KIB)
		command->stack_kib = MAX_STACK_KIB;
}

static void check_options(const struct judging *judging)
{
	const struct contest *contest = &judging->contest;
	bool has_command = has_role(contest, CONTESTANT);

	if (!has_command && !judging->new_folder)
		usage_error("no command to judge");
	if (judging->new_folder && (has_command || judging->as_table || contest->ignores_answers))
		usage_error("-o takes no command, and does not go with -a, -n or -v");
	if (contest->ignores_answers && (contest->lines[REFERENCE] || contest->lines[CHECKER]))
		usage_error("-n checks no answers, so it does not go with -r or -k");
	if (contest->comparison.by_words && (contest->ignores_answers || contest->lines[CHECKER]))
		usage_error("-w and -e choose the comparison, so they do not go with -n or -k");
	if (judging->form_path && !contest->lines[REFERENCE] && !contest->ignores_answers)
		usage_error("the exam of a form has no answers; give -r ./RIGHT-PROGRAM, or -n");
}

static void set_up_search(struct judging *judging)
{
	bool can_search = !judging->as_table && !judging->new_folder;

	if (judging->search_seconds > 0 && !can_search)
		usage_error("-s does not go with -a, -v or -o");
	if (judging->search_seconds > 0 && judging->path_count > 0 && !judging->form_path)
		usage_error("-s needs a form; give -f");
	if (judging->search_seconds == NOT_GIVEN)
		judging->search_seconds =
			can_search && judging->form_path ? DEFAULT_SEARCH_SECONDS : 0;
}

int main(int argc, char **argv)
{
	struct judging judging = {
		.contest.jobs = 1,
		.search_seconds = NOT_GIVEN,
		.graders = graders,
		.form_grader = &custom_grader,
		.select_form = select_form,
	};
	struct contest *contest = &judging.contest;
	struct command *command = &contest->commands[CONTESTANT];

	judging.test_paths = new_object((size_t)argc * sizeof *judging.test_paths);
	for (int option; (option = next_option(argc, argv, &tool)) != -1;) {
		switch (option) {
		case 'a': judging.as_table = true; break;
		case 'c': command->cpu_seconds = seconds_argument('c'); break;
		case 'd': judging.test_paths[judging.path_count++] = optarg; break;
		case 'e': contest->comparison = error_argument(); break;
		case 'f': judging.form_path = optarg; break;
		case 'j': contest->jobs = (size_t)number_argument('j', 1, MAX_JOBS); break;
		case 'k': contest->lines[CHECKER] = line_argument('k'); break;
		case 'l': contest->lines[VALIDATOR] = line_argument('l'); break;
		case 'm': command->memory_kib = 1024 * number_argument('m', 1, MAX_MIB); break;
		case 'n': contest->ignores_answers = true; break;
		case 'o': judging.new_folder = optarg; break;
		case 'r': contest->lines[REFERENCE] = line_argument('r'); break;
		case 's': judging.search_seconds = seconds_argument('s'); break;
		case 't': command->wall_seconds = seconds_argument('t'); break;
		case 'v': judging.as_table = judging.with_usage = true; break;
		case 'w': contest->comparison.by_words = true; break;
		}
	}
	command->words = optind < argc ? argv + optind : NULL;
	check_options(&judging);
	set_up_search(&judging);
	set_default_limits(command);
	set_up_jury(contest);
	enum status status = judge(&judging);

	free(judging.test_paths);
	return finish_output(status);
}
