#include "input/ceiling.h"

static bool is_covered(const Ceiling *ceiling, const Hand *hand, Point at, Length level)
{
    return table_level_at(&hand->now->view.setup->table, at, ceiling->chosen) > level;
}

void ceiling_follow_hand(Ceiling *ceiling, const Hand *hand)
{
    const bool moving = hand_is(hand, GESTURE_MOVE) || hand_is(hand, GESTURE_PLACE);
    const PieceId held = moving ? hand->piece : NO_PIECE;
    if (held == ceiling->held) {
        return;
    }
    const Token *token = situation_token(hand->now, held);
    const Pose pose = token ? token->pose : (Pose){0};
    ceiling->held = held;
    ceiling->sheltering = token && is_covered(ceiling, hand, pose.at, pose.level);
    ceiling->level = ceiling->sheltering ? pose.level : int_max(ceiling->chosen, pose.level);
}

void ceiling_follow_aim(Ceiling *ceiling, const Hand *hand, Point at)
{
    if (ceiling->sheltering && !is_covered(ceiling, hand, at, ceiling->level)) {
        ceiling->sheltering = false;
        ceiling->level = ceiling->chosen;
    }
}

void ceiling_choose(Ceiling *ceiling, const Table *table, Length level)
{
    Length levels[TABLE_MAX_LEVELS];
    const Length top = levels[table_levels(table, levels) - 1];
    ceiling->chosen = ceiling->level = level >= top ? LENGTH_LIMIT : level;
    ceiling->sheltering = false;
}

bool ceiling_next(const Ceiling *ceiling, const Table *table, int step, Length *level)
{
    Length levels[TABLE_MAX_LEVELS];
    const int count = table_levels(table, levels);
    int shown = count - 1;
    while (shown > 0 && levels[shown] > ceiling->level) {
        shown--;
    }
    if (shown + step < 0 || shown + step >= count) {
        return false;
    }
    *level = levels[shown + step];
    return true;
}
