/* What the fuzz targets share. A target aborts when a promise is broken. */
#pragma once

#include "run/run.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length);

#define REQUIRE(condition) ((condition) ? (void)0 : fuzz_fail(#condition, __FILE__, __LINE__))
_Noreturn void fuzz_fail(const char *condition, const char *file, int line);

struct text fuzz_text(const uint8_t *bytes, size_t length);

/* A refusal says why, and nothing in it can steer a terminal. Frees the report. */
void fuzz_check_report(struct report *report, bool accepted);

/* Whether it stays quick to run through all of its timeline. A large world is no fault. */
bool fuzz_is_small(const struct scene *scene);

/* Runs a few ticks, and requires that a save of the result opens as the same world. */
void fuzz_exercise(struct run *run);
