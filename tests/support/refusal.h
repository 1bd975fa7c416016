/* Checking that the real binary refuses something, in the form that every error has. */
#pragma once

#include "support/shell.h"

/* Status 2, nothing on stdout, and one line on stderr: "shoal: WHERE...what is wrong; what would be
 * right", which holds `words`. */
void assert_refused(struct outcome outcome, const char *where, const char *words);
