/* What others need to know of a blocks record. */
#ifndef STREAM_BLOCKS_KIND_H
#define STREAM_BLOCKS_KIND_H

#include "stream/record.h"

/* As the stream spells them. */
extern const char *const verdict_names[VERDICTS];

/* Whether the list is as long as one record should be: about 128 KiB of stream. */
static inline bool fills_record(const struct chain_list *list)
{
	return list->pieces.length + list->count * strlen("chain 123456 \n") >= 1 << 17;
}

/* Writes the chains so far as a record, and empties the list for its next one. */
void write_chains(struct record *record, bool more);

#endif
