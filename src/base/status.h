/* The program's exit statuses. Scripts depend on these numbers. */
#pragma once

enum status {
    STATUS_DONE = 0,
    STATUS_UNMET = 1,     /* an expectation or a lesson's check does not hold */
    STATUS_BAD_INPUT = 2, /* bad usage or a bad file */
    STATUS_SYSTEM = 3,    /* a system error, such as a full disk */
};
