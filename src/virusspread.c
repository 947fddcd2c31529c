/* virusspread: work out which cells an outbreak has taken by its deadline. */
#include "lib/options.h"
#include "lib/reader.h"
#include "stream/solver.h"
#include "virus/virus.h"

static const struct tool tool = {
	.name = "virusspread",
	.letters = "48ab:d:q",
	.usage = "[-48aq] [-d deadline|none] [-b delay] [file ...]",
	.help = "Add the state at the deadline to each outbreak in a grid stream.\n"
		"    gridparse campus.txt | virusspread | gridfmt\n"
		"  -4, -8         spread to four neighbours, or to eight\n"
		"  -a             add the time at which each cell fell\n"
		"  -b delay       the hours that a building waits before it falls\n"
		"  -d deadline    the hour to stop at, or none\n"
		"  -q             write nothing; exit 1 unless every grid has a safe cell\n",
};

/* The rules that the options give. */
struct overrides {
	struct virus_rules rules;
	bool sets_deadline, sets_neighbours, with_times;
};

static void apply_overrides(struct record *record, const void *settings, struct error *error)
{
	const struct overrides *overrides = settings;
	struct virus_rules *rules = &virus_of(record)->rules;

	(void)error;
	if (overrides->sets_deadline)
		rules->deadline = overrides->rules.deadline;
	if (overrides->sets_neighbours)
		rules->diagonal = overrides->rules.diagonal;
	if (overrides->rules.states_delay) {
		rules->delay = overrides->rules.delay;
		rules->states_delay = true;
	}
	virus_of(record)->outbreak.with_times = overrides->with_times;
}

static bool has_safe_cell(const struct record *record)
{
	return virus_of(record)->outbreak.safe > 0;
}

static uint64_t deadline_argument(void)
{
	uint64_t deadline;

	if (strcmp(optarg, "none") == 0)
		return NEVER;
	if (!parse_number(span_of(optarg), &deadline) || deadline > MAX_DEADLINE)
		bad_argument('d', "a deadline from 0 to 10^15, or none");
	return deadline;
}

static uint64_t delay_argument(void)
{
	uint64_t delay;

	if (!parse_number(span_of(optarg), &delay) || delay > MAX_DELAY)
		bad_argument('b', "a delay from 0 to 1,000,000");
	return delay;
}

int main(int argc, char **argv)
{
	struct overrides overrides = {0};
	struct solver solver = {
		.kind = &virus_kind,
		.solve = solve_virus,
		.is_yes = has_safe_cell,
		.prepare = apply_overrides,
		.settings = &overrides,
	};

	for (int option; (option = next_option(argc, argv, &tool)) != -1;) {
		switch (option) {
		case '4':
		case '8':
			overrides.rules.diagonal = option == '8';
			overrides.sets_neighbours = true;
			break;
		case 'b':
			overrides.rules.delay = delay_argument();
			overrides.rules.states_delay = true;
			break;
		case 'd':
			overrides.rules.deadline = deadline_argument();
			overrides.sets_deadline = true;
			break;
		case 'a': overrides.with_times = true; break;
		case 'q': solver.quiet = true; break;
		}
	}
	return finish_output(run_solver(&solver, input_paths(argv + optind)));
}
