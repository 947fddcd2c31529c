/* Making contest inputs that aim at the mistakes people make. */
#ifndef GEN_GENERATE_H
#define GEN_GENERATE_H

#include "stream/record.h"

/* Sizes rise over this many inputs, and then start again. */
enum { SERIES = 500 };

struct maker;

/* How a kind's inputs are made. */
struct generator {
	const struct kind *kind;
	void (*make)(struct maker *); /* writes any records of a long list but its last */
	const char *(*size_fault)(const size_t size[2]); /* what is wrong with a -z, or NULL */
};

struct order {
	const struct generator *generator;
	uint64_t seed;
	size_t size[2]; /* rows and columns, or chains and pieces; 0 to follow the series */
};

/* Writes the inputs from first to last, which count from 1, to standard output. */
void generate(const struct order *order, uint64_t first, uint64_t last);

#endif
