/* Choosing the inputs of a form's exam: the fixed questions, each name's ends, and random ones. */
#include "formgen/exam.h"

#include <stdlib.h>

#include "form/value_set.h"
#include "formgen/questions.h"
#include "lib/escape.h"

enum { MAX_LARGE_INPUTS = 15, MAX_PINNED_FIELDS = 60, MAX_RANDOM_DRAWS = 900 };

/* The state of an exam while its inputs are chosen. */
struct planning {
	struct form_exam *exam;
	struct input input;
	struct random random;
	size_t large_count;
};

static bool is_one_value(const struct bounds *bounds)
{
	return is_constant(bounds) && bounds->min.constant == bounds->max.constant;
}

static bool grid_has(const struct statement *grid, enum need need)
{
	for (size_t i = 0; i < grid->type_count; i++) {
		const struct bounds *count = &grid->types[i].count;
		bool is_counted = !is_constant(count) || count->min.constant > 0 ||
		                  count->max.constant < MAX_VALUE;

		if (need == NEEDS_RANGE && !is_one_value(&grid->types[i].symbols))
			return true;
		if (need == NEEDS_SYMBOLS && (i > WALL_TYPE || (i == WALL_TYPE && is_counted)))
			return true;
	}
	return need == NEEDS_GRID;
}

static bool form_has(const struct form *form, enum need need)
{
	for (const struct statement *next = form->statements; next < form_end(form); next++) {
		if (next->keyword == GRID && grid_has(next, need))
			return true;
		if (next->keyword == REPEAT && need == NEEDS_CASES &&
		    next->fields->role == ROLE_CASES)
			return true;
		if (next->keyword == REPEAT && need == NEEDS_ITEMS &&
		    next->fields->role == ROLE_ITEMS)
			return true;
	}
	return need == NEEDS_NOTHING;
}

static bool has_room_for_large(const struct planning *planning)
{
	return planning->large_count < MAX_LARGE_INPUTS;
}

/* Adds the input that was just made, unless the exam has it already. */
static void keep_entry(struct planning *planning, struct exam_entry *entry)
{
	const struct input *input = &planning->input;
	struct form_exam *exam = planning->exam;

	entry->hash = hash_values(input->values, input->value_count);
	entry->bytes = input->text.bytes.length;
	for (size_t i = 0; i < exam->length; i++)
		if (exam->entries[i].hash == entry->hash)
			return;
	exam->entries[exam->length++] = *entry;
	/* A grid that is over the usual limit takes so long that it counts as two. */
	if (entry->bytes > MAX_LARGE_BYTES)
		planning->large_count += 2;
	else if (entry->bytes > MAX_SMALL_BYTES)
		planning->large_count++;
}

static void add_entry(struct planning *planning, const char *aim, struct plan plan)
{
	struct exam_entry entry = {.plan = plan, .random.state = random_word(&planning->random)};
	struct error error = {0};

	if (planning->exam->length == MAX_EXAM_LENGTH)
		return;
	if (plan.max_bytes == 0 || !has_room_for_large(planning))
		entry.plan.max_bytes = MAX_SMALL_BYTES;
	phrase_add(&entry.aim, "%s", aim);
	if (make_input(&planning->input, planning->exam->form, &entry.plan, entry.random,
	               MAX_PLAN_TRIES, &error))
		keep_entry(planning, &entry);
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

		if (field->name.length == 0 && !field->statement->is_open)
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

/* The hashes differ, so the order is the same with every qsort. */
static int compare_entries(const void *left, const void *right)
{
	const struct exam_entry *one = left, *other = right;

	if (one->bytes != other->bytes)
		return one->bytes < other->bytes ? -1 : 1;
	if (one->hash != other->hash)
		return one->hash < other->hash ? -1 : 1;
	return 0;
}

void plan_exam(struct form_exam *exam, const struct form *form, uint64_t seed)
{
	struct planning planning = {.exam = exam, .random.state = seed};
	struct exam_entry least = {.aim.text = "the least sizes", .plan = least_plan};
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
	if (exam->length == 0 && make_least_input(&planning.input, form, &error))
		keep_entry(&planning, &least);
	qsort(exam->entries, exam->length, sizeof *exam->entries, compare_entries);
	free_input(&planning.input);
}
