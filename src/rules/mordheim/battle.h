/* The system's block of a Game, and the plain questions that every rule asks of it. */
#pragma once

#include "core/step.h"
#include "rules/mordheim/codex.h"
#include "rules/mordheim/stride.h"

/* Bases this close, a tenth of a millimetre, are in contact. */
enum { CONTACT_SLACK = 10 };

typedef enum { PHASE_RECOVERY, PHASE_MOVEMENT, PHASE_SHOOTING, PHASE_COMBAT, PHASE_COUNT } Phase;

/* In order of severity (M-DMG-7). */
typedef enum { STANDING, KNOCKED_DOWN, STUNNED, OUT_OF_ACTION, CONDITION_COUNT } Condition;

/* What a failed Stupidity test has left him doing (M-PSY-11). */
typedef enum { STUPOR_NONE, STUPOR_SHAMBLES, STUPOR_IDLE } Stupor;

/* Forgotten at the start of each player's turn. */
typedef struct {
    PieceSet threats; /* the enemies within 8" as his turn began (M-MOVE-4) */
    Length spent;     /* of his move, terrain and burdens counted */
    bool moved;
    bool halted; /* his latest leg was cut short by the scenario */
    bool move_over;
    bool arrived; /* came on this turn, so may not move */
    bool ran;
    bool charged;
    bool charge_failed;
    bool charge_barred; /* could not find an unseen target (M-CHG-2) */
    bool urged;         /* is making an extra move, of M at most even to charge (M-NEC-5) */
    bool may_stand;
    bool stood_up;
    bool rallied;
    bool has_shot;
    bool second_shot; /* or a third, is still to come */
    int shots_taken;
    bool has_cast;
    int fired_slot; /* the sheet's index of the weapon that he shot with */

    PieceId charged_by;
    PieceId felled_by; /* in this round of combat (M-CC-12) */
    bool first_round;
    bool afraid;
    bool weapons_ready;
    bool opening_shot_taken;
    bool whip_cracked;
    bool fought;
    bool critical_used;
    bool parry_used;
    bool alone_tested;
    Stride stride;
} Doings;

typedef struct {
    Condition condition;
    int wounds_lost;
    bool fleeing;
    bool fled; /* off the table: out of the battle, but unhurt */
    bool hidden;
    bool frenzy_lost;
    bool haunted; /* flees until he passes a test, whoever is near (M-LES-3) */
    bool charm_used;
    bool relic_used;
    bool spent[SHEET_MAX_SPELLS]; /* beside his spells: it works once a battle, and has */
    int spell_rolled;             /* the die that gave him his spell, or 0 (M-MAG-1) */
    int slain_on; /* the battle_turn in whose Shooting or Combat he went out of action */
    Stupor stupor;
    PieceSet engaged;
    int enemies_put_out;
    int loaded_on[SHEET_MAX_ITEMS]; /* beside his items: the first own turn on which it can fire */
    char main_hand[KEY_SIZE];       /* empty until his player chooses */
    char off_hand[KEY_SIZE];
    Doings turn;
} Warrior;

/* A spell that lasts, or a knack that has been called on. enchant.h keeps them. */
typedef struct {
    char key[KEY_SIZE]; /* of its Ability */
    PieceId bearer, source;
    int gains[CHARACTERISTIC_COUNT]; /* what was rolled or chosen, on top of its effects */
} Enchantment;

/* Past this, the oldest lapses. */
enum { MAX_ENCHANTMENTS = 24 };

typedef struct {
    Warrior warriors[MAX_WARRIORS + 1]; /* by PieceId */
    bool charges_over;                  /* M-MOVE-1 */
    PieceSet movers; /* who moved last: only they may add to a move that they have begun */
    Enchantment enchantments[MAX_ENCHANTMENTS]; /* the oldest first, with no gaps */
} Battle;

_Static_assert(sizeof(Battle) <= GAME_SYSTEM_SIZE, "the Battle must fit its block");

enum { BATTLE_FIELD_COUNT = 4 };
extern const Field BATTLE_FIELDS[BATTLE_FIELD_COUNT];

static inline const Battle *battle_of(State state)
{
    return (const Battle *)state.game->system;
}

static inline Battle *battle_to_change(Play *play)
{
    return (Battle *)play->game->system;
}

static inline bool is_warrior(State state, PieceId id)
{
    return id >= 1 && id <= codex_of(state.setup)->warrior_count;
}

/* Whether he is on that side's roster, and not summoned by a spell. */
static inline bool warrior_enlisted(State state, PieceId id, Side side)
{
    return is_warrior(state, id) && state_side(state, id) == side &&
           !codex_of(state.setup)->sheets[id].summoned;
}

static inline const Warrior *warrior_of(State state, PieceId id)
{
    return &battle_of(state)->warriors[id];
}

