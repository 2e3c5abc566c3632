#include "widgets/plot/typesetting.h"

#include "core/support/number_text.h"
#include "core/support/tr.h"
#include "widgets/plot/shaped_text.h"

namespace fitlab {

Typesetting::Typesetting(std::vector<Grid> grids, const QRectF& area, const Theme& theme)
    : m_grids(std::move(grids)), m_theme(theme) {
    if (m_grids.empty())
        return;
    const auto rows = std::ssize(m_grids.front().rows);
    Index columns = 0;
    for (const Grid& grid : m_grids)
        columns = std::max(columns, std::ssize(grid.columns));
    for (const double size : {24, 21, 18, 16, 14}) {
        const bool mayFit =
            static_cast<double>(rows) * size < area.height() && static_cast<double>(columns) * 2 * size < area.width();
        if (mayFit && arrange(area, size, columns) && std::ssize(m_rows) == rows)
            return;
    }
    // A table needs all its columns more than a matrix does.
    const bool isTable = !m_grids.front().isMatrix && m_grids.size() == 1;
    for (Index most = std::min<Index>(columns, qRound(area.width() / 40));
         most >= std::min<Index>(columns, isTable ? 6 : 4); --most) {
        if (arrange(area, 13, most))
            return;
    }
    // Digits are dropped next, and the type is made smaller last.
    m_digits = 3;
    double size = 13;
    while (!arrange(area, size, isTable ? 6 : 3) && size > 4)
        size *= 0.9;
}

std::vector<Index> Typesetting::shownOf(Index kept, Index leftOut, Index most) {
    if (leftOut == 0 && kept <= std::max<Index>(most, 3))
        return firstAndLast(kept, kept);
    std::vector<Index> shown = firstAndLast(kept, std::max<Index>(2, most - 1));
    shown.insert(shown.begin() + (std::ssize(shown) + 1) / 2, dots);
    return shown;
}

QString Typesetting::textOf(const Grid& grid, Index row, Index column) const {
    if (QString given = grid.text(row, column); !given.isEmpty())
        return given;
    const double value = grid.cell(row, column);
    if (grid.isResult && std::isnan(value))
        return "?";
    // A whole number is written out, as it would be by hand.
    const int digits = value == std::trunc(value) && std::abs(value) < 1e7 ? 7 : m_digits;
    QString& text = m_texts[{std::bit_cast<std::uint64_t>(value), digits}];
    return text.isEmpty() ? text = numberText(value, digits) : text;
}

QString Typesetting::addendOf(const Grid& grid, Index row, Index column) const {
    const double added = grid.addedAt(row, column);
    return added == 0 ? QString() : " + " + numberText(added, m_digits);
}

double Typesetting::widthOf(const Grid& grid, Index column) const {
    if (column == dots)
        return 1.6 * m_em;
    double width = std::min(8 * m_em, textWidth(grid.columns[column].name, m_headingFont) + 1);
    for (const Index row : m_rows) {
        if (row != dots)
            width = std::max(width, textWidth(textOf(grid, row, column) + addendOf(grid, row, column), m_font));
    }
    // The name of the grid stands over its columns.
    return std::max(width, textWidth(grid.name, m_font) / static_cast<double>(grid.columns.size())) + 1.1 * m_em;
}

bool Typesetting::arrange(const QRectF& area, double size, Index maxColumns) {
    m_font = m_theme.font(size);
    m_headingFont = m_theme.font(std::min(size, std::max(12.0, 0.8 * size)));
    m_em = size * m_theme.scale;
    m_line = 1.5 * m_em;
    const Grid& first = m_grids.front();
    const double heading = (std::ranges::all_of(m_grids, &QString::isEmpty, &Grid::name) ? 1 : 2) * m_line;
    m_rows = shownOf(std::ssize(first.rows), first.rowsLeftOut, static_cast<Index>((area.height() - heading) / m_line));
    m_namesWidth = 0;
    const double namesShare = m_grids.size() == 1 && first.columns.size() == 1 ? 0.6 : 0.3;
    for (const Index row : m_rows)
        m_namesWidth = std::max(
            m_namesWidth,
            row == dots ? 0 : std::min(namesShare * area.width(), textWidth(first.rows[row].name, m_headingFont) + 2));
    double right = m_namesWidth;
    m_columns.clear();
    for (const Grid& grid : m_grids) {
        right += (grid.sign.isEmpty() ? 0.8 : 2.2) * m_em;
        auto& columns = m_columns.emplace_back();
        for (const Index column : shownOf(std::ssize(grid.columns), grid.columnsLeftOut, maxColumns)) {
            columns.push_back({column, right, widthOf(grid, column)});
            right += columns.back().width;
        }
    }
    m_bounds = {0, 0, right + 2, heading + static_cast<double>(m_rows.size()) * m_line};
    m_bounds.moveCenter(area.center());
    m_top = m_bounds.top() + heading;
    return m_bounds.width() <= area.width() && m_bounds.height() <= area.height();
}

QRectF Typesetting::boxOf(const Column& column, Index place) const {
    return {m_bounds.left() + column.left, m_top + static_cast<double>(place) * m_line, column.width, m_line};
}

QRectF Typesetting::bodyOf(std::size_t grid) const {
    return boxOf(m_columns[grid].front(), 0).united(boxOf(m_columns[grid].back(), std::ssize(m_rows) - 1));
}

std::optional<Typesetting::Cell> Typesetting::cellAt(const QPointF& place) const {
    for (std::size_t grid = 0; grid < m_columns.size(); ++grid) {
        for (const Column& column : m_columns[grid]) {
            for (Index row = 0; row < std::ssize(m_rows) && column.index != dots; ++row) {
                if (m_rows[row] == dots || !boxOf(column, row).contains(place))
                    continue;
                const Grid& own = m_grids[grid];
                Cell cell{boxOf(column, row), own.rows[m_rows[row]], own.columns[column.index], {}};
                QStringList names{own.name, cell.row.name, cell.column.name};
                if (!own.name.isEmpty() && !names.contains(QString()))
                    names = {own.name, Tr::tr("row %1").arg(names[1]), Tr::tr("column %1").arg(names[2])};
                names.removeAll(QString());
                const QString why = own.whyUndefined(m_rows[row], column.index);
                cell.reading = names.join(", ") + ":  " +
                               (why.isEmpty() ? numberText(own.at(m_rows[row], column.index), 10) : why);
                return cell;
            }
        }
    }
    return std::nullopt;
}

void Typesetting::paint(QPainter& painter, int highlightedLink, const std::optional<QPointF>& litPoint) const {
    paintLights(painter, highlightedLink, litPoint);
    painter.setFont(m_headingFont);
    painter.setPen(m_theme.mutedText);
    for (Index place = 0; place < std::ssize(m_rows); ++place) {
        if (m_rows[place] != dots)
            drawTextLine(painter, elidedText(m_grids.front().rows[m_rows[place]].name, m_headingFont, m_namesWidth),
                         boxOf({0, 0, m_namesWidth}, place), m_grids.front().isMatrix ? Qt::AlignRight : Qt::AlignLeft);
    }
    for (std::size_t grid = 0; grid < m_grids.size(); ++grid) {
        paintFrame(painter, grid);
        paintCells(painter, grid);
    }
}

void Typesetting::paintLights(QPainter& painter, int highlightedLink, const std::optional<QPointF>& litPoint) const {
    const auto light = [&](const QRectF& box, Role role) {
        painter.fillRect(box, translucent(m_theme.colour(role), 0.16));
    };
    for (Index place = 0; place < std::ssize(m_rows); ++place) {
        if (m_rows[place] == dots)
            continue;
        const Grid::Heading& row = m_grids.front().rows[m_rows[place]];
        const QRectF whole = boxOf({0, 0, m_bounds.width()}, place);
        if (litPoint && row.point && row.point->x() == litPoint->x() &&
            (row.point->y() == litPoint->y() || std::isnan(row.point->y())))
            light(whole, Role::Training);
        if ((highlightedLink >= 0 && row.link == highlightedLink) ||
            (m_grids.front().marksLastRow && place + 1 == std::ssize(m_rows)))
            light(whole, Role::Model);
    }
    for (std::size_t grid = 0; grid < m_grids.size() && highlightedLink >= 0; ++grid) {
        for (const Column& column : m_columns[grid]) {
            if (column.index != dots && m_grids[grid].columns[column.index].link == highlightedLink)
                light(boxOf(column, -1).united(boxOf(column, std::ssize(m_rows) - 1)), Role::Model);
        }
    }
}

void Typesetting::paintFrame(QPainter& painter, std::size_t grid) const {
    const Grid& own = m_grids[grid];
    const QRectF body = bodyOf(grid);
    painter.setFont(m_headingFont);
    painter.setPen(m_theme.mutedText);
    for (const Column& column : m_columns[grid]) {
        const QRectF box = boxOf(column, -1).adjusted(0.5 * m_em, 0, -0.55 * m_em, 0);
        if (column.index != dots)
            drawTextLine(painter, elidedText(own.columns[column.index].name, m_headingFont, box.width()), box,
                         Qt::AlignRight);
    }
    QFont strong = m_font;
    strong.setWeight(QFont::DemiBold);
    painter.setFont(strong);
    painter.setPen(m_theme.text);
    drawTextLine(painter, own.name, {body.left(), m_top - 2 * m_line, body.width(), m_line}, Qt::AlignHCenter);
    drawTextLine(painter, own.sign, {body.left() - 2.2 * m_em, body.top(), 2.2 * m_em, body.height()},
                 Qt::AlignHCenter);
    if (!own.isMatrix) {
        painter.setPen(QPen(m_theme.mutedText, 1));
        painter.drawLine(body.topLeft(), body.topRight());
        return;
    }
    painter.setPen(QPen(m_theme.text, std::max(1.0, m_em / 12), Qt::SolidLine, Qt::SquareCap));
    for (const auto& [x, serif] : {std::pair(body.left(), 0.35 * m_em), std::pair(body.right(), -0.35 * m_em)})
        painter.drawLines(QList<QLineF>{{x + serif, body.top(), x, body.top()},
                                        {x, body.top(), x, body.bottom()},
                                        {x, body.bottom(), x + serif, body.bottom()}});
}

void Typesetting::paintCells(QPainter& painter, std::size_t grid) const {
    painter.setFont(m_font);
    for (const Column& column : m_columns[grid]) {
        for (Index place = 0; place < std::ssize(m_rows); ++place) {
            const Index row = m_rows[place];
            QRectF box = boxOf(column, place);
            if (row == dots || column.index == dots) {
                // Drawn, since few fonts have all three kinds of dots.
                const QPointF step = 0.3 * m_em * QPointF(column.index == dots ? 1 : 0, row == dots ? 1 : 0);
                const QPointF middle(box.right() - 0.8 * m_em, box.center().y());
                painter.setPen(QPen(m_theme.mutedText, 0.14 * m_em, Qt::SolidLine, Qt::RoundCap));
                painter.drawPoints(QPolygonF({middle - step, middle, middle + step}));
                continue;
            }
            box.adjust(0, 0, -0.55 * m_em, 0);
            if (const QString addend = addendOf(m_grids[grid], row, column.index); !addend.isEmpty()) {
                painter.setPen(m_theme.textColour(Role::Penalty));
                drawTextLine(painter, addend, box, Qt::AlignRight);
                box.adjust(0, 0, -textWidth(addend, m_font), 0);
            }
            painter.setPen(m_theme.text);
            drawTextLine(painter, textOf(m_grids[grid], row, column.index), box, Qt::AlignRight);
        }
    }
}

} // namespace fitlab
