#pragma once

#include "core/io/table_file.h"

#include <QDialog>

class QComboBox;
class QListWidget;

namespace fitlab {

/// Asks which columns of a table are the inputs, and which is the target.
class ColumnDialog : public QDialog {
    Q_OBJECT

public:
    ColumnDialog(const TableFile& file, QWidget* parent);

    ColumnChoice choice() const;

private:
    QListWidget* m_inputs;
    QComboBox* m_target;
};

} // namespace fitlab
