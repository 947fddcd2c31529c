/* gridgen: write contest inputs that aim at the mistakes that people make. */
#include <inttypes.h>

#include "blocks/blocks.h"
#include "custom/custom.h"
#include "gen/generate.h"
#include "gen/pick.h"
#include "lib/escape.h"
#include "lib/options.h"
#include "mirror/mirror.h"
#include "virus/virus.h"

#define MAX_INPUTS UINT64_C(1000000000000000000)

static const struct tool tool = {
	.name = "gridgen",
	.letters = "f:i:n:p:s:xz:",
	.usage = "[-n count | -i index | -p count] [-s seed] [-x | -z rows[,cols]] "
		 "kind | -f form",
	.help = "Write test inputs of a kind (mirror, blocks or virus) or of a form.\n"
		"    gridgen -x mirror | gridjudge ./a.out >smallest-failure.in\n"
		"  -f form        write inputs of the problem that this form describes\n"
		"  -i index       write only this input\n"
		"  -n count       write this many inputs; 500 by default\n"
		"  -p count       with -x, pick this many inputs for a short test set\n"
		"  -s seed        choose another series; 1 by default\n"
		"  -x             write the exam: chosen inputs, the hardest among them\n"
		"  -z rows,cols   set the size; for blocks, chains and pieces\n",
};

static const struct exam *const exams[] = {&mirror_exam, &blocks_exam, &virus_exam, NULL};

static struct input_size size_argument(void)
{
	uint64_t pair[2] = {0};
	size_t count = pair_argument(pair);
	uint64_t rows = pair[0];
	uint64_t cols = count == 2 ? pair[1] : rows;

	if (count == 0 || rows == 0 || cols == 0 || rows > MAX_CELLS || cols > MAX_CELLS)
		bad_argument('z', "rows or rows,cols, from 1 to the limits in gridgen(1)");
	return (struct input_size){.rows = (size_t)rows, .cols = (size_t)cols};
}

static const struct exam *kind_operand(const char *name)
{
	for (const struct exam *const *exam = exams; *exam; exam++)
		if (strcmp(name, (*exam)->generator->kind->name) == 0)
			return *exam;
	usage_error("the kind must be mirror, blocks or virus, not '%s'",
	            excerpt(span_of(name)).text);
}

static void check_size(const struct selection *selection, const struct generator *generator)
{
	struct input_size size = selection->size;

	if (size.rows == 0)
		return;
	if (generator->kind->has_grid && grid_limit(size.rows, size.cols))
		usage_error("-z is %s", grid_limit(size.rows, size.cols));
	if (generator->size_error && generator->size_error(size))
		usage_error("-z %s", generator->size_error(size));
	if (selection->is_exam)
		usage_error("-x and -z cannot be used together");
}

static void choose_kind(struct selection *selection, char *const *operands)
{
	if (!operands[0] || operands[1])
		usage_error("name one kind, after the options: mirror, blocks or virus; "
		            "or give -f");
	const struct exam *exam = kind_operand(operands[0]);

	check_size(selection, exam->generator);
	select_exam(selection, exam);
}

static void choose_form(struct selection *selection, char *const *operands)
{
	if (operands[0])
		usage_error("-f takes the place of the kind, so give only one of them");
	if (selection->size.rows)
		usage_error("-f and -z cannot be used together; change the sizes in the form");
	select_form(selection);
}

/* Writes the input with this index or, if the index is 0, the first inputs up to the count. */
static void write_inputs(const struct selection *selection, uint64_t index, uint64_t count)
{
	uint64_t available = selection->is_exam ? selection->exam_length : MAX_INPUTS;

	if (index > available)
		usage_error("the exam has only %" PRIu64 " inputs", available);
	if (index)
		generate(selection, index, index);
	else
		generate(selection, 1, count < available ? count : available);
}

int main(int argc, char **argv)
{
	struct selection selection = {.seed = 1};
	uint64_t count = SERIES_LENGTH;
	uint64_t index = 0;
	uint64_t picks = 0;
	bool has_count = false;
	int option;

	while ((option = next_option(argc, argv, &tool)) != -1) {
		switch (option) {
		case 'f': selection.form_path = optarg; break;
		case 'i': index = number_argument('i', 1, MAX_INPUTS); break;
		case 'n':
			count = number_argument('n', 0, MAX_INPUTS);
			has_count = true;
			break;
		case 'p': picks = number_argument('p', 1, MAX_INPUTS); break;
		case 's': selection.seed = number_argument('s', 0, UINT64_MAX - 1); break;
		case 'x': selection.is_exam = true; break;
		case 'z': selection.size = size_argument(); break;
		}
	}
	if (has_count && index)
		usage_error("-n and -i cannot be used together");
	if (picks && (has_count || index))
		usage_error("-p cannot be used together with -n or -i");
	if (picks && !selection.is_exam)
		usage_error("-p picks inputs of the exam, so it needs -x");
	if (selection.form_path)
		choose_form(&selection, argv + optind);
	else
		choose_kind(&selection, argv + optind);
	if (picks)
		generate_picked(&selection, picks);
	else
		write_inputs(&selection, index, count);
	return finish_output(STATUS_DONE);
}
