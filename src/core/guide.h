/* A guided sequence between games: stages of dice and news, and now and then a question. It is run
 * from its start each time, with the answers so far, and stops at the first question that has none.
 * So it keeps no state of its own, and going back is dropping an answer. */
#pragma once

#include "base/random.h"
#include "core/scene.h"

enum { GUIDE_MAX_DICE = 8, GUIDE_MAX_ANSWERS = 1000, GUIDE_MAX_OPTIONS = 64, GUIDE_MAX_RELICS = 4 };

typedef struct {
    bool is_stage; /* `text` is the title of the lines that follow */
    PieceId piece; /* whom it is about; or NO_PIECE */
    char text[2 * LINE_SIZE];
    Tone tone;
    int die_count;
    int dice[GUIDE_MAX_DICE];
} GuideLine;

typedef struct {
    char label[NAME_SIZE];
    char detail[LINE_SIZE];
} GuideOption;

typedef struct {
    PieceId piece;
    char text[2 * LINE_SIZE];
    int option_count;
    GuideOption options[GUIDE_MAX_OPTIONS]; /* the first is the usual one */
} Question;

/* A zeroed one is empty. */
typedef struct {
    Random random;
    const int *given; /* dice to use before the generator's, for tests */
    int given_count;
    int answer_count;
    int answers[GUIDE_MAX_ANSWERS];

    int rolled, answered;
    GuideLine next; /* holds the dice that no line has shown yet */
    int line_count, line_capacity;
    GuideLine *lines;
    Question question;
    bool waits; /* for an answer to `question` */
    int relic_count;
    char relics[GUIDE_MAX_RELICS][NAME_SIZE];
} Guide;

/* Forgets the last run, and keeps the answers. */
void guide_restart(Guide *guide, Random random);
void guide_free(Guide *guide);

void guide_stage(Guide *guide, const char *title);
/* One die, which the next line shows. */
int guide_roll(Guide *guide);
/* Rule ids in these two become links. */
void guide_tell(Guide *guide, PieceId piece, Tone tone, const char *format, ...) PRINTF_LIKE(4, 5);
void guide_ask(Guide *guide, PieceId piece, const char *format, ...) PRINTF_LIKE(3, 4);
void guide_option(Guide *guide, const char *label, const char *detail);
/* Which of the options was chosen; one by itself needs no asking. False if the run must stop. */
bool guide_answer(Guide *guide, int *option);
/* For the force's record of this game. */
void guide_relic(Guide *guide, const char *name);
