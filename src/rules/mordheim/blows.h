/* What a warrior's attacks in a melee are worth, and when they fall. */
#pragma once

#include "rules/mordheim/attack.h"

typedef enum {
    STRIKE_BLOWS,
    STRIKE_WHIP,         /* the extra attack at a charger (M-WPN-12) */
    STRIKE_OPENING_SHOT, /* M-MIS-7 */
    STRIKE_FREE_HIT,     /* at one who breaks away (M-PSY-5) */
    STRIKE_KIND_COUNT
} StrikeKind;

/* Some of one warrior's attacks, all at one enemy. */
typedef struct {
    PieceId attacker, target;
    StrikeKind kind;
    int main, off; /* how many with each hand */
    int limbs[SHEET_MAX_LIMBS];
} Strike;

/* Standing, and neither fleeing nor in a stupor. */
bool blows_can_strike(State state, PieceId id);
/* Whom he may attack (M-CC-13). */
PieceSet blows_targets(State state, PieceId id);
/* All his attacks of that kind, at the enemy whom he would usually pick. */
Strike blows_whole_strike(State state, PieceId id, StrikeKind kind);
/* All his ordinary blows, at that warrior or Prop. */
Strike blows_strike_at(State state, PieceId id, PieceId target);
int blows_count(Strike strike);
/* M-CC-2: the higher strikes earlier. */
int blows_precedence(State state, PieceId id, StrikeKind kind);

/* M-CC-10 to M-CC-12: whether the target is down, and at this attacker's mercy. */
bool blows_at_mercy(State state, Strike strike);
Attack blows_attack(State state, Strike strike);

/* Fills in the preview's detail and chances, for the blows that follow if a charge strikes home. */
void blows_preview_charge(State state, PieceId charger, PieceId target, bool dived,
                          Preview *preview);
/* Fills in the preview's detail and chances. */
void blows_preview(State state, Strike strike, Preview *preview);
