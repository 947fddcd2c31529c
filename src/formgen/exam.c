/* Choosing the inputs of a form's exam: the fixed questions, each name's ends, and random ones. */
#include "formgen/exam.h"

#include <inttypes.h>
#include <stdlib.h>

#include "form/value_set.h"
#include "formgen/enumerate.h"
#include "formgen/questions.h"
#include "lib/escape.h"
#include "lib/memory.h"

enum { MAX_LARGE_INPUTS = 15, MAX_PINNED_FIELDS = 60, MAX_RANDOM_DRAWS = 900 };

/* The state of an exam while its inputs are chosen. */
struct planning {
	struct form_exam *exam;
	struct input input;
	struct random random;
	const int64_t *largest;
	size_t large_count;
	int64_t *highest;  /* For each field: its highest number so far. */
	int64_t *too_high; /* For each field: its highest number that made an input too long. */
};

static bool has_room_for_large(const struct planning *planning)
{
	return planning->large_count < MAX_LARGE_INPUTS;
}

static void note_highest(const struct planning *planning, const struct input *input)
{
	for (const struct node *node = input->nodes; node < input->nodes + input->node_count;
	     node++) {
		for (size_t i = 0; i < node->statement->field_count; i++) {
			int64_t *highest = &planning->highest[node->statement->fields[i].index];

			*highest = greater(*highest, input->values[node->first_value + i]);
		}
	}
}

/* Adds the input, unless the exam has it already. */
static void keep_entry(struct planning *planning, struct exam_entry *entry,
                       const struct input *input)
{
	struct form_exam *exam = planning->exam;

	entry->hash = hash_values(input->values, input->value_count);
	entry->bytes = input->text.bytes.length;
	for (size_t i = 0; i < exam->length; i++)
		if (exam->entries[i].hash == entry->hash && exam->entries[i].bytes == entry->bytes)
			return;
	if (!entry->has_plan)
		buffer_add_text(&entry->text, input_text(input));
	exam->entries[exam->length++] = *entry;
	note_highest(planning, input);
	/* A grid that is over the usual limit takes so long that it counts as two. */
	if (entry->bytes > MAX_LARGE_BYTES)
		planning->large_count += 2;
	else if (entry->bytes > MAX_SMALL_BYTES)
		planning->large_count++;
}

static void add_entry(struct planning *planning, const char *aim, struct plan plan)
{
	struct exam_entry entry = {
		.has_plan = true, .plan = plan, .random.state = random_word(&planning->random)};
	struct setbacks setbacks = {0};

	if (planning->exam->length == MAX_EXAM_LENGTH)
		return;
	if (plan.max_bytes == 0 || !has_room_for_large(planning))
		entry.plan.max_bytes = MAX_SMALL_BYTES;
	phrase_add(&entry.aim, "%s", aim);
	entry.plan.largest = planning->largest;
	if (make_input(&planning->input, planning->exam->form, &entry.plan, entry.random,
	               MAX_PLAN_TRIES, &setbacks))
		keep_entry(planning, &entry, &planning->input);
	if (plan.pinned && entry.plan.max_bytes == MAX_LARGE_BYTES)
		planning->too_high[plan.pinned->index] = setbacks.too_high;
}

/* The questions of this table have their own sizes. */
static void ask_all(struct planning *planning, const struct form_question *table, size_t max_bytes)
{
	for (const struct form_question *question = table; question->aim; question++) {
		struct plan plan = question->plan;

		plan.max_bytes = max_bytes;
		if (form_has(planning->exam->form, question->need))
			add_entry(planning, question->aim, plan);
	}
}

static void ask_grid_questions(struct planning *planning, enum side side, enum cases cases)
{
	for (const struct form_question *question = grid_questions; question->aim; question++) {
		struct plan plan = question->plan;

		plan.rows = plan.cols = side;
		plan.cases = cases;
		if (form_has(planning->exam->form, question->need))
			add_entry(planning, question->aim, plan);
	}
}

static void ask_at_largest(struct planning *planning, const struct form_question *table)
{
	for (const struct form_question *question = table; question->aim; question++) {
		struct plan plan = question->plan;
		struct phrase aim = {0};

		plan.rows = plan.cols = SIDE_OF_LARGEST;
		if (plan.max_bytes == 0)
			plan.max_bytes = MAX_LARGE_BYTES;
		phrase_add(&aim, "the largest size, with %s", question->aim);
		if (has_room_for_large(planning) && form_has(planning->exam->form, question->need))
			add_entry(planning, aim.text, plan);
	}
}

static void add_end(struct planning *planning, const struct field *field, enum end end)
{
	enum { MAX_TINY_CASES = 100000 };
	bool has_very_many = field->bounds.max.constant > MAX_TINY_CASES;
	const char *which = end == END_LOW ? "lowest" : "highest";
	struct plan plan = {
		.pinned = field,
		.pinned_end = end,
		.routes = ROUTES_CLEAR,
		.max_bytes = MAX_LARGE_BYTES,
	};
	struct phrase aim = {0};

	if (field->role == ROLE_CASES)
		plan.rows = plan.cols = has_very_many ? SIDE_LEAST : SIDE_TINY;
	if (field->name.length)
		phrase_add(&aim, "%s at its %s", excerpt(field->name).text, which);
	else if (field->statement->keyword == GRID)
		phrase_add(&aim, "a side of a grid at its %s", which);
	else
		phrase_add(&aim, "the count of a repeat at its %s", which);
	add_entry(planning, aim.text, plan);
}

