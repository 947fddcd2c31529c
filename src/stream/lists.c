#include "stream/lists.h"

static bool is_part_of(const struct open_list *list, const struct record *record)
{
	uint64_t items[2];

	if (list->case_number != record->case_number ||
	    strcmp(list->name.data, record_name(record)) != 0)
		return false;
	return record->failed ||
	       (record->kind && record->kind->item_numbers &&
	        (!record->kind->item_numbers(record, items) || items[0] > list->last_item));
}

bool continues_list(const struct lists *lists, const struct record *record)
{
	return lists->after_more && is_part_of(&lists->open[lists->count - 1], record);
}

const char *unfinished_list(const struct lists *lists)
{
	return lists->after_more ? lists->open[lists->count - 1].name.data : NULL;
}

static struct open_list take_list(struct lists *lists, size_t index)
{
	struct open_list list = lists->open[index];

	memmove(&lists->open[index], &lists->open[index + 1],
	        (--lists->count - index) * sizeof list);
	return list;
}

void follow_lists(struct lists *lists, const struct record *record)
{
	struct open_list list = {0};
	uint64_t items[2] = {0};
	size_t index = lists->count;

	while (index > 0 && !is_part_of(&lists->open[index - 1], record))
		index--;
	if (index > 0) {
		list = take_list(lists, index - 1);
		items[1] = list.last_item;
	}
	lists->after_more = record->more && !record->failed;
	if (!lists->after_more) {
		buffer_free(&list.name);
		return;
	}
	if (lists->count == MAX_OPEN_LISTS) /* the oldest goes untold, but the rest will warn */
		list = take_list(lists, 0);
	list.name.length = 0;
	buffer_add_text(&list.name, span_of(record_name(record)));
	record->kind->item_numbers(record, items);
	lists->open[lists->count++] = (struct open_list){list.name, record->case_number, items[1]};
}

void end_lists(struct lists *lists, bool warn)
{
	if (warn && lists->count)
		flush_records();
	for (size_t i = 0; i < lists->count; i++) {
		if (warn)
			say("%s: warning: the list stops after 'more', so its later chains are missing",
			    lists->open[i].name.data);
		buffer_free(&lists->open[i].name);
	}
}
