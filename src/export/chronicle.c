#include "export/chronicle.h"

#include <stdlib.h>

#include "base/memory.h"
#include "base/text.h"

/* A turn in which nobody had anything to decide has no stored start, and joins the one before. */
Chronicle chronicle_of(const Match *match, Viewer viewer)
{
    const History *history = match_history(match);
    const Game *now = match_state(match).game;
    Chronicle chronicle = {match, viewer, 1,
                           memory_zeroed((size_t)history->turn_count + 1, sizeof(Episode))};
    Episode *last = chronicle.episodes;
    for (int i = 0; i < history->turn_count; i++) {
        const Game *start = &history->turns[i].game;
        if (game_length(start) > last->number) {
            last->after = start;
            *++last = (Episode){game_length(start), .before = start};
            chronicle.count++;
        }
    }
    last->after = now;
    chronicle.episodes->before = chronicle.episodes->after;

    const int count = match_event_count(match, viewer);
    Episode *current = chronicle.episodes;
    for (int i = 0; i < count; i++) {
        const Event *event = match_event(match, viewer, i);
        while (current < last && text_equal(event->type, "turn_began") &&
               event->turn >= current[1].number) {
            current++;
            current->first_event = current->end_event = i;
        }
        current->end_event = i + 1;
    }
    return chronicle;
}

void chronicle_free(Chronicle *chronicle)
{
    free(chronicle->episodes);
    *chronicle = (Chronicle){0};
}

/* Of a piece, or of what is on the table of the unit that it leads. False if there is none. */
static bool find_centre(State state, PieceId lead, Point *centre)
{
    Vec sum = {0};
    int count = 0;
    for (PieceId id = lead;
         id == lead || (id <= state.setup->piece_count && !setup_leads(state.setup, id)); id++) {
        const Piece *piece = &state.game->pieces[id];
        if (piece->presence == PRESENCE_ON_TABLE || piece->presence == PRESENCE_CARRIED) {
            sum = vec_add(sum, vec_of(state_at(state, piece->carrier ? piece->carrier : id)));
            count++;
        }
    }
    *centre = count ? point_nearest(vec_scale(sum, 1.0 / count)) : *centre;
    return count > 0;
}

PieceSet chronicle_losses(const Chronicle *chronicle, const Episode *episode)
{
    const Setup *setup = match_setup(chronicle->match);
    PieceSet lost = {0};
    for (PieceId id = 1; id <= setup->piece_count; id++) {
        Point at = {0};
        if (setup->pieces[id].kind == PIECE_FIGURE && setup_leads(setup, id) &&
            episode->after->pieces[id].presence == PRESENCE_GONE &&
            !find_centre((State){setup, episode->after}, id, &at) &&
            (episode->before->pieces[id].presence != PRESENCE_GONE ||
             find_centre((State){setup, episode->before}, id, &at))) {
            piece_set_add(&lost, id);
        }
    }
    return lost;
}

/* It stops short, so that the piece does not hide its head. Shuffles are left out. */
static void add_arrow(const PieceInfo *info, const Path *path, Marks *marks)
{
    const double reach = vec_length((Vec){info->footprint.width, info->footprint.depth}) / 2;
    const Path shown = path_cut(path, fmax(0, path_length(path) - reach));
    if (path_length(&shown) >= LENGTH_INCH) {
        marks_arrow(marks, role_of_side(info->side), shown.points, shown.count);
    }
}

/* A lone piece's moves are drawn as they went, and a unit's as one line from start to end. */
static void add_moves(const Chronicle *chronicle, const Episode *episode, PieceId lead, bool lost,
                      Marks *marks)
{
    const Setup *setup = match_setup(chronicle->match);
    const PieceInfo *info = &setup->pieces[lead];
    Point at = {0};
    Path way = find_centre((State){setup, episode->before}, lead, &at) ? path_from(at) : (Path){0};
    for (int i = episode->first_event; i < episode->end_event; i++) {
        const Event *event = match_event(chronicle->match, chronicle->viewer, i);
        if (event->motion != MOTION_MOVE || !setup_same_unit(setup, event->actor, lead)) {
            continue;
        }
        at = path_end(&event->path);
        way = way.count ? way : path_from(event->path.points[0]);
        for (int p = 0; !piece_is_stand(info) && p < event->path.count; p++) {
            path_add(&way, event->path.points[p]);
        }
    }
    const bool stays = find_centre((State){setup, episode->after}, lead, &at);
    if (way.count && episode->after->pieces[lead].presence != PRESENCE_CARRIED) {
        way.count -= way.count == PATH_MAX_POINTS;
        path_add(&way, at);
        add_arrow(info, &way, marks);
    }
    if (way.count && lost && !stays) {
        marks_cross(marks, role_of_side(info->side), at);
    }
}

Tableau *chronicle_tableau(const Chronicle *chronicle, const Episode *episode)
{
    const Setup *setup = match_setup(chronicle->match);
    const PieceSet lost = chronicle_losses(chronicle, episode);
    View view;
    view_make((State){setup, episode->after}, chronicle->viewer, &view);
    Tableau *tableau = tableau_of_view(&view);
    TEXT_COPY(tableau->caption, "The set-up");
    if (episode->number) {
        TEXT_FORMAT(tableau->caption, "Turn %d", episode->number);
    }
    /* What is shaded for the next decision, such as a noble's reach, is no part of the story. */
    Marks *marks = &tableau->scene.marks;
    int kept = 0;
    for (int i = 0; i < marks->count; i++) {
        marks->marks[kept] = marks->marks[i];
        kept += !episode->number || !mark_is_area(&marks->marks[i]) ||
                marks->marks[i].role == ROLE_OBJECTIVE;
    }
    marks->count = kept;
    for (PieceId id = 1; episode->number && id <= setup->piece_count; id++) {
        if (setup->pieces[id].side && setup_leads(setup, id)) {
            add_moves(chronicle, episode, id, piece_set_has(&lost, id), &tableau->scene.marks);
        }
    }
    return tableau;
}
