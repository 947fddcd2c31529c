/* Handing out the inputs of a form: those of its series and of its exam. */
#include "custom/custom.h"
#include "formgen/exam.h"

bool make_planned(struct record *record, const struct form *form, const struct plan *plan,
                  struct random random)
{
	struct custom *custom = custom_of(record);
	struct error error = {0};

	copy_form(&custom->form, form);
	return make_input(&custom->input, &custom->form, plan, random, MAX_PLAN_TRIES, &error);
}

/* select_form has shown that the form has a least input. */
static void make_planned_or_least(struct record *record, const struct form *form,
                                  const struct plan *plan, struct random random)
{
	struct custom *custom = custom_of(record);
	struct error error = {0};

	if (!make_planned(record, form, plan, random))
		make_least_input(&custom->input, &custom->form, &error);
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
	make_planned_or_least(record, exam->form, &entry->plan, entry->random);
}

static void make_series_input(const struct selection *selection, uint64_t index,
                              struct record *record)
{
	static const enum side medium_sides[] = {SIDE_MEDIUM, SIDE_MEDIUM, SIDE_BIG, SIDE_BIG,
	                                         SIDE_HUGE};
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
	if (maker.tier == LARGEST)
		plan.cases = CASES_ONE;
	make_planned_or_least(record, selection->settings, &plan, maker.random);
}

void select_form(struct selection *selection)
{
	static struct form form;
	static struct form_exam exam;
	struct input least = {0};
	struct error error = {0};

	load_form(&form, selection->form_path);
	if (!make_least_input(&least, &form, &error))
		refuse_form(&form, &error);
	free_input(&least);

	selection->kind = &custom_kind;
	selection->make = make_series_input;
	selection->settings = &form;
	if (selection->is_exam) {
		plan_exam(&exam, &form, selection->seed);
		selection->make = make_exam_input;
		selection->aim = aim_in_exam;
		selection->settings = &exam;
		selection->exam_length = exam.length;
	}
}
