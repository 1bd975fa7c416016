/* One student's work on a lesson, as an article of an HTML page (report/html.h). */
#pragma once

#include "work/grade.h"

/* `grade` is what `shoal grade` made of the work, or NULL if it has not been checked. The
 * assessments may be NULL too. Several
 * threads may each write one. */
void lab_report_add(struct text *page, const struct work *work, const struct lesson *lesson,
                    const struct assessments *assessments, const struct grade *grade);
