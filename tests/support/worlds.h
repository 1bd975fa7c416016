/* Runs made inside the test's own process. Anything that goes wrong fails the test. */
#pragma once

#include "run/run.h"
#include "sim/metric/metric_ref.h"

/* `preset` is a built-in name, or the text of a preset. `changes` is "" or "a=1; b=2". */
struct run *start(const char *preset, const char *changes);

void advance(struct run *run, int ticks);

/* Changes as a key would make them: "a=1; b=2". */
void change(struct run *run, const char *changes);

/* Any change to a run, as run/action.h spells it. A refusal does not fail the test. */
bool apply_line(struct run *run, const char *line, struct problem *problem);

/* A second run: the first, saved as text and opened again. */
struct run *reopened(struct run *run);

double measure(struct run *run, const char *metric);

/* Runs on, and returns the metric's mean over those ticks. */
double mean_over(struct run *run, const char *metric, int ticks);

/* COLUMN_POSITION, COLUMN_VELOCITY or COLUMN_HEADING of the animal with that id. */
vec3s vector_of(struct run *run, uint32_t id, int column);
