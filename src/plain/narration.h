/* What is said after each command. A screen shows everything at once, but a listener wants only the
 * news. So each topic is written out as lines, and those that it had last time are left unsaid. */
#pragma once

#include "plain/description.h"
#include "ui/ui.h"

/* In the order in which they are said. */
enum topic {
    TOPIC_TITLE,
    TOPIC_OPENING,
    TOPIC_OVERLAY,
    TOPIC_GRAPH,
    TOPIC_INSPECTOR,
    TOPIC_TASK,
    TOPIC_CONTROLS,
    TOPIC_GAME,
    TOPIC_BENCH,
    TOPIC_EDITOR,
    TOPIC_NEXT_MOVE,
    TOPIC_MENU,
    TOPIC_QUESTION,
    TOPICS
};

/* Start it as {0}. */
struct narration {
    struct lines said[TOPICS];
    struct lines said_of_class;
    struct description_memory memory;
    bool owes_description;
    uint32_t note_number; /* of the teacher's last messages */
    uint32_t own_note_number;
    bool was_paused; /* the class, by its teacher */

    /* Of the window that was last spoken of. */
    const struct ui *window;
    uint64_t view_resets;
    uint64_t openings;
};

void narration_free(struct narration *narration);

/* The inner window if one is shown, and otherwise the screen itself. */
struct ui *window_in_front(struct ui *ui);

/* The whole topic is said again at the next narrate. */
void narration_repeat(struct narration *narration, enum topic topic);
void narration_repeat_all(struct narration *narration);

/* Only its last line, which is the verdict on a rule or the advice for a step. */
void narration_repeat_last(struct narration *narration, enum topic topic);

/* Whether another world, step or window is open since the last narrate. */
bool narration_is_behind(const struct narration *narration, struct ui *ui);

/* Says the window's message, if it has one, and takes it down. */
void narrate_message(struct lines *lines, struct ui *window);

/* Only messages, and what the teacher has said or done. It costs little enough for every frame. */
void narrate_class(struct lines *lines, struct narration *narration, struct ui *ui);

/* All the news. The window in front needs ui_measure and ui_measure_graph first. */
void narrate(struct lines *lines, struct narration *narration, struct ui *ui);
