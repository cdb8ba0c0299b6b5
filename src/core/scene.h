/* How to draw a View: tokens and marks for the table, rosters and trays for the panels. */
#pragma once

#include "base/error.h"
#include "core/marks.h"

enum {
    TOKEN_MAX_BADGES = 4,
    VEHICLE_MAX_SEATS = 4,
    ROSTER_MAX_ROWS = 96,
    SCENE_MAX_TRAYS = 3,
    TRAY_MAX_ROWS = 24,
    TRAY_MAX_SLOTS = 12,
    CARD_MAX_STATS = 10,
    CARD_MAX_LINES = 20,
    REPORT_MAX_AWARDS = 64
};

typedef enum { TONE_PLAIN, TONE_DIM, TONE_ACTION, TONE_GOOD, TONE_BAD } Tone;

typedef enum {
    BADGE_DOWN,
    BADGE_STUNNED,
    BADGE_FLEEING,
    BADGE_HIDDEN,
    BADGE_FIGHTING,
    BADGE_WOUNDED,
    BADGE_CONFUSED,
    BADGE_BLESSED, /* under a spell that helps */
    BADGE_CURSED,
    BADGE_COUNT
} Badge;

/* So many, of which some are lost: wounds, say. */
typedef struct {
    int count, lost;
} Pips;

/* What can be seen of a PIECE_VEHICLE. A PIECE_FIXTURE may be `wrecked` too. */
typedef struct {
    Pips team; /* the animals that draw it; the lost ones are lame */
    bool wrecked;
    int seat_count;
    Point seats[VEHICLE_MAX_SEATS]; /* as in Piece.seat */
} Vehicle;

/* What can be seen of a PIECE_FIGURE that is a body of men on one rectangular base. */
typedef struct {
    Pips figures;  /* with none, it shows its icon */
    int counter;   /* a number on a disc, such as its shock; shown unless 0 */
    bool alarming; /* the counter has passed some limit */
    bool shielded; /* a wall of shields lines its front */
} Troop;

/* A piece on the table. Its kind, side, icon and footprint are in the set-up's PieceInfo. */
typedef struct {
    PieceId piece;
    Pose pose;
    PieceId carrier; /* if a rectangle, `pose` is the seat; if not, draw it at his shoulder */
    char face[4];    /* written on the base in place of the icon: "?" */
    char tag[4];     /* floats above it: "A" */
    bool shows_heading;
    int badge_count;
    Badge badges[TOKEN_MAX_BADGES];
    Pips wounds; /* shown unless there are none */
    Vehicle vehicle;
    Troop troop;
} Token;

typedef struct {
    PieceId piece; /* NO_PIECE for a row that only informs, such as a hidden group */
    char icon[KEY_SIZE];
    char name[NAME_SIZE];
    char status[KEY_SIZE];
    Tone tone; /* of the status */
    bool out;  /* the whole row is greyed */
} RosterRow;

typedef struct {
    char status[LINE_SIZE]; /* "Defending · 2 on watch · 6 in reserve" */
    int row_count;
    RosterRow rows[ROSTER_MAX_ROWS];
} Roster;

typedef enum { SLOT_DIE, SLOT_NUMBER, SLOT_PIECE } SlotKind;

typedef struct {
    SlotKind kind;
    int value; /* the face, the number or the PieceId */
    int key;   /* its number in actions */
    bool locked;
} Slot;

typedef struct {
    PieceId piece; /* whose row it is, shown by its token; or NO_PIECE, shown by `label` */
    char label[KEY_SIZE];
    int key;
    int slot_count;
    Slot slots[TRAY_MAX_SLOTS];
    char total[KEY_SIZE]; /* `11"` */
    char status[KEY_SIZE];
    Tone tone;
} TrayRow;

typedef enum {
    TRAY_SHOW,  /* only to look at */
    TRAY_SWAP,  /* pick two slots: `VERB KEY KEY` */
    TRAY_ASSIGN /* pick a piece's slot, then a row: `VERB PIECE ROW-KEY` */
} TrayUse;

