#include "core/figure/report.h"

namespace fitlab {

std::vector<Reading> readingsOf(const Report& report) {
    std::vector<Reading> readings = report.readings;
    for (const auto* scores : {&report.scores, &report.extraScores}) {
        for (const Score& score : *scores)
            readings.push_back({score.measure, score.value, score.text});
    }
    return readings;
}

std::vector<Figure> arranged(std::vector<PageRow> rows) {
    double totalHeight = 0;
    for (const PageRow& row : rows)
        totalHeight += row.height;
    std::vector<Figure> figures;
    double top = 0;
    for (PageRow& row : rows) {
        double totalWidth = 0;
        for (const auto& [figure, width] : row.figures)
            totalWidth += width;
        double left = 0;
        for (auto& [figure, width] : row.figures) {
            figure.cell = {left / totalWidth, top / totalHeight, width / totalWidth, row.height / totalHeight};
            figures.push_back(std::move(figure));
            left += width;
        }
        top += row.height;
    }
    return figures;
}

std::vector<Figure> figuresNamed(const Report& report, const QString& id) {
    std::vector<Figure> figures;
    QRectF all;
    for (const Figure& figure : report.figures) {
        if (figure.id == id) {
            figures.push_back(figure);
            all |= figure.cell;
        }
    }
    for (Figure& figure : figures) {
        const QRectF cell = figure.cell.translated(-all.topLeft());
        figure.cell = {cell.x() / all.width(), cell.y() / all.height(), cell.width() / all.width(),
                       cell.height() / all.height()};
    }
    return figures;
}

} // namespace fitlab
