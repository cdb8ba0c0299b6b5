/* A battle report: one HTML page that needs no other file, and its maps as PNG files. */
#pragma once

#include "export/chronicle.h"
#include "export/picture.h"
#include "export/sink.h"

/* How its maps are drawn. */
PictureOptions report_map_options(PictureStyle style);

/* On failure, a file that was there is as it was. */
bool report_save(const Art *art, const Chronicle *chronicle, PictureStyle style, const char *path,
                 Labour *labour, Error *err);
/* Writes turn-00.png, the set-up, and so on. Makes the folder if it is missing. */
bool report_save_maps(const Art *art, const Chronicle *chronicle, PictureStyle style,
                      const char *folder, Labour *labour, Error *err);
