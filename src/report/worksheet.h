/* A lesson on paper: a worksheet to fill in, or its answer key. */
#pragma once

#include "lesson/lesson.h"

/* The whole page, for the caller to free. */
struct text worksheet_page(const struct lesson *lesson, bool has_answers);
