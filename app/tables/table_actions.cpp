#include "app/tables/table_actions.h"

#include "core/support/tr.h"
#include "widgets/column_dialog.h"

#include <QFileDialog>

namespace fitlab {

void TableActions::fillMenu(QMenu* menu) {
    addCommand(menu, "open-table", Tr::tr("Open a &table…"), {"Ctrl+T"}, [this] { askToOpen(); });
}

void TableActions::askToOpen() {
    auto* dialog = new QFileDialog(m_parts.window, Tr::tr("Open a table"));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(QFileDialog::ExistingFile);
    dialog->setNameFilters({Tr::tr("Tables (*.csv *.tsv *.txt)"), Tr::tr("All files (*)")});
    connect(dialog, &QFileDialog::fileSelected, this, &TableActions::open);
    dialog->open();
}

void TableActions::open(const QString& path) {
    m_parts.jobs.start(Tr::tr("Opening…"), [this, path](Monitor& monitor) {
        return
            [this, file = std::make_shared<const TableFile>(readTableFile(path, monitor))] { chooseColumnsOf(file); };
    });
}

void TableActions::chooseColumnsOf(const std::shared_ptr<const TableFile>& file) {
    if (file->columns.size() == 2) {
        import(file, chooseColumns(*file, {}, {}));
        return;
    }
    auto* dialog = new ColumnDialog(*file, m_parts.window);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QDialog::accepted, this, [this, dialog, file] { import(file, dialog->choice()); });
    dialog->open();
}

void TableActions::import(const std::shared_ptr<const TableFile>& file, const ColumnChoice& choice) {
    m_parts.jobs.start(Tr::tr("Opening…"), [this, file, choice](Monitor&) {
        ImportedTable imported = importColumns(*file, choice);
        return [this, table = std::make_shared<const Table>(std::move(imported.table)), warning = imported.warning] {
            m_parts.document.submit(Tr::tr("opening %1").arg(table->name),
                                    [&table](Scene& scene) { useTable(scene, table); });
            if (!warning.isEmpty())
                m_parts.toast.warn(warning);
        };
    });
}

} // namespace fitlab
