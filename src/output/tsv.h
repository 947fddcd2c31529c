/* What gridjudge's table shares with gridfmt's. */
#ifndef OUTPUT_TSV_H
#define OUTPUT_TSV_H

#include "lib/writer.h"

/* Writes escaped text so that a spreadsheet takes it for neither a formula nor a quotation. */
void put_tsv_text(struct writer *out, const char *text);

#endif
