#include "ui/marker.h"

#include <stdio.h>
#include <stdlib.h>

#include "base/key.h"
#include "base/memory.h"
#include "base/unicode.h"
#include "ui/keyboard_layouts.h"
#include "work/marks_file.h"

#define SCROLL_ROWS 3

static void say(struct marker *marker, const char *format, ...) PRINTS(2, 3);

static void say(struct marker *marker, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(marker->message, sizeof marker->message, format, arguments);
    va_end(arguments);
}

int marker_waiting(const struct marker *marker, int question)
{
    int waiting = 0;
    for (int i = 0; i < marker->written->count; i++) {
        const struct written_question *asked = &marker->written->questions[i];
        for (int answer = 0; (question < 0 || question == i) && answer < asked->count; answer++) {
            waiting += written_is_waiting(&marker->assessments, asked, answer);
        }
    }
    return waiting;
}

/* A comment keeps its key for as long as the screen is open, even once no answer has it. */
static void offer_comments(struct marker *marker)
{
    const struct written_question *question = marker_question(marker);
    for (int answer = 0; answer < question->count; answer++) {
        const struct assessment *assessment =
            written_assessment(&marker->assessments, question, answer);
        for (int i = 0; assessment != NULL && i < assessment->comments.count; i++) {
            lines_add_once(&marker->offered[marker->question],
                           string_copy(assessment->comments.items[i]));
        }
    }
}

static void go_to(struct marker *marker, int question, int answer)
{
    bool is_other = question != marker->question;
    marker->question = question;
    marker->answer = answer;
    marker->scroll = 0;
    marker->is_at_end = false;
    if (is_other) {
        offer_comments(marker);
    }
}

/* One answer on or back, through all the questions. False at either end. */
static bool move(struct marker *marker, int way)
{
    int answer = marker->answer + way;
    int question = marker->question + way;
    if (answer >= 0 && answer < marker_question(marker)->count) {
        go_to(marker, marker->question, answer);
    } else if (question >= 0 && question < marker->written->count) {
        go_to(marker, question, way > 0 ? 0 : marker->written->questions[question].count - 1);
    } else {
        return false;
    }
    return true;
}

static enum assessment_state state_here(const struct marker *marker)
{
    return written_state(&marker->assessments, marker_question(marker), marker->answer);
}

static void go_to_first_waiting(struct marker *marker)
{
    marker->skips_marked = marker_waiting(marker, -1) > 0;
    go_to(marker, 0, 0);
    while (marker->skips_marked &&
           !written_is_waiting(&marker->assessments, marker_question(marker), marker->answer)) {
        move(marker, 1);
    }
}

static void go_on(struct marker *marker)
{
    if (marker->is_at_end) {
        go_to_first_waiting(marker);
        return;
    }
    int question = marker->question;
    do {
        marker->is_at_end = !move(marker, 1);
    } while (!marker->is_at_end && marker->skips_marked && state_here(marker) == ASSESSMENT_DONE);
    if (!marker->is_at_end && marker->question != question) {
        say(marker, "This is the next question.");
    }
}

struct marker marker_make(const char *folder, const struct clock *clock,
                          const struct written *written, struct assessments assessments)
{
    struct marker marker = {folder, clock, written, assessments,
                            .offered = NEW(struct lines, written->count)};
    offer_comments(&marker);
    go_to_first_waiting(&marker);
    return marker;
}

void marker_free(struct marker *marker)
{
    for (int i = 0; i < marker->written->count; i++) {
        lines_free(&marker->offered[i]);
    }
    free(marker->offered);
    prompt_free(&marker->prompt);
    assessments_free(&marker->assessments);
}

/* What a key gives to the answer on screen. */
struct change {
    struct marker *marker;
    int points;
    const char *comment;
    bool removes_comment;
    int copies; /* made so far */
};

static struct assessment *take_up(struct assessments *all, const struct marker *marker, int answer)
{
    const struct written_question *question = marker_question(marker);
    struct assessment *assessment =
        assessments_take_up(all, question->answers[answer].work, question->lesson, question->step,
                            question->answers[answer].text);
    assessment->time = marker->clock->date();
    return assessment;
}

static void give(struct assessments *all, const struct marker *marker, int answer, int points)
{
    assessment_give(take_up(all, marker, answer), marker_question(marker)->answers[answer].text,
                    points, marker_step(marker)->write_points);
}

static void change_points(struct assessments *all, void *context)
{
    const struct change *change = context;
    give(all, change->marker, change->marker->answer, change->points);
}

static void change_comment(struct assessments *all, void *context)
{
    const struct change *change = context;
    struct lines *comments = &take_up(all, change->marker, change->marker->answer)->comments;
    if (change->removes_comment) {
        lines_remove(comments, change->comment);
    } else {
        lines_add_once(comments, string_copy(change->comment));
    }
}

/* Points that an identical answer has been given already are left as they are. */
static void copy_to_identical(struct assessments *all, void *context)
{
    struct change *change = context;
    const struct marker *marker = change->marker;
    const struct written_question *question = marker_question(marker);
    struct assessment source = *take_up(all, marker, marker->answer);
    bool has_points = written_state(all, question, marker->answer) == ASSESSMENT_DONE;
    for (int i = 0; i < question->count; i++) {
        if (i == marker->answer ||
            question->answers[i].group != question->answers[marker->answer].group ||
            written_state(all, question, i) == ASSESSMENT_DONE) {
            continue;
        }
        if (has_points) {
            give(all, marker, i, source.points);
        }
        struct assessment *copy = take_up(all, marker, i);
        for (int comment = 0; comment < source.comments.count; comment++) {
            lines_add_once(&copy->comments, string_copy(source.comments.items[comment]));
        }
        change->copies++;
    }
}

