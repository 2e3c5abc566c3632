#include "core/figure/figure_csv.h"

#include "core/figure/figure_numbers.h"
#include "core/support/bidi_text.h"
#include "core/support/number_text.h"

namespace fitlab {
namespace {

/// Behind an apostrophe where a spreadsheet would take it for a formula.
QString keptAsText(const QString& text) {
    return !text.isEmpty() && QString("=+-@\t\r").contains(text.front()) ? "'" + text : text;
}

QString columnTitle(const Grid& grid, const Grid::Heading& column) {
    return grid.name.isEmpty() || column.name.isEmpty() ? grid.name + column.name : grid.name + ": " + column.name;
}

QByteArray numberCell(const Values& values, std::size_t index) {
    return index < values.size() && std::isfinite(values[index]) ? exactText(values[index]).toLatin1() : QByteArray();
}

QString pastedText(const QString& text) {
    return keptAsText(withoutIsolates(text).simplified().replace('"', "”"));
}

struct CsvRows {
    QByteArray& text;
    QByteArray plot;

    void write(const QString& series, const Values& x, const Values& y, const Values& y2 = {}) const {
        const QByteArray start = plot + ',' + textCell(series) + ',';
        for (std::size_t i = 0; i < std::max(x.size(), y.size()); ++i)
            text += start + numberCell(x, i) + ',' + numberCell(y, i) + ',' + numberCell(y2, i) + '\n';
    }

    void operator()(const Line& line) const { write(line.series.name, line.x, line.y); }
    void operator()(const Points& points) const { write(points.series.name, points.x, points.y); }
    void operator()(const Band& band) const { write(band.series.name, band.x, band.high, band.low); }
    void operator()(const Bars& bars) const { write(bars.series.name, bars.x, bars.top, bars.bottom); }
    void operator()(const Gaps& gaps) const { write(gaps.series.name, gaps.x, gaps.from, gaps.to); }

    void operator()(const Rule& rule) const {
        write(rule.move ? "marker" : rule.series.name, rule.upright ? Values{rule.value} : Values{},
              rule.upright ? Values{} : Values{rule.value});
    }

    void operator()(const Shading& shading) const {
        const Field2d& field = shading.field;
        Values x;
        Values y;
        for (int cell = 0; cell < std::ssize(field.values); ++cell) {
            const auto [row, column] = std::div(cell, field.columns);
            x.push_back(field.xOf(column));
            y.push_back(field.yOf(row));
        }
        write(shading.series.name, x, y, field.values);
    }

    void operator()(const Sketch& sketch) const {
        for (const auto& [name, columns] : sketch.numbers)
            write(name, columns[0], columns[1], columns[2]);
    }

    void operator()(const Lines& lines) const {
        for (qsizetype i = 0; i < std::ssize(lines.y); ++i)
            write(lines.names.value(i, QString("%1 #%2").arg(lines.series.name, QString::number(i + 1))), lines.x,
                  lines.y[i]);
    }
};

} // namespace

QByteArray textCell(const QString& text) {
    return '"' + keptAsText(withoutIsolates(text)).toUtf8().replace('"', "\"\"") + '"';
}

QByteArray figuresToCsv(const std::vector<Figure>& figures) {
    // Without the byte-order mark, Excel reads the file in the system's code page.
    QByteArray text = "\xEF\xBB\xBFplot,series,x,y,y2\n";
    for (const Figure& figure : figures) {
        const CsvRows rows{text,
                           (figure.part == 0 ? figure.id : figure.id + '-' + QString::number(figure.part)).toUtf8()};
        for (const Layer& layer : figure.layers)
            std::visit(rows, layer);
        for (const Grid& grid : figure.grids) {
            for (Index row = 0; row < std::ssize(grid.rows); ++row) {
                const QString& name = figure.grids.front().rows[row].name;
                for (Index column = 0; column < std::ssize(grid.columns); ++column) {
                    const QString why = grid.whyUndefined(row, column);
                    rows.write(columnTitle(grid, grid.columns[column]) + " [" + name + ']' +
                                   (why.isEmpty() ? why : ": " + why),
                               {}, {grid.at(row, column)});
                }
            }
        }
        if (!figure.table)
            continue;
        for (const auto& [series, scores] : figure.table->rows) {
            for (qsizetype column = 0; column < figure.table->columns.size(); ++column)
                rows.write(series.name + ": " + figure.table->columns[column], {}, {scores[column]});
        }
    }
    return text;
}

QString numbersToCells(const NumberTable& table) {
    QStringList cells;
    for (const NumberTable::Column& column : table.columns)
        cells << pastedText(column.heading);
    QString text = cells.join('\t') + '\n';
    for (const std::size_t element : table.rows) {
        cells.clear();
        for (const NumberTable::Column& column : table.columns) {
            const bool isNamed =
                column.axis && (column.axis->timeline || !column.axis->names.empty() || !column.texts.empty());
            const QString number = isNamed ? QByteArray() : numberCell(column.values, element);
            cells << (number.isEmpty() ? pastedText(column.text(element)) : number);
        }
        text += cells.join('\t') + '\n';
    }
    return text;
}

QString gridsToCells(const std::vector<Grid>& grids) {
    QString text;
    for (const Grid& grid : grids) {
        for (const Grid::Heading& column : grid.columns)
            text += '\t' + pastedText(columnTitle(grid, column));
    }
    for (Index row = 0; !grids.empty() && row < std::ssize(grids.front().rows); ++row) {
        text += '\n' + pastedText(grids.front().rows[row].name);
        for (const Grid& grid : grids) {
            for (Index column = 0; column < std::ssize(grid.columns); ++column)
                text += '\t' + numberCell({grid.at(row, column)}, 0) + pastedText(grid.whyUndefined(row, column));
        }
    }
    return text + '\n';
}

} // namespace fitlab