static void add_ends(struct planning *planning)
{
	const struct form *form = planning->exam->form;
	size_t count = 0;

	for (size_t i = 0; i < form->field_count && count < MAX_PINNED_FIELDS; i++) {
		const struct field *field = &form->fields[i];

		if (field->name.length == 0 && !field->is_open)
			continue;
		add_end(planning, field, END_LOW);
		add_end(planning, field, END_HIGH);
		count++;
	}
}

static void add_random(struct planning *planning)
{
	static const enum side sides[] = {
		SIDE_TINY,   SIDE_TINY,   SIDE_TINY,   SIDE_TINY,   SIDE_SMALL,  SIDE_SMALL,
		SIDE_SMALL,  SIDE_SMALL,  SIDE_SMALL,  SIDE_SMALL,  SIDE_SMALL,  SIDE_SMALL,
		SIDE_MEDIUM, SIDE_MEDIUM, SIDE_MEDIUM, SIDE_MEDIUM, SIDE_MEDIUM, SIDE_MEDIUM,
		SIDE_BIG,    SIDE_BIG,    SIDE_BIG,    SIDE_HUGE,
	};

	for (size_t draw = 0; draw < MAX_RANDOM_DRAWS; draw++) {
		enum side side = sides[draw % (sizeof sides / sizeof *sides)];
		struct plan plan = random_plan(&planning->random, side);

		add_entry(planning, "a random input, for mistakes of logic", plan);
	}
}

/* If chance has left room, the form may have so few inputs that the exam can hold them all. */
static void add_smallest(struct planning *planning)
{
	enum { MAX_STEPS = 2 * MAX_EXAM_LENGTH + 500 };
	struct enumeration *enumeration = new_enumeration(planning->exam->form);
	const struct input *input = enumerated_input(enumeration);

	for (size_t i = 0; i < MAX_STEPS && planning->exam->length < MAX_EXAM_LENGTH; i++) {
		struct exam_entry entry = {.aim.text = "one of the form's smallest inputs"};
		enum cursor_step step = enumerate(enumeration);

		if (step == CURSOR_END)
			break;
		if (step == CURSOR_INPUT && input->text.bytes.length <= MAX_SMALL_BYTES)
			keep_entry(planning, &entry, input);
	}
	free_enumeration(enumeration);
}

static void warn_of_low_number(const struct planning *planning)
{
	const struct form *form = planning->exam->form;

	for (size_t i = 0; i < form->field_count; i++) {
		const struct field *field = &form->fields[i];

		if (field->name.length && field->role != ROLE_VALUE &&
		    planning->highest[i] < planning->too_high[i])
			set_error(&planning->exam->warning, field->statement->line, 0,
			          "warning: in the exam, %s reaches only %" PRId64
			          " and not %" PRId64
			          ", since the limit is 16 MB, or one grid of 50,000,000 cells",
			          excerpt(field->name).text, planning->highest[i],
			          planning->too_high[i]);
	}
}

/* No two entries agree in both, so the order is the same with every qsort. */
static int compare_entries(const void *left, const void *right)
{
	const struct exam_entry *one = left, *other = right;

	if (one->bytes != other->bytes)
		return one->bytes < other->bytes ? -1 : 1;
	if (one->hash != other->hash)
		return one->hash < other->hash ? -1 : 1;
	return 0;
}

void plan_exam(struct form_exam *exam, const struct form *form, const int64_t *largest,
               uint64_t seed)
{
	struct planning planning = {
		.exam = exam,
		.random.state = seed,
		.largest = largest,
		.highest = new_object(form->field_count * sizeof(int64_t)),
		.too_high = new_object(form->field_count * sizeof(int64_t)),
	};
	struct exam_entry least = {.aim.text = "the least sizes"};
	struct error error = {0};

	*exam = (struct form_exam){.form = form};
	/* Only a few inputs may be large, so those that matter most are chosen first. */
	ask_at_largest(&planning, largest_questions);
	add_ends(&planning);
	ask_all(&planning, size_questions, MAX_LARGE_BYTES);
	ask_at_largest(&planning, grid_questions);
	ask_all(&planning, case_questions, MAX_SMALL_BYTES);
	ask_grid_questions(&planning, SIDE_SMALL, CASES_ONE);
	ask_grid_questions(&planning, SIDE_MEDIUM, CASES_FEW);
	add_random(&planning);
	add_smallest(&planning);
	if (exam->length == 0 && make_least_input(&planning.input, form, &error))
		keep_entry(&planning, &least, &planning.input);
	warn_of_low_number(&planning);
	qsort(exam->entries, exam->length, sizeof *exam->entries, compare_entries);
	free_input(&planning.input);
	free(planning.highest);
	free(planning.too_high);
}
