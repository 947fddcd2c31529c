/* What the oracles share: they trust their stream, and read it a line at a time. */
#ifndef ORACLE_LINES_H
#define ORACLE_LINES_H

#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static char line[1 << 20];

static inline bool next_line(void)
{
	return fgets(line, sizeof line, stdin) != NULL;
}

/* The fields of the line if it has this tag, which ends with its space; else NULL. */
static inline char *fields_of(const char *tag)
{
	return strncmp(line, tag, strlen(tag)) == 0 ? line + strlen(tag) : NULL;
}

static inline long next_number(char **fields)
{
	return strtol(*fields, fields, 10);
}

#endif
