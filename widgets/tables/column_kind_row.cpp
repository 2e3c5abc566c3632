#include "widgets/tables/column_kind_row.h"

#include "core/support/tr.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>

namespace fitlab {

ColumnKindRow::ColumnKindRow(QWidget* parent)
    : QWidget(parent), m_column(new QComboBox(this)), m_kind(new QComboBox(this)),
      m_baseCaption(new QLabel(Tr::tr("&Base label"), this)), m_base(new QComboBox(this)) {
    // In the order of ColumnKind.
    m_kind->addItems({Tr::tr("Automatic"), Tr::tr("Numbers"), Tr::tr("Dates"), Tr::tr("Hours (h:mm)"),
                      Tr::tr("Hours that pass midnight"), Tr::tr("Minutes (m:ss)"), Tr::tr("Labels")});
    m_base->setToolTip(Tr::tr("The label that gets no input of its own. The others are compared with it."));
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    const auto addBox = [row](const char* name, QLabel* caption, QComboBox* box) {
        box->setObjectName(name);
        caption->setBuddy(box);
        row->addWidget(caption);
        row->addWidget(box);
    };
    addBox("kind-column", new QLabel(Tr::tr("&Column"), this), m_column);
    addBox("kind", new QLabel(Tr::tr("&Read as"), this), m_kind);
    addBox("base-label", m_baseCaption, m_base);
    row->addStretch();
    for (QComboBox* box : {m_column, m_base}) {
        box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        box->setMinimumContentsLength(14);
    }
    connect(m_column, &QComboBox::currentIndexChanged, this, &ColumnKindRow::showDeclaration);
    connect(m_kind, &QComboBox::activated, this, &ColumnKindRow::declare);
    connect(m_base, &QComboBox::activated, this, &ColumnKindRow::declare);
    present(nullptr);
}

void ColumnKindRow::present(const std::shared_ptr<const TableFile>& file) {
    m_file = file;
    setEnabled(m_file != nullptr);
    const QSignalBlocker quiet(m_column);
    const int shown = m_column->currentIndex();
    m_column->clear();
    m_byColumn.clear();
    for (std::size_t column = 0; m_file && column < m_file->columns.size(); ++column) {
        m_column->addItem(m_file->columns[column].name);
        m_byColumn.push_back(m_file->columns[column].declaration);
    }
    const bool hasIndex = m_file && m_file->layout.hasIndex;
    m_column->setCurrentIndex(shown >= 0 && shown < m_column->count() ? shown : hasIndex ? 1 : 0);
    showDeclaration();
}

void ColumnKindRow::showColumn(qsizetype column) {
    if (column >= 0 && column < m_column->count())
        m_column->setCurrentIndex(static_cast<int>(column));
}

void ColumnKindRow::showDeclaration() {
    const int column = m_column->currentIndex();
    const std::optional<ColumnDeclaration> declared = column < 0 ? std::nullopt : m_byColumn[column];
    const bool hasBase = declared && declared->kind == ColumnKind::Labels;
    m_kind->setCurrentIndex(declared ? static_cast<int>(declared->kind) + 1 : 0);
    m_baseCaption->setVisible(hasBase);
    m_base->setVisible(hasBase);
    m_base->clear();
    emit columnShown(column);
    if (!hasBase)
        return;
    QStringList labels = m_file->firstLabels(column);
    if (!declared->baseLabel.isEmpty() && !labels.contains(declared->baseLabel))
        labels << declared->baseLabel;
    m_base->addItems(QStringList{Tr::tr("The first")} + labels);
    m_base->setCurrentIndex(static_cast<int>(labels.indexOf(declared->baseLabel)) + 1);
}

void ColumnKindRow::declare() {
    const int column = m_column->currentIndex();
    const QString name = m_file->columns[column].name;
    const bool isUnique = std::ranges::count(m_file->columns, name, &TableFile::Column::name) == 1;
    std::optional<ColumnDeclaration>& declared = m_byColumn[column];
    declared.reset();
    if (m_kind->currentIndex() > 0) {
        const auto kind = static_cast<ColumnKind>(m_kind->currentIndex() - 1);
        declared = {isUnique ? name : QString::number(column + 1), kind,
                    kind == ColumnKind::Labels && m_base->currentIndex() > 0 ? m_base->currentText() : QString()};
    }
    m_declarations.clear();
    for (const std::optional<ColumnDeclaration>& each : m_byColumn) {
        if (each)
            m_declarations.push_back(*each);
    }
    emit declarationsChanged();
}

} // namespace fitlab
