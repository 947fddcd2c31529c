/* Making contest inputs that aim at the mistakes people make. */
#ifndef GEN_GENERATE_H
#define GEN_GENERATE_H

#include "stream/record.h"

/* Sizes rise over this many inputs, and then start again. */
enum { SERIES = 500 };

struct maker;

/* A maker of a long list writes all of its records but the last. */
typedef void make_function(struct maker *);

/* How a kind's inputs are made. */
struct generator {
	const struct kind *kind;
	make_function *make;
	make_function *make_probe; /* NULL if the series' small inputs tell misreadings apart */
	const char *(*size_error)(const size_t size[2]); /* what is wrong with a -z; may be NULL */
};

/* One input of an exam, or a run of them from a series. */
struct question {
	const char *aim;
	make_function *make; /* NULL to take it from the series */
	const char *text;    /* for make to read */
	uint64_t seed;       /* 0 for the user's */
	uint64_t index, last_index;
	size_t size[2];
};

struct exam {
	const struct generator *generator;
	const struct question *questions; /* ends with one that has no aim */
};

struct order {
	const struct exam *exam;
	bool is_exam; /* else the series */
	uint64_t seed;
	size_t size[2]; /* rows and columns, or chains and pieces; 0 to follow the series */
};

uint64_t exam_length(const struct exam *exam);

/* Writes the inputs from first to last, which count from 1, to standard output. */
void generate(const struct order *order, uint64_t first, uint64_t last);

/* Makes the record a small input. Each draw gives another, as far as chance allows. */
void make_probe(const struct generator *generator, uint64_t draw, struct record *record);

#endif
