#include "rules/mordheim/nerve.h"

int nerve_leadership(State state, PieceId id)
{
    int best = profile_of(state, id)->leadership;
    FOR_EACH_WARRIOR (leader, state) {
        if (sheet_of(state, leader)->rank == RANK_LEADER &&
            state_side(state, leader) == state_side(state, id) && warrior_steady(state, leader) &&
            length_within(state_gap(state, id, leader), inches(6))) {
            best = int_max(best, profile_of(state, leader)->leadership);
        }
    }
    return best;
}

static Event *log_trial(Play *play, PieceId id, const Trial *trial, bool passed)
{
    Event *event =
        play_piece_event(play, trial->type, id, trial->rule, "%s %s",
                         state_name(play_state(play), id), passed ? trial->passed : trial->failed);
    event_bool(event, "passed", passed);
    return event;
}

bool nerve_test_leadership(Play *play, PieceId id, const Trial *trial)
{
    const State state = play_state(play);
    if (warrior_has(state, id, TRAIT_PASSES_LEADERSHIP)) {
        event_detail(log_trial(play, id, trial, true), "passes without a roll");
        return true;
    }
    const int leadership = nerve_leadership(state, id);
    int dice[2];
    play_roll(play, dice, 2);
    const bool passed = dice[0] + dice[1] <= leadership;
    Event *event = log_trial(play, id, trial, passed);
    event_dice(event, dice, 2);
    event_detail(event, "needed %d or less: %s Leadership", leadership,
                 leadership > profile_of(state, id)->leadership ? "the leader's" : "own");
    return passed;
}

static int highest_pass(State state, PieceId id, Aid aid)
{
    return int_min(warrior_profile(state, id).initiative + aid.bonus, 5);
}

bool nerve_test_initiative_aided(Play *play, PieceId id, const Trial *trial, Aid aid)
{
    const int highest = highest_pass(play_state(play), id, aid);
    int dice[2] = {play_roll_one(play)};
    int count = 1;
    if (dice[0] > highest && aid.reroll) {
        dice[count++] = play_roll_one(play);
    }
    const bool passed = dice[count - 1] <= highest;
    Event *event = log_trial(play, id, trial, passed);
    event_dice(event, dice, count);
    event_detail(event, "needed %d or less: Initiative%s", highest, count > 1 ? ", re-rolled" : "");
    return passed;
}

double nerve_initiative_chance_aided(State state, PieceId id, Aid aid)
{
    const double fails = 1 - highest_pass(state, id, aid) / 6.0;
    return 1 - (aid.reroll ? fails * fails : fails);
}

bool nerve_test_initiative(Play *play, PieceId id, const Trial *trial)
{
    return nerve_test_initiative_aided(play, id, trial, (Aid){0});
}

double nerve_initiative_chance(State state, PieceId id)
{
    return nerve_initiative_chance_aided(state, id, (Aid){0});
}

bool nerve_frenzied(State state, PieceId id)
{
    return warrior_has(state, id, TRAIT_FRENZY) && !warrior_of(state, id)->frenzy_lost;
}

bool nerve_immune(State state, PieceId id)
{
    FOR_EACH_WARRIOR (enemy, state) {
        if (nerve_frenzied(state, id) && warrior_is_enemy(state, id, enemy) &&
            length_within(state_gap(state, id, enemy), 2 * warrior_move(state, id))) {
            return true;
        }
    }
    return warrior_has(state, id, TRAIT_UNDEAD);
}

static bool causes_fear(State state, PieceId id)
{
    return warrior_has(state, id, TRAIT_CAUSES_FEAR) || warrior_has(state, id, TRAIT_UNDEAD);
}

bool nerve_fears(State state, PieceId id, PieceId enemy)
{
    return causes_fear(state, enemy) && !causes_fear(state, id) && !nerve_immune(state, id);
}

bool nerve_test_fear(Play *play, PieceId id, const Trial *trial)
{
    return nerve_test_leadership(play, id, trial);
}

void nerve_face_charge(Play *play, PieceId id, PieceId enemy)
{
    static const Trial trial = {"fear_test", "M-PSY-6", "masters the fear",
                                "is afraid, and hits only on 6s"};
    const State state = play_state(play);
    if (nerve_fears(state, id, enemy) && warrior_standing(state, id) &&
        !warrior_of(state, id)->turn.afraid && !nerve_test_fear(play, id, &trial)) {
        warrior_to_change(play, id)->turn.afraid = true;
    }
}
