/* Handing out the inputs of a form: those of its series and of its exam. */
#include "custom/custom.h"
#include "formgen/exam.h"
#include "formgen/largest.h"

/* What a selection needs to make the series of a form. */
struct series {
	struct form form;
	int64_t *largest;
	struct input least; /* It stands in if a plan finds no input. */
};

bool make_planned(struct record *record, const struct form *form, const struct plan *plan,
                  struct random random)
{
	struct custom *custom = custom_of(record);
	struct setbacks setbacks = {0};

	copy_form(&custom->form, form);
	return make_input(&custom->input, &custom->form, plan, random, MAX_PLAN_TRIES, &setbacks);
}

static const char *aim_in_exam(const struct selection *selection, uint64_t index)
{
	const struct form_exam *exam = selection->settings;

	return exam->entries[index - 1].aim.text;
}

static void make_exam_input(const struct selection *selection, uint64_t index,
                            struct record *record)
{
	const struct form_exam *exam = selection->settings;
	const struct exam_entry *entry = &exam->entries[index - 1];

	add_aim(record, entry->aim.text);
	if (entry->has_plan)
		make_planned(record, exam->form, &entry->plan, entry->random);
	else
		set_custom(record, exam->form, buffer_span(&entry->text));
}

static void make_series_input(const struct selection *selection, uint64_t index,
                              struct record *record)
{
	static const enum side medium_sides[] = {SIDE_MEDIUM, SIDE_MEDIUM, SIDE_BIG, SIDE_BIG,
	                                         SIDE_HUGE};
	const struct series *series = selection->settings;
	struct maker maker = series_maker(record, selection->seed, index);
	enum side sides[TIERS] = {
		[TINY] = SIDE_TINY,
		[SMALL] = SIDE_SMALL,
		[LARGEST] = SIDE_OF_LARGEST,
	};
	size_t last_medium = sizeof medium_sides / sizeof *medium_sides - 1;

	sides[MEDIUM] = medium_sides[rising_number(&maker, 0, last_medium)];
	struct plan plan = random_plan(&maker.random, sides[maker.tier]);

	plan.max_bytes = MAX_LARGE_BYTES;
	plan.largest = series->largest;
	if (maker.tier == LARGEST)
		plan.cases = CASES_ONE;
	if (!make_planned(record, &series->form, &plan, maker.random))
		set_custom(record, &series->form, input_text(&series->least));
}

void select_form(struct selection *selection)
{
	static struct series series;
	static struct form_exam exam;
	struct error error = {0};

	load_form(&series.form, selection->form_path);
	if (!make_least_input(&series.least, &series.form, &error))
		refuse_form(&series.form, &error);
	series.largest = find_largest(&series.form);

	selection->kind = &custom_kind;
	selection->make = make_series_input;
	selection->settings = &series;
	if (selection->is_exam) {
		plan_exam(&exam, &series.form, series.largest, selection->seed);
		if (has_error(&exam.warning))
			say_of_form(&series.form, exam.warning.line, exam.warning.text);
		selection->make = make_exam_input;
		selection->aim = aim_in_exam;
		selection->settings = &exam;
		selection->exam_length = exam.length;
	}
}
