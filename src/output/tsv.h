/* The tsv format: a line of columns for each answer, with tabs between them. */
#ifndef OUTPUT_TSV_H
#define OUTPUT_TSV_H

#include "output/format.h"

/* Writes escaped text so that a spreadsheet takes it for neither a formula nor a quotation. */
void put_tsv_text(struct writer *out, const char *text);

/* Writes the first three columns: the name, the number and the kind. */
void start_tsv_line(struct writer *out, const struct record *record, uint64_t number);

void put_failed_tsv(struct view *view, const struct record *record);

#endif