static bool save(struct change *change, void (*make)(struct assessments *all, void *context))
{
    struct marker *marker = change->marker;
    struct problem problem;
    bool is_saved = marks_file_change(&marker->assessments, marker->folder, make, change, &problem);
    if (!is_saved) {
        say(marker, "That was NOT saved: %s", problem.text);
    }
    offer_comments(marker);
    return is_saved;
}

/* A second digit goes on the end of the first, if the answer can earn that many. */
static void give_points(struct marker *marker, int digit, int before)
{
    int most = marker_step(marker)->write_points;
    int points = before * 10 + digit <= most ? before * 10 + digit : digit;
    if (most == 0) {
        say(marker, "This question earns no points. To give some, add write_points to its step in "
                    "the lesson.");
    } else if (points > most) {
        say(marker, "This question is out of %d.", most);
    } else if (save(&(struct change){marker, .points = points}, change_points)) {
        marker->typed_points = points;
    }
}

static void switch_comment(struct marker *marker, int place)
{
    const struct lines *offered = &marker->offered[marker->question];
    const struct assessment *assessment = marker_assessment(marker);
    if (place >= offered->count) {
        say(marker, "No comment has that key yet. Press t to type one.");
        return;
    }
    const char *comment = offered->items[place];
    bool has_it = assessment != NULL && lines_find(&assessment->comments, comment) >= 0;
    save(&(struct change){marker, .comment = comment, .removes_comment = has_it}, change_comment);
}

static void give_to_identical(struct marker *marker)
{
    struct change change = {.marker = marker};
    if (marker_assessment(marker) == NULL || state_here(marker) == ASSESSMENT_OUTDATED) {
        say(marker, "Mark this one first. Then s gives the same to those with the same words.");
        return;
    }
    if (!save(&change, copy_to_identical)) {
        return;
    }
    if (change.copies > 0) {
        say(marker, "%d more got the same.", change.copies);
    } else {
        say(marker, "No identical answer is left to mark.");
    }
}

/* A comment that could not be saved stays on its line. */
static void press_at_prompt(struct marker *marker, int key)
{
    struct prompt *prompt = &marker->prompt;
    char *typed = unicode_printable(text_string(&prompt->line));
    struct change change = {marker, .comment = string_trim(typed)};
    if (key == PRESS_ESCAPE || (key == PRESS_ENTER && *change.comment == '\0')) {
        prompt_close(prompt);
    } else if (key == PRESS_ENTER && save(&change, change_comment)) {
        prompt_remember(prompt);
        prompt_close(prompt);
    } else if (key != PRESS_ENTER && !prompt_edit(prompt, key)) {
        say(marker, "There is no room for more.");
    }
    free(typed);
}

/* False if the key is not one that moves. */
static bool press_to_move(struct marker *marker, int key)
{
    int questions = marker->written->count;
    if (key == PRESS_ENTER || key == ' ') {
        go_on(marker);
    } else if (key == PRESS_LEFT || key == PRESS_RIGHT) {
        int way = key == PRESS_RIGHT ? 1 : -1;
        marker->is_at_end = marker->is_at_end ? way > 0 : !move(marker, way) && way > 0;
    } else if (key == PRESS_TAB || key == PRESS_BACK_TAB) {
        go_to(marker, (marker->question + (key == PRESS_TAB ? 1 : questions - 1)) % questions, 0);
    } else {
        return false;
    }
    return true;
}

/* In place of the points typed so far, so that 2.5 does not give 5. */
enum { IN_DECIMALS = -1 };

static void press_to_mark(struct marker *marker, int key, int typed_points)
{
    bool is_digit = key >= '0' && key <= '9';
    if (key == '.' || key == ',' || (is_digit && typed_points == IN_DECIMALS)) {
        marker->typed_points = IN_DECIMALS;
        say(marker, "Points are whole numbers, so the decimals were left off.");
    } else if (is_digit) {
        give_points(marker, key - '0', typed_points);
    } else if (key == PRESS_BACKSPACE || key == PRESS_DELETE) {
        save(&(struct change){marker, .points = NO_POINTS}, change_points);
    } else if (key >= 'a' && key < 'a' + COMMENT_KEYS) {
        switch_comment(marker, key - 'a');
    } else if (key == 't') {
        prompt_open(&marker->prompt, PROMPT_COMMAND, "");
    } else if (key == 's') {
        give_to_identical(marker);
    } else if (key == 'v') {
        marker->hides_names = !marker->hides_names;
    } else if (key == PRESS_UP || key == PRESS_DOWN) {
        marker->scroll =
            larger_int(marker->scroll + (key == PRESS_DOWN ? SCROLL_ROWS : -SCROLL_ROWS), 0);
    } else {
        say(marker, "%s",
            keyboard_advice(key) != NULL ? keyboard_advice(key)
                                         : "That key does nothing here. The keys are below.");
    }
}

bool marker_press(struct marker *marker, int key)
{
    if (key == PRESS_REDRAW || key >= PRESS_CLICK) {
        return true;
    }
    int typed_points = marker->typed_points;
    marker->typed_points = 0;
    marker->message[0] = '\0';
    if (marker->prompt.kind != PROMPT_CLOSED) {
        press_at_prompt(marker, key);
    } else if (key == 'q') {
        return false;
    } else if ((key & PRESS_PASTED) != 0) {
        say(marker, "Press t before you paste a comment.");
    } else if (!press_to_move(marker, key) && !marker->is_at_end) {
        press_to_mark(marker, key, typed_points);
    }
    return true;
}
