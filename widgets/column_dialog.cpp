#include "widgets/column_dialog.h"

#include "core/support/number_text.h"
#include "core/support/tr.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFileInfo>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>

namespace fitlab {

ColumnDialog::ColumnDialog(const TableFile& file, QWidget* parent)
    : QDialog(parent), m_inputs(new QListWidget(this)), m_target(new QComboBox(this)) {
    setWindowTitle(Tr::tr("Choose columns"));
    setMinimumWidth(400);
    std::vector<int> numeric;
    for (const TableFile::Column& column : file.columns) {
        const bool numbers = column.isMostlyNumbers();
        if (numbers)
            numeric.push_back(m_target->count());
        const QString kind = column.holdsLabels() ? Tr::tr("%1  (labels)") : Tr::tr("%1  (text)");
        const QString name = numbers ? column.name : kind.arg(column.name);
        m_target->addItem(name);
        (new QListWidgetItem(name, m_inputs))->setCheckState(Qt::Unchecked);
    }
    m_target->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_target->setCurrentIndex(numeric.empty() || file.columns.back().holdsLabels() ? m_target->count() - 1
                                                                                   : numeric.back());
    m_inputs->item(numeric.empty() ? 0 : numeric.front())->setCheckState(Qt::Checked);

    auto* summary =
        new QLabel(Tr::tr("%1 has %2 rows.")
                       .arg(QFileInfo(file.path).fileName(), numberText(static_cast<double>(file.lines.size()), 7)),
                   this);
    summary->setTextFormat(Qt::PlainText);
    summary->setObjectName("section");
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel, this);
    auto* column = new QVBoxLayout(this);
    column->addWidget(summary);
    column->addWidget(new QLabel(Tr::tr("Predict"), this));
    column->addWidget(m_target);
    column->addWidget(new QLabel(Tr::tr("from these inputs"), this));
    column->addWidget(m_inputs);
    column->addWidget(buttons);

    const auto check = [this, buttons] {
        for (int row = 0; row < m_inputs->count(); ++row)
            m_inputs->item(row)->setHidden(row == m_target->currentIndex());
        buttons->button(QDialogButtonBox::Ok)->setEnabled(!choice().inputs.empty());
    };
    connect(m_inputs, &QListWidget::itemChanged, this, check);
    connect(m_target, &QComboBox::currentIndexChanged, this, check);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    check();
}

ColumnChoice ColumnDialog::choice() const {
    ColumnChoice chosen{{}, m_target->currentIndex()};
    for (int row = 0; row < m_inputs->count(); ++row) {
        if (row != chosen.target && m_inputs->item(row)->checkState() == Qt::Checked)
            chosen.inputs.push_back(row);
    }
    return chosen;
}

} // namespace fitlab
