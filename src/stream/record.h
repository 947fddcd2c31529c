/* A record of the grid stream, in memory, and the kinds of puzzle that it can hold. */
#ifndef STREAM_RECORD_H
#define STREAM_RECORD_H

#include "lib/writer.h"
#include "puzzle/blocks.h"
#include "puzzle/mirror.h"
#include "puzzle/virus.h"

#define STREAM_VERSION "1"

/* Indexes the tables that have an entry for each kind. */
enum kind_id { MIRROR, BLOCKS, VIRUS, KINDS };

/* All zeros is an empty record. One is reused for a whole stream, to keep its allocations. */
struct record {
	const struct kind *kind; /* NULL if this tool does not read it */
	struct buffer kind_name; /* all text here is escaped */
	struct buffer name;
	uint64_t case_number;
	bool failed;
	struct buffer error;
	struct buffer extras;   /* whole lines with tags that no tool knows */
	struct buffer verbatim; /* the record as it was read, less the lines of its kind */
	struct house house;     /* one of these three, as kind says */
	struct chain_list list;
	struct campus campus;
};

struct decoder;
struct tag;

struct kind {
	enum kind_id id;
	const char *name, *solver;
	const struct tag *tags; /* ends with one that has no name */
	/* A fast path, or NULL: reads the whole lines that it knows, and returns their length. */
	size_t (*read_usual_lines)(struct decoder *, struct span text);
	void (*clear)(struct record *);
	bool (*check)(struct decoder *); /* once all of the lines are read; may be NULL */
	void (*write)(struct writer *, const struct record *);
	bool (*solve)(struct record *); /* false if memory runs out */
	bool (*is_solved)(const struct record *);
	bool (*is_yes)(const struct record *);
};

extern const struct kind mirror_kind, blocks_kind, virus_kind;

/* In the order of enum kind_id, then NULL. */
extern const struct kind *const all_kinds[KINDS + 1];

/* Looks in a list that ends with NULL, and returns NULL if the name is not there. */
const struct kind *find_kind(const struct kind *const *kinds, struct span name);

/* Makes the record an empty one of this kind, which may be NULL. Its name and case stay. */
void start_record(struct record *record, const struct kind *kind);

void set_record_name(struct record *record, const char *unescaped);

/* Makes it a failed record and tells the user why. The fault lies in file, an escaped name. */
void fail_record(struct record *record, const char *file, const struct fault *fault);

/* Writes a failed record, or one of a known kind, to standard output. */
void write_record(const struct record *record);

void free_record(struct record *record);

/* The name, or "-" if there is none. */
static inline const char *record_name(const struct record *record)
{
	return record->name.length ? record->name.data : "-";
}

static inline const char *record_kind_name(const struct record *record)
{
	if (record->kind)
		return record->kind->name;
	return record->kind_name.length ? record->kind_name.data : "unknown";
}

#endif
