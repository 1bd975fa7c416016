/* CSV that a spreadsheet opens safely and that reads back exactly. */
#pragma once

#include <stdio.h>

#include "base/lines.h"
#include "sim/snapshot.h"

/* Whether a spreadsheet would take a cell with this text for a formula. */
bool csv_starts_formula(const char *text);

/* One cell of text, quoted if it has to be. One that would start a formula gets a ' in front. */
void csv_text(FILE *stream, const char *text);

void csv_row(FILE *stream, const struct lines *cells);
void csv_table(FILE *stream, const struct table *table);

/* It writes the comma before each number too. */
void csv_vector(FILE *stream, vec3s vector);

/* The first two cells of a row: the tick, and the time without rounding noise. */
void csv_clock(FILE *stream, int64_t tick, double time);

#define CSV_AGENT_COLUMNS "tick,time,id,species,x,y,z,vx,vy,vz,tile,activity"
void csv_agents(FILE *stream, const struct snapshot *snapshot);
