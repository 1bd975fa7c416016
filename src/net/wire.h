/* What a host and its guests say to each other.
 *
 * A message is its length in four bytes, its kind in one, and then its fields. Nothing that a peer
 * sends is trusted: a reader never runs past the end, and lines of text come out safe to show. */
#pragma once

#include <stdint.h>

#include "base/text.h"

/* Rises with any change below. The start of a hello, and a refusal, stay the same for ever, so that
 * any two versions can tell each other that they differ. */
#define WIRE_VERSION 7
#define WIRE_MAGIC "shoal"

#define GUEST_MESSAGE_LIMIT ((size_t)1 << 20)
#define HOST_MESSAGE_LIMIT ((size_t)64 << 20)
#define NAME_LIMIT 60 /* bytes */
#define LINE_LIMIT 4096
#define CHANGE_LIMIT 50000 /* a change can be the whole text of a rule */

enum message_kind {
    /* From a guest. */
    MESSAGE_HELLO = 1, /* magic, version, name, whether it is a kiosk, tile */
    MESSAGE_WATCH,     /* tile */
    MESSAGE_GOT_FRAME,
    MESSAGE_CHANGE,   /* an action as it is spelled, and whether it joins the one before */
    MESSAGE_PROGRESS, /* lesson, a hand-in with one attempt */
    MESSAGE_REQUEST,  /* see struct request */
    MESSAGE_ENTRY,    /* the text of an entry */
    MESSAGE_ATTEMPT,  /* while it is watched: paused, speed, lesson, a hand-in with the open attempt
                       */

    /* From the host. */
    MESSAGE_REFUSAL = 64, /* why; the host then hangs up */
    MESSAGE_WELCOME,      /* the host's account, the guest's user */
    MESSAGE_NOTICE,       /* see notice_write */
    MESSAGE_SCENE,        /* name, preset */
    MESSAGE_CENSUS,       /* see frame.h for these two */
    MESSAGE_FRAME,
    MESSAGE_FILE,       /* file name, contents */
    MESSAGE_LESSON,     /* lesson, the guest's hand-in if the host has one */
    MESSAGE_COURSE,     /* the guest's student number, after the last file and lesson */
    MESSAGE_INSPECTION, /* see class/instrument_messages.h for these two */
    MESSAGE_GRAPH,
    MESSAGE_ARENA, /* see class/arena_messages.h for these three */
    MESSAGE_RECEIPT,
    MESSAGE_STANDINGS,
    MESSAGE_MARKS, /* this guest's own part of the teacher's file of marks */
};

/* In place of a tile's number. */
enum { TILE_EMPTIEST = -2, TILE_ALL = -1 };

void wire_put_fixed(struct text *body, uint64_t number, int bytes);

/* Seven bits to a byte, so that a small number takes one. */
void wire_put_number(struct text *body, uint64_t number);
void wire_put_real(struct text *body, double real);
void wire_put_tile(struct text *body, int tile);
void wire_put_line(struct text *body, const char *line);
void wire_put_text(struct text *body, const struct text *text);

/* A message being read. After any fault it is `bad`, and gives only zeros and empty text. */
struct message {
    int kind;
    const uint8_t *bytes;
    size_t left;
    bool bad;
};

uint64_t wire_take_fixed(struct message *message, int bytes);
uint64_t wire_take_number(struct message *message, uint64_t most);
double wire_take_real(struct message *message, double largest);
int wire_take_tile(struct message *message);

/* With a ? for each control character. The caller frees it. */
char *wire_take_line(struct message *message, size_t limit);

/* The same into a buffer of `room` bytes. A longer line is a fault. */
void wire_take_line_into(struct message *message, char *line, size_t room);

/* Any bytes, for a parser. The caller frees it. */
struct text wire_take_text(struct message *message);

/* Whether all of it has been read, without a fault. */
bool wire_is_whole(const struct message *message);

/* A line from the host. Its number tells a repeat from the old one. */
struct numbered_line {
    char *line; /* NULL or empty for none */
    uint32_t number;
};

void numbered_line_set(struct numbered_line *numbered, const char *line);

/* All that the teacher has decided about one guest. It is sent whole whenever it changes, so a
 * guest that falls behind needs only the last. */
struct notice {
    bool paused;
    bool has_controls;
    struct numbered_line note;     /* to the class */
    struct numbered_line own_note; /* to this guest alone */
    struct numbered_line warning;  /* to this guest */
    uint32_t work_saved;           /* how many of its messages with work are on the host's disk */
    uint32_t driven;               /* the animal that it may drive, or 0 */
    uint32_t watch_number;  /* 0 unless the teacher is watching; another one asks for all anew */
    uint32_t answered_hand; /* the last `hand` of a request that the teacher has lowered */
};

void notice_write(const struct notice *notice, struct text *body);
void notice_read(struct notice *notice, struct message *message);
void notice_free(struct notice *notice);

#define REQUEST_ROOM 512

/* What a guest needs from the host. An empty text or an id of 0 asks for nothing. */
struct request {
    uint32_t inspected;
    char paint[REQUEST_ROOM];
    char graph[REQUEST_ROOM];
    uint32_t hand; /* while it is up, how many times it has been raised */
};

void request_write(const struct request *request, struct text *body);
void request_read(struct request *request, struct message *message);
bool request_equal(const struct request *a, const struct request *b);
