#include "export/web_page.h"

#include <stdlib.h>

#include "base/text.h"
#include "export/markup.h"
#include "export/picture_file.h"
#include "store/file.h"

enum { PAGE_MAP_QUALITY = 80 };

static const char STYLE[] =
    "body{margin:0;background:#14171b;color:#ece7dc;font:17px/1.5 Roboto,system-ui,sans-serif}\n"
    "main{max-width:900px;margin:auto;padding:32px 16px;overflow-wrap:anywhere}\n"
    "h1,h2{font-family:Vollkorn,Georgia,serif;line-height:1.15}h1{font-size:2.8em;margin:0}\n"
    "h2{font-size:1.8em;margin:1.6em 0 .3em}h3{margin:1em 0 .2em}\n"
    "img{display:block;width:100%;height:auto}a{color:#7fb2ee}nav a{margin-right:.6em}\n"
    ".dim,summary,small{color:#98a0ab}.verdict{color:#e8b84a;font-size:1.3em;margin-bottom:0}\n"
    "ul{list-style:none;padding:0;margin:.5em 0}li{padding:.1em .7em;border-left:4px solid "
    "#5d6673}\n"
    "li.first{border-color:#c2452d}li.second{border-color:#2d6cb5}summary{cursor:pointer}\n"
    "details li{font-size:.9em}kbd{background:#343b45;border-radius:3px;padding:0 "
    ".35em;margin-left:2px}\n"
    "@media print{body{background:none;color:#000}section{break-inside:avoid}nav{display:none}}\n";

bool web_page_begin(Sink *sink, const char *path, const char *title, const char *kind,
                    const char *style, Labour *labour, Error *err)
{
    if (!web_page_check_path(path, err)) {
        return false;
    }
    sink_open(sink, labour);
    FILE *out = sink->spool.file;
    fputs("<!DOCTYPE html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n"
          "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n",
          out);
    markup_element(out, "title", "%s: %s", title, kind);
    fprintf(out, "<style>\n%s%s</style>\n</head>\n<body>\n<main>\n", STYLE, style);
    markup_element(out, "h1", "%s", title);
    return true;
}

bool web_page_check_path(const char *path, Error *err)
{
    return (file_has_extension(path, ".html .htm") ||
            fail(err, ERR_BAD_INPUT, "%s: A report's name must end in .html.", path)) &&
           file_check_writable(path, err);
}

void web_page_map(FILE *out, const Picture *picture)
{
    Sink jpeg;
    sink_open(&jpeg, NULL);
    const bool encoded = picture_write_jpeg(picture, PAGE_MAP_QUALITY, &jpeg);
    if (spool_close(&jpeg.spool) && encoded) {
        fprintf(out, "<img width=\"%.0f\" height=\"%.0f\" alt=\"", picture->size.x,
                picture->size.y);
        markup_text(out, "Map: %s", picture->tableau->caption);
        fputs("\" src=\"data:image/jpeg;base64,", out);
        markup_base64(out, jpeg.spool.bytes, jpeg.spool.size);
        fputs("\">\n", out);
    }
    free(jpeg.spool.bytes);
}

const char *web_page_item(Side side)
{
    static const char *const OPENINGS[SIDE_SLOTS] = {"li", "li class=\"first\"",
                                                     "li class=\"second\""};
    return OPENINGS[side];
}

void web_page_forces(FILE *out, const Setup *setup)
{
    fputs("<ul>\n", out);
    FOR_EACH_SIDE (side) {
        const SideInfo *info = &setup->sides[side];
        markup_element(out, web_page_item(side), "%s: %s (%s)", text_capitalised(info->key).text,
                       info->force, info->summary);
    }
    fputs("</ul>\n", out);
}

bool web_page_finish(Sink *sink, const Setup *setup, const char *path, Error *err)
{
    markup_element(sink->spool.file, "p class=\"dim\"", "Played with Sandtable. %s", setup->credit);
    fputs("</main>\n</body>\n</html>\n", sink->spool.file);
    return sink_deliver(sink, true, path, err);
}
