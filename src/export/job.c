#include "export/job.h"

#include <stdlib.h>

#include "export/handout.h"
#include "export/picture_file.h"
#include "export/report.h"

Tableau *job_tableau(const Job *job)
{
    if (!job->match) {
        return tableau_of_plan(job->setup, false);
    }
    View view;
    match_view(job->match, job->viewer, &view);
    return tableau_of_view(&view);
}

static bool make_picture(const Job *job, const Art *art, Labour *labour, Error *err)
{
    Tableau *tableau = job_tableau(job);
    Picture picture;
    const bool laid_out = picture_lay_out(art, tableau, job->picture, &picture, err);
    if (!laid_out) {
        error_prefix(err, "%s", job->path.text);
    }
    const bool saved = laid_out && picture_save(&picture, job->path.text, labour, err);
    free(tableau);
    return saved;
}

static bool make_handout(const Job *job, const Art *art, Labour *labour, Error *err)
{
    Rulebook book;
    const Handout handout = {art, &book, job->setup, job->paper, job->picture.style == STYLE_PRINT};
    const bool saved = rulebook_load(job->library, &book, err) &&
                       handout_save(&handout, job->path.text, labour, err);
    rulebook_free(&book);
    return saved;
}

static bool make_report(const Job *job, const Art *art, Labour *labour, Error *err)
{
    Chronicle chronicle = chronicle_of(job->match, job->viewer);
    const PictureStyle style = job->picture.style;
    const bool saved = report_save(art, &chronicle, style, job->path.text, labour, err) &&
                       (!job->maps.text[0] ||
                        report_save_maps(art, &chronicle, style, job->maps.text, labour, err));
    chronicle_free(&chronicle);
    return saved;
}

bool job_run(const Job *job, Labour *labour, Error *warning, Error *err)
{
    static bool (*const MAKERS[PRODUCT_COUNT])(const Job *, const Art *, Labour *,
                                               Error *) = {make_picture, make_handout, make_report};
    *warning = (Error){0};
    Art *art = art_load(library_assets(job->library).text, err);
    const bool done =
        art &&
        (art_load_photo(art, &job->setup->table, job->match ? warning : err) || job->match) &&
        MAKERS[job->product](job, art, labour, err);
    art_free(art);
    return done;
}
