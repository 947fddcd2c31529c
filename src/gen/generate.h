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

/* Which inputs the user wants. */
struct selection {
	const struct exam *exam;
	bool is_exam; /* If it is false, the inputs come from the series of the exam's generator. */
	uint64_t seed;
	struct input_size size;
};

uint64_t exam_length(const struct selection *selection);

/* Writes the inputs from first to last to standard output. They count from 1. */
void generate(const struct selection *selection, uint64_t first, uint64_t last);

/* Makes the record a small input. */
void make_probe(const struct generator *generator, uint64_t draw, struct record *record);

#endif
