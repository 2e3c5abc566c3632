#pragma once

#include "core/formats/tables/table_file.h"

#include <QWidget>

class QLineEdit;
class QMenu;
class QPushButton;

namespace fitlab {

/// The column dialog's way to a computed column: the usual formulas of one column by a click, and any other typed.
class FormulaRow : public QWidget {
    Q_OBJECT

public:
    /// What becomes of the columns that a new formula reads.
    enum class Use {
        /// A transformation takes its column's place, as an input or as the target.
        Replacing,
        /// A square or a product is an input beside its columns.
        Extending,
        AsInput,
        AsTarget
    };

    explicit FormulaRow(QWidget* parent);

    /// Offers the usual formulas of this column. `file` may be null.
    void present(const std::shared_ptr<const TableFile>& file, qsizetype column);
    QString draft() const;
    void clearDraft();

signals:
    void draftChanged();
    void chosen(const QString& formula, fitlab::FormulaRow::Use use);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    QLayout* makeUsualRow();
    QLayout* makeTypingRow();
    void listProducts();

    std::shared_ptr<const TableFile> m_file;
    qsizetype m_column = 0;
    /// Each with its formula, in which %1 is the column.
    std::vector<std::pair<QPushButton*, QString>> m_usual;
    QMenu* m_products;
    QLineEdit* m_draft;
};

} // namespace fitlab
