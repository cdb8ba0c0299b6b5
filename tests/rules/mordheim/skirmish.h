/* The position that most Mordheim tests start from, and ways to read what came of it.
 *
 * a1 stands at 10,24, and d1 due east of him. Their friends wait off the table until a test puts
 * them down. Each side also has an archer by the north edge, so no Movement or Shooting phase is
 * passed over for want of anything to do. */
#pragma once

#include "support/warbands.h"

#include "base/text.h"
#include "rules/mordheim/hooks.h"

enum { INCH = LENGTH_INCH, HAIR = 1 /* the least length there is: 0.01 mm */ };

/* Terrain that lies across the line from a1 to d1. */
#define WALL(x) "{'kind':'wall','line':[[" #x ",20],[" #x ",28]],'width':0.5}"
#define PATCH(kind, west, east) \
    "{'kind':'" kind "','outline':[[" #west ",22],[" #east ",22],[" #east ",26],[" #west ",26]]}"

/* Not yet started. An empty warband is one plain, unarmed warrior. */
Stage *skirmish(const char *terrain, const char *attackers, const char *defenders, Length gap);
/* The same on an open table, at the attacker's first Movement or Shooting phase. */
Stage *skirmish_moving(const char *attackers, const char *defenders, Length gap);
Stage *skirmish_shooting(const char *attackers, const char *defenders, Length gap);
/* a1 has charged d1, and the Combat phase is waiting. */
Stage *skirmish_charged(const char *attackers, const char *defenders);
/* Not yet started: a1 and d1 have been fighting since an earlier turn. */
Stage *skirmish_locked(const char *attackers, const char *defenders);

/* Makes this piece a vehicle of that side at 16,24, under those hooks. `rules` is filled in, and
 * must outlive the stage. */
#define CART "marker-a"
void add_cart(Stage *stage, ScenarioRules *rules, const MordheimHooks *hooks, Side side);

/* Puts `key` down touching `enemy`, on the side that `heading` gives in degrees, and engaged. */
void lock(Stage *stage, const char *key, const char *enemy, int heading);
/* Puts `key` at an exact offset from the centre of `other`. */
void put_off(Stage *stage, const char *key, const char *other, Length east, Length south);
/* Until his next turn he strikes no blows, so a test need list no dice for them. */
void daze(Stage *stage, const char *key);
/* Gives the usual answers, none of which may roll dice, until that step next waits for that side.
 */
void play_until(Stage *stage, const char *step, Side side);
/* Plays on to the other side's next Shooting phase and ends it, with nobody fighting, so that this
 * side's turn opens with `dice`. */
void play_round_to(Stage *stage, const char *dice, Side side);
/* Moves him due east, or west if `distance` is negative. */
void walk(Stage *stage, const char *key, Length distance);
void refuse_walk(Stage *stage, const char *rule, const char *key, Length distance);
/* The move may be exactly that long, and `rule` refuses a hair more. Leaves it unplayed. */
void assert_pace(Stage *stage, const char *key, Length most, const char *rule);

/* The worst that the last action did to him. Recovery may have eased it since. */
Condition felled(const Stage *stage, const char *key);
/* Who struck in the last action, in order: "d1 a1". */
void assert_strikers(const Stage *stage, const char *keys);
/* Whether the last action's test of that type was passed. */
bool passed(const Stage *stage, const char *type);
bool engaged(Stage *stage, const char *key, const char *enemy);
/* What a1 needs to hit `target`, as the preview of the shot gives it. */
int shot_needs(Stage *stage, const char *target);
void assert_says(const char *text, const char *part);
/* The preview has a label on the table with exactly this text. */
void assert_label(const Preview *preview, const char *text);

/* The preview's exact odds, in its order. */
void assert_chances(const Preview *preview, const double *chances, int count);
#define ASSERT_CHANCES(preview, ...)                       \
    assert_chances(preview, (const double[]){__VA_ARGS__}, \
                   COUNT_OF(((const double[]){__VA_ARGS__})))
Profile profile_now(Stage *stage, const char *key);
/* All zero if his card has no such line. */
CardLine card_line(Stage *stage, const char *key, const char *label);
/* Saving and loading gives the same game. */
void assert_saves_whole(Stage *stage);

/* One attack by a1 at d1, with every die that it must roll. */
typedef struct {
    const char *attacker, *defender, *dice;
    Condition outcome;
} Case;

/* A shot from 3". */
void assert_shot(Case shot);
/* His first spell, from 3". */
void assert_spell(Case spell);
/* A charge at one who does not strike back. */
void assert_blows(Case blows);
void assert_each(void (*check)(Case), const Case *cases, int count);
#define ASSERT_SHOTS(cases) assert_each(assert_shot, cases, COUNT_OF(cases))
#define ASSERT_SPELLS(cases) assert_each(assert_spell, cases, COUNT_OF(cases))
#define ASSERT_BLOWS(cases) assert_each(assert_blows, cases, COUNT_OF(cases))

/* After the dice in `hits`, one hit needs exactly `wound` against T3, and turns a 3+ save into
 * exactly `save`. */
void assert_wound_and_save(void (*check)(Case), const char *gear, const char *hits, int wound,
                           int save);
