#include "core/play.h"

#include <assert.h>
#include <string.h>

#include "base/text.h"
#include "core/judge.h"
#include "core/rules.h"

/* Freed steps are zeroed, so equal games are equal byte for byte. */
static void remove_step(Game *game, int index)
{
    game->step_count--;
    memmove(&game->steps[index], &game->steps[index + 1],
            (size_t)(game->step_count - index) * sizeof(Step));
    memset(&game->steps[game->step_count], 0, sizeof(Step));
}

/* Runs of the step that deals out the turns: a hundred turns each at the least, which is as many
 * as a turn limit allows. */
enum { MOST_IDLE_RUNS = 6000 };

static void run_to_decision(Play *play)
{
    Game *game = play->game;
    for (int idle_runs = 0; !game->result.over;) {
        assert(game->step_count > 0 && "the steps ran out before the game ended");
        const int top = game->step_count - 1;
        if (top == 0 && ++idle_runs > MOST_IDLE_RUNS) {
            play_finish(play, SIDE_NONE, "standstill", "",
                        "Turn after turn goes by, and neither side has anything to do.");
            break;
        }
        const StepDef *def = step_def(play->setup, game->steps[top].kind);
        const StepStatus status = def->run ? def->run(play, &game->steps[top]) : STEP_WAITS;
        if (status == STEP_DONE) {
            remove_step(game, top);
        } else if (status == STEP_WAITS && !game->result.over) {
            assert(game->step_count == top + 1);
            return;
        }
    }
    game->step_count = 0;
    memset(game->steps, 0, sizeof game->steps);
}

void play_begin(Play *play, uint64_t seed)
{
    memset(play->game, 0, sizeof(Game));
    play->game->generator = random_new(seed, 0);
    const RuleModule *modules[] = {&play->setup->system->module, &play->setup->scenario->module};
    for (int i = 0; i < COUNT_OF(modules); i++) {
        if (modules[i]->begin) {
            modules[i]->begin(play);
        }
    }
    run_to_decision(play);
}

bool play_apply(Play *play, const Action *action, Error *err)
{
    const Verb *verb = judge_action(play_state(play), action, NULL, err);
    if (!verb) {
        return false;
    }
    play->sealed = false;
    const int top = play->game->step_count - 1;
    if (verb->perform(play, action) == STEP_DONE) {
        remove_step(play->game, top);
    }
    run_to_decision(play);
    return true;
}

int play_roll_one(Play *play)
{
    play->sealed = true;
    GivenDice *given = play->given;
    if (given && given->used < given->count) {
        return given->faces[given->used++];
    }
    return 1 + random_below(&play->game->generator, 6);
}

void play_roll(Play *play, int *dice, int count)
{
    for (int i = 0; i < count; i++) {
        dice[i] = play_roll_one(play);
    }
}

void play_roll_off(Play *play, int dice[2])
{
    do {
        play_roll(play, dice, 2);
    } while (dice[0] == dice[1]);
}

Side play_roll_for(Play *play, const char *rule, const char *prize)
{
    int dice[2];
    for (play_roll(play, dice, 2); dice[0] == dice[1]; play_roll(play, dice, 2)) {
        event_dice(play_event(play, "roll_off", SIDE_NONE, rule, "A tie, so both roll again"), dice,
                   2);
    }
    const Side winner = dice[0] > dice[1] ? SIDE_FIRST : SIDE_SECOND;
    event_dice(play_event(play, "roll_off", winner, rule, "%s wins %s",
                          play->setup->sides[winner].force, prize),
               dice, 2);
    return winner;
}

void play_shuffle(Play *play, int *values, int count)
{
    play->sealed = true;
    random_shuffle(&play->game->generator, values, count);
}

void play_reveal(Play *play)
{
    play->sealed = true;
}

static Event *add_event(Play *play, const char *type, Side side, const char *rule)
{
    Event *event =
        play->log ? event_log_add(play->log) : memset(&play->unlogged, 0, sizeof play->unlogged);
    TEXT_COPY(event->type, type);
    TEXT_COPY(event->rule, rule);
    event->side = side;
    event->turn = side ? play->game->turns[side] : game_turn(play->game);
    return event;
}

Event *play_event(Play *play, const char *type, Side side, const char *rule, const char *format,
                  ...)
{
    Event *event = add_event(play, type, side, rule);
    va_list arguments;
    va_start(arguments, format);
    text_vformat(event->text, sizeof event->text, format, arguments);
    va_end(arguments);
    return event;
}

Event *play_piece_event(Play *play, const char *type, PieceId actor, const char *rule,
                        const char *format, ...)
{
    Event *event = add_event(play, type, play->setup->pieces[actor].side, rule);
    event->actor = actor;
    va_list arguments;
    va_start(arguments, format);
    text_vformat(event->text, sizeof event->text, format, arguments);
    va_end(arguments);
    return event;
}

void play_pose(Play *play, PieceId piece, Pose pose)
{
    Piece *pieces = play->game->pieces;
    pieces[piece] = (Piece){.presence = PRESENCE_ON_TABLE, .pose = pose};
    for (PieceId id = 1; id <= play->setup->piece_count; id++) {
        if (pieces[id].carrier == piece) {
            pieces[id].pose = pose_offset(pose, pieces[id].seat);
        }
    }
}

void play_place(Play *play, PieceId piece, Point at, Angle heading)
{
    play_pose(play, piece, (Pose){.at = at, .heading = heading});
}

void play_carry(Play *play, PieceId piece, PieceId carrier, Point seat)
{
    Piece *pieces = play->game->pieces;
    pieces[piece] = (Piece){.presence = PRESENCE_CARRIED,
                            .pose = pose_offset(pieces[carrier].pose, seat),
                            .carrier = carrier,
                            .seat = seat};
}

void play_remove(Play *play, PieceId piece, Presence presence)
{
    play->game->pieces[piece] = (Piece){.presence = presence};
}

void play_finish(Play *play, Side winner, const char *reason, const char *rule, const char *format,
                 ...)
{
    Result *result = &play->game->result;
    if (result->over) {
        return;
    }
    result->over = true;
    result->winner = winner;
    TEXT_COPY(result->reason, reason);
    TEXT_COPY(result->rule, rule);
    va_list arguments;
    va_start(arguments, format);
    text_vformat(result->text, sizeof result->text, format, arguments);
    va_end(arguments);

    const SideInfo *side = &play->setup->sides[winner];
    Event *event = winner
                       ? play_event(play, "game_over", winner, rule, "Victory for %s", side->force)
                       : play_event(play, "game_over", winner, rule, "A draw");
    event_detail(event, "%s", result->text);
    event_text(event, "winner", winner ? side->key : "draw");
    event_text(event, "reason", reason);
}
