#include "app/tables/table_actions.h"

#include "app/document/file_dialogs.h"
#include "core/formats/examples.h"
#include "core/formats/link.h"
#include "core/formats/tables/table_origin.h"
#include "core/labs/working/own_points.h"
#include "core/support/resource_words.h"
#include "core/support/tr.h"
#include "widgets/controls/control.h"
#include "widgets/controls/parameter_panel.h"
#include "widgets/tables/column_dialog.h"
#include "widgets/tables/rows_pane.h"

#include <QMenu>
#include <QMimeData>
#include <QSettings>
#include <QSlider>
#include <QUrl>

namespace fitlab {
TableActions::TableActions(const WindowParts& parts)
    : m_parts(parts), m_pane(new RowsPane(parts.document, parts.window)) {
    m_pane->hide();
    PlotGrid& grid = parts.labView.grid();
    connect(&parts.presenter, &Presenter::shown, m_pane, [this](const Report& report) {
        if (!m_parts.presenter.isSettled())
            return;
        m_rows = report.rows;
        if (!m_pane->isHidden())
            m_pane->showRows(m_rows);
    });
    connect(m_pane, &RowsPane::pointChosen, &grid, &PlotGrid::setHighlightedPoint);
    connect(&grid, &PlotGrid::pointHovered, m_pane, &RowsPane::showPoint);
    connect(m_pane, &RowsPane::typingFinished, this, [this] {
        if (Control* control = m_parts.panel.mainControl())
            control->findChild<QSlider*>()->setFocus(Qt::TabFocusReason);
    });
    connect(m_pane, &RowsPane::closeRequested, this, [this] { showPane(false); });
}

QWidget* TableActions::pane() const {
    return m_pane;
}

void TableActions::fillMenu(QMenu* menu) {
    addCommand(menu, "open-table", Tr::tr("Open a &table…"), {"Ctrl+T"}, [this] { askToOpen(); });
    addCommand(menu, "paste-cells", Tr::tr("&Paste cells…"), QKeySequence::Paste, [this] { paste(); });
    QAction* columns = addCommand(menu, "choose-columns", Tr::tr("Choose other &columns…"), {"Ctrl+Shift+T"},
                                  [this] { chooseColumnsAgain(); });
    const auto enable = [this, columns] { columns->setEnabled(m_parts.document.scene().data.table != nullptr); };
    connect(&m_parts.document, &Document::changed, columns, enable);
    enable();
    addCommand(menu, "own-points", Tr::tr("&Your own points"), {"Ctrl+Shift+N"}, [this] {
        m_parts.document.replace(Tr::tr("starting your own points"), ownPointsScene());
        m_rows = rowsToType(m_parts.document.scene().data.table);
        showPane(true);
        m_pane->setFocus();
    });
    QMenu* real = menu->addMenu(Tr::tr("&Real data"));
    for (const Example& example : examples()) {
        addCommand(real, "example-" + example.id, sceneWords(example.title), {}, [this, &example] {
            m_parts.jobs.start(Tr::tr("Opening…"), [this, &example](Monitor&) {
                return [this, scene = exampleScene(example.id)] {
                    m_parts.document.replace(sceneWords(scene.title), scene);
                };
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
    askForFileToOpen(m_parts.window, Tr::tr("Open a table"), Tr::tr("Tables (*.csv *.tsv *.txt *.dat *.xlsx *.ods)"),
                     [this](const QString& path) { open(path); });
}

void TableActions::open(const QString& path) {
    preview({{path}}, nullptr);
}

void TableActions::openText(const QString& text) {
    if (text.trimmed().isEmpty())
        m_parts.toast.fail(Tr::tr("There is no text to paste. Copy some cells in your spreadsheet first."));
    else if (isLink(text))
        emit linkGiven(text);
    else
        preview({{Tr::tr("Pasted cells"), text.toUtf8()}, true}, nullptr);
}

void TableActions::paste() {
    readClipboard(m_parts.window, [this](const QMimeData& copied) {
        const QString path = copied.urls().value(0).toLocalFile();
        path.isEmpty() ? openText(copied.text()) : open(path);
    });
}

void TableActions::chooseColumnsAgain() {
    const Revision& present = m_parts.document.present();
    m_parts.jobs.start(
        Tr::tr("Reading…"), [this, table = present.scene.data.table, pasted = present.tableIsPasted](Monitor&) {
            QString remark;
            if (!table->origin)
                remark = Tr::tr("The scene holds only these columns. For the others, open the file again.");
            else if (!table->rowIds.empty())
                remark = Tr::tr("The rows will be read again, without your edits to them. Undo brings those back.");
            return [this, table, pasted, remark, origin = originOf(*table)] {
                preview({{table->name, origin.text}, pasted, origin.dialect, origin.choice, remark}, nullptr);
            };
        });
}

ColumnDialog* TableActions::makeDialog(const Import& request) {
    auto* dialog = new ColumnDialog(request.source.name, m_parts.window);
    dialog->setDialect(request.dialect);
    dialog->setRemark(request.remark);
    connect(dialog, &ColumnDialog::dialectChanged, this, [this, request, dialog] { preview(request, dialog); });
    connect(dialog, &QDialog::accepted, this, [this, request, dialog] { import(request, dialog); });
    connect(dialog, &QDialog::rejected, dialog, &QObject::deleteLater);
    dialog->open();
    return dialog;
}

void TableActions::preview(const Import& request, const QPointer<ColumnDialog>& dialog) {
    const bool isFirst = dialog.isNull();
    const Dialect dialect = isFirst ? request.dialect : dialog->dialect();
    m_parts.jobs.start(Tr::tr("Reading…"), [=, this](Monitor& monitor) {
        std::shared_ptr<const TableFile> file;
        QString problem;
        try {
            file = std::make_shared<const TableFile>(readTableFile(request.source, dialect, monitor));
        } catch (const TableError& error) {
            problem = inDialogWords(error.cause());
        } catch (const InputError& error) {
            if (isFirst)
                throw;
            problem = error.what();
        }
        return [=, this] {
            if (!isFirst && !(dialog && dialog->dialect() == dialect))
                return;
            ColumnDialog* shown = isFirst ? makeDialog(request) : dialog.data();
            shown->present(file, problem);
            if (isFirst && file && request.choice)
                shown->setChoice(*request.choice);
        };
    });
}

void TableActions::import(const Import& request, const QPointer<ColumnDialog>& dialog) {
    m_parts.jobs.start(
        Tr::tr("Reading…"),
        [=, this, file = dialog->file(), choice = dialog->choice()](Monitor& monitor) -> std::function<void()> {
            try {
                ImportedTable imported = importColumns(*file, choice, monitor);
                return [=, this, table = std::make_shared<const Table>(std::move(imported.table)),
                        notes = imported.notes] {
                    dialog->deleteLater();
                    adopt({request.source, request.isPasted, file->dialect, choice}, table, notes);
                };
            } catch (const TableError& error) {
                return [=, cause = error.cause()] {
                    dialog->present(file, inDialogWords(cause));
                    dialog->showColumn(cause.column);
                    dialog->open();
                };
            } catch (const Cancelled&) {
                return [dialog] { dialog->deleteLater(); };
            }
        });
}

void TableActions::adopt(const Import& request, const std::shared_ptr<const Table>& table, const ImportNotes& notes) {
    m_parts.document.openTable(table, request.isPasted);
    if (!request.source.bytes)
        rememberRecentFile(request.source.name);
    QStringList codes;
    for (const ParseWarning& warning : notes.findings)
        codes << warning.missing;
    codes.removeDuplicates();
    Import again = request;
    again.dialect.missing << codes;
    const auto importAgain = [this, again] {
        m_parts.jobs.start(Tr::tr("Reading…"), [this, again](Monitor& monitor) {
            ImportedTable read =
                importColumns(readTableFile(again.source, again.dialect, monitor), *again.choice, monitor);
            return [this, again, without = std::make_shared<const Table>(std::move(read.table)), said = read.notes] {
                adopt(again, without, said);
            };
        });
    };
    const QString warnings = notes.warnings(table->name, false).join('\n');
    if (!codes.empty())
        m_parts.toast.ask(warnings, {{treatingAsMissing(codes), importAgain}});
    else if (!notes.empty())
        m_parts.toast.warn(warnings);
}

} // namespace fitlab
