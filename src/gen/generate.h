/* Writing a series or an exam of contest inputs, which aim at the mistakes that people make. */
#ifndef GEN_GENERATE_H
#define GEN_GENERATE_H

#include "gen/maker.h"

/* How the series of a kind is made. */
struct generator {
	const struct kind *kind;
	make_function *make;
	make_function *make_probe;
	/* Says why no input can have this size, or returns NULL. The function may be NULL. */
	const char *(*size_error)(struct input_size);
};

/* One input of an exam, or several that follow each other in a series. */
struct question {
	const char *aim;
	make_function *make; /* If it is NULL, the inputs come from the series. */
	const char *text;    /* The make function may read it. */
	uint64_t seed;       /* If it is 0, the user's seed is used. */
	uint64_t index;      /* The index in the series of the first input. */
	uint64_t last_index; /* It is 0 if there is only one input. */
	struct input_size size;
};

struct exam {
	const struct generator *generator;
	const struct question *questions; /* The table ends with an entry that has no aim. */
};

/* Which inputs the user wants, and how they are made. */
struct selection {
	bool is_exam; /* If it is false, the inputs come from the series. */
	uint64_t seed;
	struct input_size size;
	const char *form_path; /* It is NULL unless the inputs come from a form. */

	const struct kind *kind;
	/* Fills in an empty record of the kind. The index counts from 1. */
	void (*make)(const struct selection *, uint64_t index, struct record *);
	/* Returns the aim of an input of the exam. */
	const char *(*aim)(const struct selection *, uint64_t index);
	const void *settings; /* For those two functions. */
	uint64_t exam_length;
};

/* Sets the selection to make the inputs of this exam, or those of its generator's series. */
void select_exam(struct selection *selection, const struct exam *exam);

/* Makes the record the input with this index, and names it. The index counts from 1. */
void make_selected(const struct selection *selection, uint64_t index, struct record *record);

/* Writes the inputs from first to last to standard output. They count from 1. */
void generate(const struct selection *selection, uint64_t first, uint64_t last);

/* Says what the input is there to catch. */
void add_aim(struct record *record, const char *aim);

/* Makes the record a small input. */
void make_probe(const struct generator *generator, uint64_t draw, struct record *record);

#endif
