#include "judge/records.h"

#include "lib/escape.h"
#include "stream/lists.h"
#include "stream/stream.h"

#define NEEDS_REFERENCE "has no answer of its own; put -r ./RIGHT-PROGRAM before the command"

struct reading {
	struct queue *queue;
	const struct grader *const *graders;
	struct lists lists;
	bool has_asked_for_reference;
};

static const struct grader *grader_of_kind(const struct reading *reading, struct span name)
{
	const struct grader *const *grader = reading->graders;

	while (*grader && !span_is(name, (*grader)->kind->name))
		grader++;
	return *grader;
}

static const struct kind *find_kind(struct span name, void *context)
{
	const struct grader *grader = grader_of_kind(context, name);

	return grader ? grader->kind : NULL;
}

/* Returns NULL if the record cannot be judged. By then, the user has been told why. */
static const struct grader *find_grader(struct reading *reading, struct record *record)
{
	const char *kind = record_kind_name(record);
	const struct grader *grader = grader_of_kind(reading, span_of(kind));
	struct error error = {0};

	if (record->failed)
		return NULL;
	if (!grader) {
		set_error(&error, 0, 0, NO_FORM "a %s record cannot be judged",
		          excerpt(span_of(kind)).text);
		fail_record(record, record_name(record), &error);
		return NULL;
	}
	if (grader->solve || can_judge_any_input(reading->queue->contest))
		return grader;
	if (!reading->has_asked_for_reference)
		say("%s: a %s record " NEEDS_REFERENCE, record_name(record), kind);
	reading->has_asked_for_reference = true;
	return NULL;
}

/* The record's content moves to the entry. But the records of a list are added by join_list. */
static void fill_entry(struct reading *reading, struct entry *entry, struct record *record)
{
	struct record *own = &entry->record;

	entry->grader = find_grader(reading, record);
	entry->is_usable = entry->grader != NULL;
	if (!entry->is_usable)
		return;
	start_record(own, record->kind);
	own->name.length = 0;
	own->case_number = record->case_number;
	buffer_add_text(&own->name, buffer_span(&record->name));
	buffer_add_text(&own->extras, buffer_span(&record->extras));
	if (!entry->grader->join)
		swap_contents(own, record);
}

static void join_list(struct entry *entry, const struct record *record)
{
	const char *error = entry->grader->join(&entry->record, record);

	if (error) {
		say("%s: %s", record_name(record), error);
		entry->is_usable = false;
	}
}

/* Adds the entry that was being filled. */
static void submit_entry(struct queue *queue)
{
	struct entry *entry = next_entry(queue);
	struct record *record = &entry->record;
	struct error error = {0};

	if (entry->is_usable && !prepare_trial(&entry->trial, entry->grader, record, &error)) {
		fail_record(record, record_name(record), &error);
		entry->is_usable = false;
	}
	add_to_queue(queue);
	advance_queue(queue);
}

static bool take_record(struct record *record, void *context)
{
	struct reading *reading = context;
	struct queue *queue = reading->queue;
	bool goes_on = continues_list(&reading->lists, record) && !record->failed;

	/* A list that stops early is judged as it stands. */
	if (!goes_on && unfinished_list(&reading->lists))
		submit_entry(queue);
	if (queue->has_stopped)
		return false;
	struct entry *entry = next_entry(queue);

	follow_lists(&reading->lists, record);
	if (!goes_on)
		fill_entry(reading, entry, record);
	if (entry->is_usable && entry->grader->join)
		join_list(entry, record);
	if (!unfinished_list(&reading->lists))
		submit_entry(queue);
	return !queue->has_stopped;
}

void queue_records(struct queue *queue, const struct grader *const *graders)
{
	static const char *const paths[] = {"-", NULL};
	struct reading reading = {.queue = queue, .graders = graders};
	const struct consumer consumer = {
		.find_kind = find_kind,
		.take = take_record,
		.context = &reading,
	};

	read_streams(paths, &consumer);
	bool has_read_all = !queue->has_stopped;
	bool has_open_list = unfinished_list(&reading.lists) != NULL;

	end_lists(&reading.lists, has_read_all);
	if (has_read_all && has_open_list)
		submit_entry(queue);
}
