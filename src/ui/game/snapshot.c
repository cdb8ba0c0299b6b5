#include "ui/game/snapshot.h"

#include <SDL.h>
#include <stdlib.h>

#include "base/memory.h"
#include "render/picture.h"
#include "store/user_folders.h"

struct Snapshot {
    View view;
    FilePath assets, path;
    SDL_Thread *thread;
    SDL_atomic_t done;
    Error error;
};

static int write_picture(void *data)
{
    Snapshot *snapshot = data;
    const bool saved = picture_save(&snapshot->view, snapshot->assets.text, snapshot->path.text,
                                    PICTURE_USUAL_WIDTH, &snapshot->error);
    SDL_AtomicSet(&snapshot->done, 1);
    return saved;
}

Snapshot *snapshot_start(const Match *match, const Library *library, Error *err)
{
    FilePath path;
    if (!user_new_file(USER_PICTURES, "sandtable", ".png", &path, err)) {
        return NULL;
    }
    Snapshot *snapshot = memory_zeroed(1, sizeof *snapshot);
    match_view(match, VIEWER_PUBLIC, &snapshot->view);
    snapshot->assets = library_assets(library);
    snapshot->path = path;
    snapshot->thread = SDL_CreateThread(write_picture, "snapshot", snapshot);
    if (!snapshot->thread) {
        error_set(err, ERR_INTERNAL, "", "The picture cannot be made: %s.", SDL_GetError());
        free(snapshot);
        return NULL;
    }
    return snapshot;
}

bool snapshot_done(Snapshot *snapshot)
{
    return SDL_AtomicGet(&snapshot->done);
}

bool snapshot_finish(Snapshot *snapshot, FilePath *path, Error *err)
{
    int saved = 0;
    SDL_WaitThread(snapshot->thread, &saved);
    *path = snapshot->path;
    if (!saved && err) {
        *err = snapshot->error;
    }
    free(snapshot);
    return saved;
}
