#pragma once

#include "app/window/window_parts.h"
#include "core/formats/tables/table_import.h"

#include <QPointer>

namespace fitlab {

class ColumnDialog;
class RowsPane;

/// Getting a table into the scene, and showing its rows. Whatever fails leaves the scene as it was.
class TableActions : public QObject {
    Q_OBJECT

public:
    explicit TableActions(const WindowParts& parts);

    void fillMenu(QMenu* menu);
    QWidget* pane() const;
    void askToOpen();
    void open(const QString& path);
    /// Cells from a spreadsheet, pasted or dropped.
    void openText(const QString& text);
    /// For the scene's own table.
    void chooseColumnsAgain();

signals:
    /// The text that was pasted or dropped is a link, and not cells.
    void linkGiven(const QString& text);

private:
    /// A table on its way into the scene.
    struct Import {
        TableSource source;
        /// No file holds it.
        bool isPasted = false;
        /// What the dialog starts from.
        Dialect dialect{};
        std::optional<ColumnChoice> choice{};
        QString remark{};
    };

    void paste();
    /// Reads the source as the dialog says, and shows it there; in a new dialog if there is none.
    void preview(const Import& request, const QPointer<ColumnDialog>& dialog);
    ColumnDialog* makeDialog(const Import& request);
    void import(const Import& request, const QPointer<ColumnDialog>& dialog);
    void adopt(const Import& request, const std::shared_ptr<const Table>& table, const ImportNotes& notes);
    void showPane(bool shown);

    WindowParts m_parts;
    RowsPane* m_pane;
    std::shared_ptr<const DataRows> m_rows;
    QAction* m_paneShown = nullptr;
};

} // namespace fitlab