typedef struct {
    char title[NAME_SIZE];
    char hint[LINE_SIZE];
    Side reserve_of; /* if a side, the tray is shown under its roster */
    TrayUse use;
    char verb[KEY_SIZE];
    int row_count;
    TrayRow rows[TRAY_MAX_ROWS];
} Tray;

/* The card that is face up, in a game whose turns are dealt from a deck. */
typedef struct {
    PieceId piece; /* gives it a side and an icon; NO_PIECE if no card is up */
    char title[NAME_SIZE];
    char note[LINE_SIZE];
    Pips pips; /* what it has to spend */
    int cards_left;
} DrawnCard;

/* How the game would be scored now. */
typedef struct {
    char title[NAME_SIZE]; /* empty if the rules keep no score */
    char text[LINE_SIZE];
    char rule[RULE_ID_SIZE];
    Side leader;
} Score;

/* How near a side is to losing. */
typedef struct {
    char label[NAME_SIZE]; /* "Lost 3 of 11"; empty if the rules have no such measure */
    char note[KEY_SIZE];   /* "420 VP" */
    int value, limit;
} Gauge;

/* Some 200 KB: keep it off small stacks. */
typedef struct {
    int token_count;
    Token tokens[MAX_PIECES]; /* in drawing order */
    Marks marks;              /* under the tokens, but for labels */
    Roster rosters[SIDE_SLOTS];
    int tray_count;
    Tray trays[SCENE_MAX_TRAYS];
    DrawnCard drawn;
    Score score;
    Gauge gauges[SIDE_SLOTS];
    bool has_secrets[SIDE_SLOTS]; /* Peek would show that side something */
} Scene;

typedef struct {
    char label[4];
    char value[8];
} CardStat;

typedef struct {
    char label[NAME_SIZE];
    char value[LINE_SIZE];
    char rule[RULE_ID_SIZE];
    Tone tone;
    Pips pips;    /* shown in place of the value, unless there are none */
    bool breach;  /* it tells that the force breaks its list */
    bool passing; /* of the moment, so it has no place on a printed roster */
} CardLine;

/* All about one piece or terrain feature. */
typedef struct {
    char title[NAME_SIZE];
    char subtitle[LINE_SIZE];
    int stat_count;
    CardStat stats[CARD_MAX_STATS];
    int line_count;
    CardLine lines[CARD_MAX_LINES];
} Card;

typedef struct {
    PieceId piece; /* a hero, or the first of a group */
    char name[NAME_SIZE * 2];
    int total;
    char items[LINE_SIZE]; /* "survives +1, carried a barrel +1" */
} Award;

/* What each warrior or unit earned, for the result screen. */
typedef struct {
    char title[NAME_SIZE]; /* "Experience" */
    char note[LINE_SIZE];
    char rule[RULE_ID_SIZE];
    int award_count;
    Award awards[REPORT_MAX_AWARDS];
} Report;

/* NULL if the piece is not shown. */
const Token *scene_find(const Scene *scene, PieceId piece);

/* Builders for the rules. Each drops or overwrites what would pass a capacity. */

/* NULL if the piece is not shown. */
Token *scene_token(Scene *scene, PieceId piece);
void token_add_badge(Token *token, Badge badge);
RosterRow *roster_add(Roster *roster, PieceId piece, const char *icon, const char *name);
/* NULL if the piece has no row. */
RosterRow *roster_row(Roster *roster, PieceId piece);
void roster_row_status(RosterRow *row, Tone tone, const char *status);
Tray *scene_add_tray(Scene *scene, const char *title, const char *hint);
TrayRow *tray_add_row(Tray *tray);
void tray_row_add_slot(TrayRow *row, Slot slot);
void card_add_stat(Card *card, const char *label, int value);
CardLine *card_add_line(Card *card, const char *label, const char *rule, const char *format, ...)
    PRINTF_LIKE(4, 5);
/* The same, for a line that is `passing`. */
CardLine *card_add_news(Card *card, const char *label, const char *rule, const char *format, ...)
    PRINTF_LIKE(4, 5);
