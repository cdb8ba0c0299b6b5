#include "support/check.h"

#include "base/text.h"
#include "render/overlay.h"
#include "render/studio.h"
#include "render/token.h"

/* In the middle of the table, heading north, with two sound horses and two empty seats. */
static Token *add_cart(Studio *studio)
{
    Token *cart = studio_add_token(studio, PIECE_VEHICLE, SIDE_SECOND, at_inches(8, 8));
    studio->setup->pieces[cart->piece].footprint = (Footprint){millimetres(50), millimetres(100)};
    cart->vehicle =
        (Vehicle){.team = {2, 0},
                  .seat_count = 2,
                  .seats = {{-millimetres(11), millimetres(2)}, {millimetres(11), millimetres(2)}}};
    cart->wounds = (Pips){5, 0};
    return cart;
}

static Token *put_aboard(Studio *studio, const Token *cart, PieceKind kind, Point seat)
{
    Token *load = studio_add_token(studio, kind, SIDE_FIRST, pose_offset(cart->pose, seat).at);
    TEXT_COPY(studio->setup->pieces[load->piece].icon, kind == PIECE_ITEM ? "relic" : "nun");
    load->carrier = cart->piece;
    return load;
}

/* Draws the scene, and returns how it differs from when it was last drawn. */
static Changes redraw(Studio *studio)
{
    studio_wipe(studio);
    tokens_draw(&studio->canvas, studio->setup, studio->scene, NULL);
    const Changes changes = studio_changes(studio, 40);
    studio_keep(studio);
    return changes;
}

STUDIO_TEST(each_change_of_state_shows_with_the_whole_table_in_view)
{
    Token *cart = add_cart(studio);
    const Vec middle = studio_pixel(studio, 8, 8);
    redraw(studio);
    for (int lame = 1; lame <= 2; lame++) {
        cart->vehicle.team.lost = lame;
        const Changes horse = redraw(studio);
        assert_true(horse.count > 100);
        assert_true(horse.bounds.y + horse.bounds.height < middle.y);
    }
    for (int lost = 1; lost <= cart->wounds.count; lost++) {
        cart->wounds.lost = lost;
        assert_in_range(redraw(studio).count, 12, 60);
    }
    put_aboard(studio, cart, PIECE_ITEM, (Point){0, millimetres(30)});
    assert_true(redraw(studio).bounds.y > middle.y);
    cart->vehicle.wrecked = true;
    assert_true(redraw(studio).count > 800);
}

STUDIO_TEST(two_riders_fit_side_by_side_on_their_seats)
{
    const Camera *camera = &studio->canvas.camera;
    const Token *cart = add_cart(studio);
    Rect drawn[2];
    for (int i = 0; i < 2; i++) {
        redraw(studio);
        const Token *rider = put_aboard(studio, cart, PIECE_FIGURE, cart->vehicle.seats[i]);
        drawn[i] = token_base_bounds(camera, studio->setup, rider);
        assert_true(rect_contains(drawn[i], rect_centre(redraw(studio).bounds)));
        assert_true(rect_contains(drawn[i], camera_to_pixel(camera, vec_of(rider->pose.at))));
    }
    assert_false(rect_overlaps(drawn[0], drawn[1]));
}

STUDIO_TEST(a_vehicle_keeps_to_its_bounds_at_any_heading_and_size)
{
    Camera *camera = &studio->canvas.camera;
    Token *cart = add_cart(studio);
    token_add_badge(cart, BADGE_CURSED);
    for (int step = 0; step < 12; step++) {
        cart->pose.heading = step * 31 * ANGLE_DEGREE;
        cart->vehicle.wrecked = step % 2;
        cart->vehicle.team.count = step;
        cart->wounds.count = 3 * step;
        camera_zoom(camera, &studio->setup->table, studio_pixel(studio, 8, 8), step ? 1.16 : 0.5);
        studio_wipe(studio);
        token_draw(&studio->canvas, studio->setup, cart,
                   (TokenLook){.targeted = true, .hovered = true});
        assert_drawn_within(studio, token_bounds(camera, studio->setup, cart));
    }
}

STUDIO_TEST(a_ghost_carries_the_riders_round_with_it)
{
    const Token *cart = add_cart(studio);
    Marks *marks = &studio->scene->marks;
    const Pose ghost = {at_inches(4, 4), 0, 90 * ANGLE_DEGREE};
    marks_ghost(marks, ROLE_LEGAL, cart->piece, ghost);
    overlay_draw(&studio->canvas, studio->setup, studio->scene, marks, OVERLAY_ALL);
    assert_drawn_within(studio, overlay_bounds(&studio->canvas.camera, studio->setup, marks));
    studio_keep(studio);

    put_aboard(studio, cart, PIECE_FIGURE, cart->vehicle.seats[0]);
    studio_wipe(studio);
    overlay_draw(&studio->canvas, studio->setup, studio->scene, marks, OVERLAY_ALL);
    const Point seat = pose_offset(ghost, cart->vehicle.seats[0]).at;
    const Vec rider = rect_centre(studio_changes(studio, 30).bounds);
    assert_true(vec_length(vec_sub(rider, camera_to_pixel(&studio->canvas.camera, vec_of(seat)))) <
                2);
}

STUDIO_TEST(a_knob_keeps_to_its_bounds_and_an_outline_is_hollow)
{
    const Knob knob = {{100, 100}, {180, 140}, true};
    overlay_draw_knob(&studio->canvas, knob);
    assert_drawn_within(studio, overlay_knob_bounds(&studio->canvas.camera, knob));

    const Point lane[] = {at_inches(2, 2), at_inches(12, 2), at_inches(12, 6), at_inches(2, 6)};
    Marks *marks = &studio->scene->marks;
    marks_outline(marks, ROLE_LEGAL, lane, COUNT_OF(lane));
    studio_wipe(studio);
    overlay_draw(&studio->canvas, studio->setup, studio->scene, marks, OVERLAY_FLAT);
    assert_drawn_within(studio, overlay_bounds(&studio->canvas.camera, studio->setup, marks));
    assert_int_equal(studio_change_at(studio, studio_pixel(studio, 7, 4)), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_STUDIO(each_change_of_state_shows_with_the_whole_table_in_view),
        IN_STUDIO(two_riders_fit_side_by_side_on_their_seats),
        IN_STUDIO(a_vehicle_keeps_to_its_bounds_at_any_heading_and_size),
        IN_STUDIO(a_ghost_carries_the_riders_round_with_it),
        IN_STUDIO(a_knob_keeps_to_its_bounds_and_an_outline_is_hollow),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
