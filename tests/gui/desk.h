/* The real program on an X server of its own, worked through xdotool. Each function returns once
 * the window's trace says that it has taken the input and come to rest. */
#pragma once

#include "support/check.h"

#include <stdio.h>
#include <sys/types.h>

#include "match/match.h"

enum { DESK_WIDTH = 1280, DESK_HEIGHT = 720, DESK_PIXELS = DESK_WIDTH * DESK_HEIGHT };

typedef struct {
    int x, y;
} Pixel;

typedef struct {
    FilePath home; /* a fresh folder, which stands for the player's home */
    pid_t server, program;
    FILE *trace;
    cJSON *rest;   /* the trace's latest word on what is shown */
    Match *mirror; /* if set, plays each action that the window does */
    Action last_action;
    char verbs[LINE_SIZE * 2]; /* each that the mirror has played, in brackets */
    int clicks, keys;
} Desk;

/* A cmocka fixture. */
int desk_set_up(void **fixture);
int desk_tear_down(void **fixture);
#define DESK_TEST(name) cmocka_unit_test_setup_teardown(name, desk_set_up, desk_tear_down)

Library desk_library(void);
/* Runs `sandtable play` with the arguments, which end with NULL. */
void desk_open(Desk *desk, const char *const *arguments);
/* Sends SIGTERM, on which the program must end cleanly. */
void desk_close(Desk *desk);

bool desk_played(const Desk *desk, const char *verb);
const char *desk_screen(const Desk *desk);
bool desk_has(const Desk *desk, const char *target);
Pixel desk_target(const Desk *desk, const char *target);
Pixel desk_pixel(const Desk *desk, Point on_table);
/* The spot that the window will take that pixel for. */
Point desk_spot(const Desk *desk, Pixel pixel);
/* The screen's pixels, row by row, for the caller to free. */
uint32_t *desk_photograph(const Desk *desk);
/* A hash of every pixel on the screen. */
uint64_t desk_look(const Desk *desk);

/* These three ask the mirror. */
PieceId desk_id_of(const Desk *desk, const char *key);
Pixel desk_pixel_of(const Desk *desk, PieceId id);
bool desk_allows(const Desk *desk, Action action);

void desk_click_at(Desk *desk, Pixel pixel);
void desk_click(Desk *desk, const char *format, ...) PRINTF_LIKE(2, 3);
/* Presses at `from`, and moves to `to` with the button held. */
void desk_hold(Desk *desk, Pixel from, Pixel to);
void desk_release(Desk *desk);
void desk_drag(Desk *desk, Pixel from, Pixel to);
/* As xdotool names it: "ctrl+z". */
void desk_key(Desk *desk, const char *key);
