/* The text of a lesson's step, written down a page that may start above its pane. */
#pragma once

#include "ui/ui.h"

struct page {
    struct pane pane;
    int y;
    int gap;        /* rows between paragraphs: 1, or 0 where room is short */
    int last_part;  /* where the newest part begins */
    int chosen_row; /* where the highlighted choice begins */
    int wanted_top; /* the row that would just bring the end into view */
    int clean_top;  /* the first part that begins there or later */
};

/* Writes what the student has come to so far, and returns the page as it then stands. */
struct page lesson_page_write(struct page page, const struct ui *ui);

/* The rows, without gaps, that each stage of a step has to show at once. */
struct page_rows {
    int question; /* with its choices, and nothing else */
    int opening;  /* all up to the choices */
    int task;
    int outcome;
};

struct page_rows lesson_page_rows(const struct ui *ui, int width);
