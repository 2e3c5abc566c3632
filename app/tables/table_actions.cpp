#include "app/tables/table_actions.h"

#include "app/file_dialogs.h"
#include "core/formats/examples.h"
#include "core/formats/tables/table_import.h"
#include "core/support/tr.h"
#include "widgets/tables/column_dialog.h"
#include "widgets/tables/rows_pane.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMenu>
#include <QSettings>

namespace fitlab {
TableActions::TableActions(const WindowParts& parts)
    : m_parts(parts), m_pane(new RowsPane(parts.document, parts.window)) {
    m_pane->hide();
    PlotGrid& grid = parts.labView.grid();
    connect(&parts.presenter, &Presenter::settled, m_pane, [this](const Report& report) {
        m_rows = report.rows;
        if (!m_pane->isHidden())
            m_pane->showRows(m_rows);
    });
    connect(m_pane, &RowsPane::pointChosen, &grid, &PlotGrid::setLitPoint);
    connect(&grid, &PlotGrid::pointHovered, m_pane, &RowsPane::showPoint);
    connect(m_pane, &RowsPane::closeRequested, this, [this] { showPane(false); });
}

QWidget* TableActions::pane() const {
    return m_pane;
}

void TableActions::fillMenu(QMenu* menu) {
    addCommand(menu, "open-table", Tr::tr("Open a &table…"), {"Ctrl+T"}, [this] { askToOpen(); });
    addCommand(menu, "paste-cells", Tr::tr("&Paste cells…"), QKeySequence::Paste,
               [this] { openText(QGuiApplication::clipboard()->text()); });
    QMenu* real = menu->addMenu(Tr::tr("&Real data"));
    for (const Example& example : examples()) {
        addCommand(real, "example-" + example.id, example.title, {}, [this, &example] {
            m_parts.jobs.start(Tr::tr("Opening…"), [this, &example](Monitor&) {
                return [this, scene = exampleScene(example.id)] { m_parts.document.replace(scene.title, scene); };
            });
        });
    }
    menu->addSeparator();
    m_paneShown = addCommand(menu, "show-rows", Tr::tr("Show the points as a ta&ble"), {"Ctrl+L"}, [this] {
        showPane(m_pane->isHidden());
        m_pane->setFocus();
    });
    m_paneShown->setCheckable(true);
    showPane(QSettings().value("window/rows", false).toBool());
}

void TableActions::showPane(bool shown) {
    m_pane->setVisible(shown);
    m_pane->showRows(shown ? m_rows : nullptr);
    m_paneShown->setChecked(shown);
    if (QSettings settings; settings.value("window/rows", false).toBool() != shown)
        settings.setValue("window/rows", shown);
}

void TableActions::askToOpen() {
    askForFileToOpen(m_parts.window, Tr::tr("Open a table"), Tr::tr("Tables (*.csv *.tsv *.txt *.dat)"),
                     [this](const QString& path) { open(path); });
}

void TableActions::open(const QString& path) {
    preview({path}, nullptr);
}

void TableActions::openText(const QString& text) {
    if (text.trimmed().isEmpty())
        m_parts.toast.fail(Tr::tr("There is no text to paste. Copy some cells in your spreadsheet first."));
    else
        preview({Tr::tr("Pasted cells"), text.toUtf8()}, nullptr);
}

ColumnDialog* TableActions::makeDialog(const TableSource& source) {
    auto* dialog = new ColumnDialog(source.name, m_parts.window);
    connect(dialog, &ColumnDialog::dialectChanged, this, [this, source, dialog] { preview(source, dialog); });
    connect(dialog, &QDialog::accepted, this, [this, source, dialog] { import(source, dialog); });
    connect(dialog, &QDialog::rejected, dialog, &QObject::deleteLater);
    dialog->open();
    return dialog;
}

void TableActions::preview(const TableSource& source, const QPointer<ColumnDialog>& dialog) {
    const bool isFirst = dialog.isNull();
    const Dialect dialect = isFirst ? Dialect() : dialog->dialect();
    m_parts.jobs.start(Tr::tr("Reading…"), [=, this](Monitor& monitor) {
        std::shared_ptr<const TableFile> file;
        QString problem;
        try {
            file = std::make_shared<const TableFile>(readTableFile(source, dialect, monitor));
        } catch (const TableError& error) {
            problem = inDialogWords(error.doubt());
        } catch (const InputError& error) {
            if (isFirst)
                throw;
            problem = error.what();
        }
        return [=, this] {
            if (isFirst)
                makeDialog(source)->present(file, problem);
            else if (dialog && dialog->dialect() == dialect)
                dialog->present(file, problem);
        };
    });
}

void TableActions::import(const TableSource& source, const QPointer<ColumnDialog>& dialog) {
    m_parts.jobs.start(
        Tr::tr("Reading…"),
        [=, this, file = dialog->file(), choice = dialog->choice()](Monitor& monitor) -> std::function<void()> {
            try {
                ImportedTable imported = importColumns(*file, choice, monitor);
                return [=, this, table = std::make_shared<const Table>(std::move(imported.table)),
                        notes = imported.notes] {
                    dialog->deleteLater();
                    m_parts.document.openTable(table, source.bytes.has_value());
                    if (!source.bytes)
                        rememberRecentFile(source.name);
                    if (!notes.empty())
                        m_parts.toast.warn(notes.warnings(table->name, false).join('\n'));
                };
            } catch (const TableError& error) {
                return [=, problem = inDialogWords(error.doubt())] {
                    dialog->present(file, problem);
                    dialog->open();
                };
            } catch (const Cancelled&) {
                return [dialog] { dialog->deleteLater(); };
            }
        });
}

} // namespace fitlab
