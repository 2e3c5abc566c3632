#include "widgets/tables/column_preview.h"

#include "core/support/tr.h"

#include <QDateTime>
#include <QHeaderView>
#include <QScrollBar>

namespace fitlab {
namespace {

/// A value as it is understood, or else the text, struck out where a value should be.
QTableWidgetItem* previewItemOf(const std::string& cell, const ColumnFormat& format, bool rowFits) {
    auto* item = new QTableWidgetItem(cellText(cell).left(100));
    const bool wantsValue = format.kind != ColumnKind::Labels;
    const std::optional<double> value = wantsValue && rowFits ? format.valueOf(cell) : std::nullopt;
    if (value && !format.ambiguity && format.kind == ColumnKind::Dates) {
        const QDateTime moment = QDateTime::fromSecsSinceEpoch(std::llround(86'400 * *value)).toUTC();
        item->setText(moment.toString(moment.time() == QTime(0, 0) ? "yyyy-MM-dd" : "yyyy-MM-dd HH:mm"));
    } else if (value && !format.ambiguity && format.kind == ColumnKind::Numbers) {
        item->setText(QString::number(*value, 'g', 15));
    }
    if (wantsValue)
        item->setTextAlignment(Qt::AlignRight | Qt::AlignVCenter);
    QFont font = item->font();
    font.setStrikeOut(!rowFits || (wantsValue ? !value && !format.ambiguity : format.isMissingLabel(cell)));
    item->setFont(font);
    return item;
}

QTableWidgetItem* computedItemOf(const std::optional<double>& value) {
    auto* item = new QTableWidgetItem(value ? QString::number(*value, 'g', 8) : Tr::tr("no value"));
    item->setTextAlignment(Qt::AlignRight | Qt::AlignVCenter);
    QFont font = item->font();
    font.setItalic(true);
    item->setFont(font);
    return item;
}

} // namespace

ColumnPreview::ColumnPreview(QWidget* parent) : QTableWidget(parent) {
    setObjectName("preview");
    setEditTriggers(QAbstractItemView::NoEditTriggers);
    setTabKeyNavigation(false);
    setAccessibleName(Tr::tr("The first rows, as understood"));
    verticalHeader()->setToolTip(Tr::tr("The line in the file"));
}

void ColumnPreview::present(const TableFile& file, const std::vector<ColumnFormat>& formats,
                            std::vector<ColumnFormula> formulas) {
    const auto own = static_cast<int>(std::min<std::size_t>(file.columns.size(), 300));
    setColumnCount(own + static_cast<int>(formulas.size()));
    setRowCount(static_cast<int>(std::min<std::size_t>(file.firstRows.size(), 50)));
    for (int column = 0; column < columnCount(); ++column)
        setHorizontalHeaderItem(
            column, new QTableWidgetItem(column < own ? file.columns[column].title() : formulas[column - own].name()));
    for (int row = 0; row < rowCount(); ++row) {
        const Record& record = file.firstRows[row];
        const bool fits = file.layout.fits(record);
        setVerticalHeaderItem(row, new QTableWidgetItem(QString::number(record.start.line)));
        for (int column = 0; column < own && column < record.width(); ++column)
            setItem(row, column, previewItemOf(record.cells[column], formats[column], fits));
        for (int column = own; column < columnCount(); ++column)
            setItem(row, column,
                    computedItemOf(fits ? formulas[column - own].valueIn(record, formats).number : std::nullopt));
    }
    for (int column = own <= 30 ? 0 : own; column < columnCount(); ++column)
        resizeColumnToContents(column);
}

void ColumnPreview::scrollToLastColumn() {
    updateGeometries();
    horizontalScrollBar()->setValue(horizontalScrollBar()->maximum());
}

} // namespace fitlab
