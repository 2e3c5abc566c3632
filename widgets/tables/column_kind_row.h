#pragma once

#include "core/formats/tables/table_file.h"

#include <QWidget>

class QComboBox;
class QLabel;

namespace fitlab {

/// “Read the column … as …”: the column dialog's form of --column.
class ColumnKindRow : public QWidget {
    Q_OBJECT

public:
    explicit ColumnKindRow(QWidget* parent);

    void present(const std::shared_ptr<const TableFile>& file);
    void showColumn(qsizetype column);

    /// Without a signal.
    void setDeclarations(const std::vector<ColumnDeclaration>& declarations) { m_declarations = declarations; }
    const std::vector<ColumnDeclaration>& declarations() const { return m_declarations; }

signals:
    void declarationsChanged();
    void columnShown(qsizetype column);

private:
    void showDeclaration();
    void declare();

    std::shared_ptr<const TableFile> m_file;
    std::vector<ColumnDeclaration> m_declarations;
    /// The same for each column of the file. They run ahead of the file's own while it is read again.
    std::vector<std::optional<ColumnDeclaration>> m_byColumn;
    QComboBox* m_column;
    QComboBox* m_kind;
    QLabel* m_baseCaption;
    QComboBox* m_base;
};

} // namespace fitlab
