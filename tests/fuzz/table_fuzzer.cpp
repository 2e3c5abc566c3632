#include "core/formats/tables/table_import.h"
#include "core/scene/edits.h"
#include "core/scene/rules.h"
#include "core/support/input_error.h"
#include "tests/support/workbooks.h"

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    using namespace fitlab;
    QByteArray bytes(data, static_cast<qsizetype>(size));
    // A changed archive fails its checksums, so rows of XML are packed here.
    if (bytes.startsWith("<row"))
        bytes = test::xlsxOf(bytes);
    else if (bytes.startsWith("<table-row"))
        bytes = test::odsOf(bytes);
    try {
        Monitor monitor;
        const TableFile file = readTableFile({"table", bytes}, {}, monitor);
        const ImportedTable read = importColumns(file, suggestColumns(file), monitor);
        // No row may go missing in silence.
        if (read.table.rowCount() + read.notes.leftOutCount != read.notes.rowCount)
            std::abort();
        Scene scene;
        useTable(scene, std::make_shared<Table>(read.table));
        validate(scene);
    } catch (const InputError&) {
        return 0;
    }
    return 0;
}
