#include "class/class_list.h"

#include <stdlib.h>

#include "base/memory.h"
#include "base/random.h"

#define STUCK_SECONDS 180

/* Long on one step, or out of hints with its goal still to reach. One who has a score is busy
 * beating it. */
static bool is_stuck(const struct collection *collection, const struct member *member)
{
    const struct collected *work = &member->lessons[member->lesson];
    if (work->marks.count == 0) {
        return false;
    }
    const struct step *step = &collection->lessons[member->lesson].steps[work->step];
    const struct mark *mark = &work->marks.items[work->step];
    bool needs_more = step->goal[0] != '\0' && !mark->reached && step->hints.count > 0 &&
                      mark->hints >= step->hints.count;
    return mark->best == NULL &&
           (needs_more || collection->clock->seconds() - member->moved_at > STUCK_SECONDS);
}

static void note_hand(struct listed_student *student, const struct connection *connection)
{
    if (connection_has_hand_up(connection)) {
        student->state = STUDENT_ASKING;
        student->asked_at = connection->asked_at;
    }
}

static struct listed_student list_member(const struct server *server, const struct member *member)
{
    struct listed_student student = {hash_text(member->user) | 1, member->user, member->name,
                                     .member = member};
    for (int i = 0; i < server->host.connection_count; i++) {
        const struct connection *connection = server->host.connections[i];
        if (connection_is_of(connection, member->user)) {
            student.connection = connection;
            note_hand(&student, connection);
        }
    }
    if (student.state == STUDENT_ASKING) {
        return student;
    }
    const struct collected *collected = &member->lessons[member->lesson];
    if (collected->is_done && (collected->finished || student.connection == NULL)) {
        student.state = STUDENT_DONE;
    } else if (student.connection == NULL) {
        student.state = STUDENT_AWAY;
    } else if (is_stuck(server->collection, member)) {
        student.state = STUDENT_STUCK;
    }
    return student;
}

static struct listed_student list_connection(const struct connection *connection)
{
    struct listed_student student = {connection->number, connection->user, connection->name,
                                     .connection = connection};
    student.state = connection->driven != 0 ? STUDENT_DRIVING : STUDENT_WORKING;
    student.state = connection->has_controls ? STUDENT_IN_CONTROL : student.state;
    note_hand(&student, connection);
    return student;
}

static void add_absent(struct class_list *list, const struct roster *roster)
{
    bool *has_come = NEW(bool, roster->count);
    for (int i = 0; i < list->count; i++) {
        struct listed_student *student = &list->items[i];
        struct roster_match match = roster_find(roster, student->user, student->name);
        student->is_unlisted = match.count != 1;
        has_come[match.first] |= match.count == 1;
        if (match.count == 1 &&
            (*student->name == '\0' || string_equal(student->name, student->user))) {
            student->name = roster->students[match.first].label;
        }
    }
    for (int i = 0; i < roster->count; i++) {
        if (!has_come[i]) {
            struct listed_student absent = {UINT64_MAX - (uint64_t)i,
                                            .name = roster->students[i].label,
                                            .state = STUDENT_ABSENT};
            APPEND(list->items, list->count, absent);
        }
    }
    free(has_come);
}

struct class_list class_list_make(const struct server *server)
{
    const struct collection *collection = server->collection;
    struct class_list list = {0};
    for (int i = 0; collection != NULL && i < collection->member_count; i++) {
        APPEND(list.items, list.count, list_member(server, &collection->members[i]));
    }
    for (int i = 0; collection == NULL && i < server->host.connection_count; i++) {
        if (server->host.connections[i]->user != NULL) {
            APPEND(list.items, list.count, list_connection(server->host.connections[i]));
        }
    }
    if (server->roster != NULL) {
        add_absent(&list, server->roster);
    }
    return list;
}

int class_list_find(const struct class_list *list, uint64_t id)
{
    int place = list->count - 1;
    while (place >= 0 && list->items[place].id != id) {
        place--;
    }
    return place;
}

int class_list_count(const struct class_list *list, enum student_state state)
{
    int count = 0;
    for (int i = 0; i < list->count; i++) {
        count += list->items[i].state == state;
    }
    return count;
}