static inline Warrior *warrior_to_change(Play *play, PieceId id)
{
    return &battle_to_change(play)->warriors[id];
}

static inline const Sheet *sheet_of(State state, PieceId id)
{
    return &codex_of(state.setup)->sheets[id];
}

/* The next warrior after `id`, or NO_PIECE. One whom a spell has yet to summon is left out. */
static inline PieceId warrior_after(State state, PieceId id)
{
    do {
        id++;
    } while (is_warrior(state, id) && sheet_of(state, id)->summoned &&
             (!state.game || state.game->pieces[id].presence == PRESENCE_WAITING));
    return is_warrior(state, id) ? id : NO_PIECE;
}

#define FOR_EACH_WARRIOR(id, state) \
    for (PieceId id = warrior_after(state, NO_PIECE); (id); (id) = warrior_after(state, id))

/* The `index`th, or NULL past the last. */
static inline const Enchantment *enchantment_at(State state, int index)
{
    const Enchantment *all = battle_of(state)->enchantments;
    return index < MAX_ENCHANTMENTS && all[index].bearer ? &all[index] : NULL;
}

/* NULL only in a damaged save, which battle_verify refuses. */
static inline const Ability *enchantment_ability(State state, const Enchantment *held)
{
    return codex_find_ability(codex_of(state.setup), held->key);
}

/* Both players' turns so far, the present one included. */
static inline int battle_turn(State state)
{
    return state.game->turns[SIDE_FIRST] + state.game->turns[SIDE_SECOND];
}

/* His sheet's, and those that spells lend him. */
TraitSet warrior_traits(State state, PieceId id);

static inline bool warrior_has(State state, PieceId id, WarriorTrait trait)
{
    return (warrior_traits(state, id) & trait_bit(trait)) != 0;
}

static inline bool warrior_unholy(State state, PieceId id)
{
    return warrior_has(state, id, TRAIT_UNDEAD) || warrior_has(state, id, TRAIT_POSSESSED);
}

/* Carried by a vehicle: see check_rider in hooks.h. */
static inline bool warrior_rides(State state, PieceId id)
{
    return state.game->pieces[id].presence == PRESENCE_CARRIED;
}

static inline bool gap_is_contact(double gap)
{
    return length_within(gap, CONTACT_SLACK);
}

/* "knocked down" */
const char *condition_name(Condition condition);

/* His characteristics as they are now, with all that skills and spells add. */
Profile warrior_profile(State state, PieceId id);
/* The side that he obeys: his own, unless he has been lured (M-CHA-4). */
Side warrior_side(State state, PieceId id);
/* Whether he carries one of the scenario's pieces. No spell or skill moves him then. */
bool warrior_laden(State state, PieceId id);

/* On the table, or riding something that is. */
bool warrior_present(State state, PieceId id);
/* A warrior who is present, and obeys the side that is deciding. */
bool warrior_commanded(State state, PieceId id);
/* Steady, or riding: his friends take heart from him. */
bool warrior_heartens(State state, PieceId id);
/* On the table, and neither knocked down nor stunned. */
bool warrior_standing(State state, PieceId id);
/* Standing, and not fleeing. */
bool warrior_steady(State state, PieceId id);
bool warrior_engaged(State state, PieceId id);
/* Out of action, or fled from the table. */
bool warrior_lost(State state, PieceId id);
/* Whether `other` is a warrior of the other side, on the table. */
bool warrior_is_enemy(State state, PieceId id, PieceId other);
int warrior_standing_opponents(State state, PieceId id);
/* His Movement, less what armour costs (M-ARM-1). */
Length warrior_move(State state, PieceId id);

/* Picks him out with a ring just outside his base. */
void warrior_ring(State state, PieceId id, Role role, Marks *marks);

/* Each refuses with a sentence for the player. */

/* A warrior of the side that is deciding, on the table. */
bool warrior_check_own(State state, PieceId id, Error *err);
/* Standing, not fleeing and in his right mind. */
bool warrior_check_able(State state, PieceId id, Error *err);
/* The same, but one who is knocked down passes: he may crawl and hide. */
bool warrior_check_mobile(State state, PieceId id, Error *err);
/* An enemy warrior on the table, and not hidden. */
bool warrior_check_target(State state, PieceId id, PieceId target, Error *err);

/* Puts him on the table in mid-game: he counts as having moved, and moves no more this turn. */
void warrior_arrive(Play *play, PieceId id, Point at);
/* Takes back an arrival. */
void warrior_withdraw(Play *play, PieceId id);
void warrior_engage(Play *play, PieceId id, PieceId enemy);
void warrior_disengage(Play *play, PieceId id);

bool battle_verify(State state, Error *err);
