#include "stream/lists.h"

static bool is_part_of(const struct open_list *list, const struct record *record)
{
	struct item_range items;

	if (list->case_number != record->case_number ||
	    strcmp(list->name.data, record_name(record)) != 0)
		return false;
	if (record->failed)
		return true;
	if (!record->kind || record->kind != list->kind)
		return false;
	if (!record->kind->item_numbers(record, &items))
		return !list->has_failed;
	return items.first > list->last_item;
}

/* Returns the index of the latest list that the record is a part of, or else the count. */
static size_t find_list(const struct lists *lists, const struct record *record)
{
	for (size_t i = lists->count; i > 0; i--)
		if (is_part_of(&lists->open[i - 1], record))
			return i - 1;
	return lists->count;
}

bool continues_list(const struct lists *lists, const struct record *record)
{
	return lists->after_more && is_part_of(&lists->open[lists->count - 1], record);
}

bool resumes_broken_list(const struct lists *lists, const struct record *record)
{
	return !record->failed && !continues_list(lists, record) &&
	       find_list(lists, record) < lists->count;
}

const char *unfinished_list(const struct lists *lists)
{
	return lists->after_more ? lists->open[lists->count - 1].name.data : NULL;
}

static void remove_list(struct lists *lists, size_t index)
{
	struct open_list *list = &lists->open[index];

	buffer_free(&list->name);
	lists->count--;
	memmove(list, list + 1, (lists->count - index) * sizeof *list);
}

static void add_list(struct lists *lists, const struct record *record, uint64_t last_item)
{
	struct open_list list = {
		.kind = record->kind,
		.case_number = record->case_number,
		.last_item = last_item,
		.has_failed = record->failed,
	};

	/* Forgetting the oldest list keeps the memory bounded. */
	if (lists->count == MAX_OPEN_LISTS)
		remove_list(lists, 0);
	buffer_add_text(&list.name, span_of(record_name(record)));
	lists->open[lists->count++] = list;
}

void follow_lists(struct lists *lists, const struct record *record)
{
	bool is_list = record->kind && record->kind->item_numbers;
	size_t index = find_list(lists, record);
	struct item_range items = {0};

	if (index < lists->count) {
		items.last = lists->open[index].last_item;
		remove_list(lists, index);
	}
	lists->after_more = is_list && record->more && !record->failed;
	if (lists->after_more) {
		record->kind->item_numbers(record, &items);
		add_list(lists, record, items.last);
	} else if (is_list && record->failed) {
		/* A record that starts at item 1 is a new list, even under the same name. */
		add_list(lists, record, items.last > 0 ? items.last : 1);
	}
}

void end_lists(struct lists *lists, bool warn)
{
	for (size_t i = 0; i < lists->count; i++) {
		struct open_list *list = &lists->open[i];

		if (warn && !list->has_failed) {
			flush_records();
			say("%s: warning: the list stops after 'more', so its later %s are missing",
			    list->name.data, list->kind->items_name);
		}
		buffer_free(&list->name);
	}
}
