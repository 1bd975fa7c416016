#include "work/assessment.h"

#include <stdlib.h>

#include "base/memory.h"

static void free_texts(struct assessment *assessment)
{
    free(assessment->lesson);
    free(assessment->user);
    free(assessment->question);
    free(assessment->answer);
    step_place_free(&assessment->step);
}

void assessments_free(struct assessments *all)
{
    for (int i = 0; i < all->count; i++) {
        free_texts(&all->items[i]);
        lines_free(&all->items[i].comments);
    }
    free(all->items);
    *all = (struct assessments){0};
}

static bool is_of_work(const struct assessment *assessment, const struct work *work,
                       const struct lesson *lesson)
{
    return is_same_user(assessment->user, work->user) &&
           (string_equal(assessment->lesson, work->lesson) ||
            (lesson != NULL && lesson_has_name(lesson, assessment->lesson)));
}

/* Steps of two versions can come to be one step in a third. The later assessment then counts. */
struct assessment *assessments_find(const struct assessments *all, const struct work *work,
                                    const struct lesson *lesson, const struct outline *outline,
                                    int step)
{
    struct assessment *found = NULL;
    for (int i = 0; all != NULL && i < all->count; i++) {
        struct assessment *assessment = &all->items[i];
        if (is_of_work(assessment, work, lesson) &&
            step_place_find(&assessment->step, outline) == step &&
            (found == NULL || assessment->time >= found->time)) {
            found = assessment;
        }
    }
    return found;
}

struct assessment *assessments_take_up(struct assessments *all, const struct work *work,
                                       const struct lesson *lesson, int step, const char *answer)
{
    struct assessment *assessment = assessments_find(all, work, lesson, &lesson->outline, step);
    if (assessment == NULL) {
        APPEND(all->items, all->count, (struct assessment){.points = NO_POINTS});
        assessment = &all->items[all->count - 1];
    }
    bool has_points = assessment->points != NO_POINTS;
    struct assessment now = {string_copy(work->lesson),
                             string_copy(work->user),
                             step_place_of(&lesson->outline, step),
                             string_copy(lesson->steps[step].write),
                             string_copy(has_points ? assessment->answer : answer),
                             .points = assessment->points,
                             .out_of =
                                 has_points ? assessment->out_of : lesson->steps[step].write_points,
                             .comments = assessment->comments};
    free_texts(assessment);
    *assessment = now;
    return assessment;
}

void assessment_give(struct assessment *assessment, const char *answer, int points, int out_of)
{
    string_replace(&assessment->answer, answer);
    assessment->points = points;
    assessment->out_of = out_of;
}

enum assessment_state assessment_state(const struct assessment *assessment, const char *answer,
                                       int write_points)
{
    if (answer == NULL || write_points == 0) {
        return ASSESSMENT_NOT_NEEDED;
    }
    if (assessment == NULL || assessment->points == NO_POINTS) {
        return ASSESSMENT_DUE;
    }
    bool is_current =
        assessment->out_of == write_points && sentences_include(assessment->answer, answer);
    return is_current ? ASSESSMENT_DONE : ASSESSMENT_OUTDATED;
}

int assessment_points(const struct assessment *assessment, int write_points)
{
    return assessment != NULL ? clamp_int(assessment->points, 0, write_points) : 0;
}

char *assessment_in_words(const struct assessment *assessment)
{
    struct text words = {0};
    if (assessment->points != NO_POINTS) {
        text_print(&words, "%d of %d point%s.", assessment->points, assessment->out_of,
                   assessment->out_of == 1 ? "" : "s");
    }
    for (int i = 0; i < assessment->comments.count; i++) {
        text_join(&words, " ", assessment->comments.items[i]);
    }
    return text_take(&words);
}
