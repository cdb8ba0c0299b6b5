#include "support/stage.h"

#include "base/text.h"
#include "core/action_text.h"

enum { MOST_DICE = 64 };

Play stage_play(Stage *stage)
{
    return (Play){.setup = stage->setup, .game = &stage->game, .log = &stage->log};
}

Stage *stage_from(const Recipe *recipe, uint64_t seed)
{
    Stage *stage = test_calloc(1, sizeof *stage);
    stage->setup = recipe_compile(recipe, &stage->err);
    if (!stage->setup) {
        fail_msg("%s", stage->err.message);
    }
    Play play = stage_play(stage);
    play_begin(&play, seed);
    return stage;
}

void stage_free(Stage *stage)
{
    setup_free(stage->setup);
    event_log_free(&stage->log);
    test_free(stage);
}

State stage_state(const Stage *stage)
{
    return (State){stage->setup, &stage->game};
}

PieceId stage_id(const Stage *stage, const char *key)
{
    const PieceId id = setup_find_piece(stage->setup, key);
    if (!id) {
        fail_msg("there is no piece %s", key);
    }
    return id;
}

Point stage_at(const Stage *stage, const char *key)
{
    return state_at(stage_state(stage), stage_id(stage, key));
}

double stage_gap(const Stage *stage, const char *a, const char *b)
{
    return state_gap(stage_state(stage), stage_id(stage, a), stage_id(stage, b));
}

bool stage_on_table(const Stage *stage, const char *key)
{
    return state_on_table(stage_state(stage), stage_id(stage, key));
}

void stage_put(Stage *stage, const char *key, double x, double y)
{
    Play play = stage_play(stage);
    play_place(&play, stage_id(stage, key),
               (Point){length_from_units(x, UNIT_INCH), length_from_units(y, UNIT_INCH)}, 0);
}

void stage_put_beside(Stage *stage, const char *key, const char *other, Length gap)
{
    const State state = stage_state(stage);
    const Length bases =
        state_radius(state, stage_id(stage, key)) + state_radius(state, stage_id(stage, other));
    Play play = stage_play(stage);
    play_place(&play, stage_id(stage, key),
               point_add(stage_at(stage, other), (Point){gap + (gap < 0 ? -bases : bases), 0}), 0);
}

static Action read_action(Stage *stage, const char *format, va_list arguments) PRINTF_LIKE(2, 0);
static Action read_action(Stage *stage, const char *format, va_list arguments)
{
    char line[ACTION_TEXT_SIZE];
    text_vformat(line, sizeof line, format, arguments);
    Action action = {0};
    if (!action_parse(stage->setup, line, &action, &stage->err)) {
        fail_msg("%s: %s", line, stage->err.message);
    }
    return action;
}

static void print_last_events(const Stage *stage)
{
    for (int i = stage->log_mark; i < stage->log.count; i++) {
        print_error("  %s (%s)\n", stage->log.events[i].text, stage->log.events[i].detail);
    }
}

void stage_do(Stage *stage, const char *dice, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    const Action action = read_action(stage, format, arguments);
    va_end(arguments);

    int faces[MOST_DICE];
    GivenDice given = {.faces = faces};
    for (const char *face = dice ? dice : ""; *face && given.count < MOST_DICE; face++) {
        if (*face != ' ') {
            faces[given.count++] = *face - '0';
        }
    }
    const Random before = stage->game.generator;
    Play play = stage_play(stage);
    play.given = &given;
    stage->log_mark = stage->log.count;
    if (!play_apply(&play, &action, &stage->err) ||
        !state_verify(stage_state(stage), &stage->err)) {
        fail_msg("%s: %s %s", action_text(stage->setup, &action).text, stage->err.rule,
                 stage->err.message);
    }
    if (dice && (given.used != given.count || before.state != stage->game.generator.state)) {
        print_last_events(stage);
        fail_msg("%s rolled %s dice than \"%s\"", action_text(stage->setup, &action).text,
                 given.used < given.count ? "fewer" : "more", dice);
    }
    stage->sealed = play.sealed;
}

static const View *deciders_view(Stage *stage)
{
    view_make(stage_state(stage), viewer_of(game_decider(&stage->game)), &stage->view);
    return &stage->view;
}

void stage_refuse(Stage *stage, const char *rule, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    const Action action = read_action(stage, format, arguments);
    va_end(arguments);

    const Game before = stage->game;
    const int events = stage->log.count;
    Play play = stage_play(stage);
    view_preview(deciders_view(stage), &action, &stage->preview);
    if (play_apply(&play, &action, &stage->err)) {
        fail_msg("%s was accepted", action_text(stage->setup, &action).text);
    }
    if (!text_equal(stage->err.rule, rule)) {
        fail_msg("%s was refused by \"%s\", not %s: %s", action_text(stage->setup, &action).text,
                 stage->err.rule, rule, stage->err.message);
    }
    assert_false(stage->preview.legal);
    assert_string_equal(stage->preview.problem.message, stage->err.message);
    assert_memory_equal(&before, &stage->game, sizeof before);
    assert_int_equal(events, stage->log.count);
}

const Prompt *stage_prompt(Stage *stage)
{
    view_prompt(deciders_view(stage), &stage->prompt);
    return &stage->prompt;
}

const Preview *stage_preview(Stage *stage, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    const Action action = read_action(stage, format, arguments);
    va_end(arguments);
    view_preview(deciders_view(stage), &action, &stage->preview);
    return &stage->preview;
}

const Preview *stage_drag(Stage *stage, const char *key, Point at, const char *over)
{
    Offers offers;
    view_offers(deciders_view(stage), stage_id(stage, key), &offers);
    const Offer *offer = offers_main_gesture(&offers);
    assert_non_null(offer);
    view_aim(&stage->view, offer, &(Aim){.at = at, .over = over ? stage_id(stage, over) : NO_PIECE},
             &stage->preview);
    return &stage->preview;
}

void stage_expect(Stage *stage, const char *step, Side side)
{
    assert_string_equal(stage_prompt(stage)->step, step);
    assert_int_equal(stage->prompt.side, side);
}

const Event *stage_event(const Stage *stage, const char *type, int index)
{
    for (int i = stage->log_mark; i < stage->log.count; i++) {
        if (text_equal(stage->log.events[i].type, type) && index-- == 0) {
            return &stage->log.events[i];
        }
    }
    return NULL;
}

Spot stage_spot(Point point)
{
    Spot spot;
    TEXT_FORMAT(spot.text, "%.4f,%.4f", length_to_units(point.x, UNIT_INCH),
                length_to_units(point.y, UNIT_INCH));
    return spot;
}

Spot stage_east(const Stage *stage, const char *key, Length distance)
{
    return stage_spot(point_add(stage_at(stage, key), (Point){distance, 0}));
}
