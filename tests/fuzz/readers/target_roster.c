/* Mordheim rosters: BattleScribe's XML, zipped or not, and New Recruit's JSON. */
#include "fuzz/readers/trial.h"

#include <zip.h>

#include "import/scribe_xml.h"

static void add_zipped(const Bench *bench, Input xml, Seeds *seeds)
{
    const FilePath path = bench_file(bench, "roster.rosz");
    zip_t *archive = zip_open(path.text, ZIP_CREATE | ZIP_TRUNCATE, NULL);
    zip_file_add(archive, "a.ros", zip_source_buffer(archive, xml.bytes, xml.size, 0), 0);
    insist(zip_close(archive) == 0, "a roster can be zipped", NULL);
    seeds_add_folder(seeds, bench->folder, ".rosz", NULL);
}

static void sow(const Bench *bench, bool thorough, Seeds *seeds)
{
    (void)thorough;
    seeds_add_folder(seeds, SOURCE_ROOT "/tests/fuzz/readers/samples", ".ros", NULL);
    for (int i = seeds->count - 1; i >= 0; i--) {
        const Input xml = seeds->seeds[i].input;
        cJSON *json = scribe_xml_parse(xml.bytes, xml.size, NULL);
        seeds_add_json(seeds, json);
        cJSON_Delete(json);
    }
    add_zipped(bench, seeds->seeds[0].input, seeds);
}

const Target FUZZ_TARGET = {.quick_mutants = 200, .sow = sow, .read = trial_import};
