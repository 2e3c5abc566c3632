#include "widgets/plot/plot_walk.h"

#include "core/support/tr.h"

#include <algorithm>
#include <utility>

namespace fitlab {

const std::vector<NumberTable>& PlotWalk::tables(const Figure& figure) const {
    if (!m_tables)
        m_tables = numbersOf(figure);
    return *m_tables;
}

std::optional<PlotWalk::Stop> PlotWalk::stop(const Figure& figure) const {
    if (!m_hasStarted || tables(figure).empty())
        return std::nullopt;
    const NumberTable& table = tables(figure)[std::min<qsizetype>(m_table, std::ssize(tables(figure)) - 1)];
    return Stop{table, static_cast<std::size_t>(std::min<qsizetype>(m_row, std::ssize(table.rows) - 1))};
}

QString PlotWalk::words(const Figure& figure, bool namesSeries) const {
    const auto here = stop(figure);
    if (!here)
        return Tr::tr("Nothing is drawn.");
    const QString reading = here->table.reading(here->row);
    return namesSeries ? Tr::tr("%1: %2").arg(here->table.name, reading) : reading;
}

QString PlotWalk::goAlong(const Figure& figure, int direction, Stride stride) {
    const bool isFirstMove = !std::exchange(m_hasStarted, true);
    const auto here = stop(figure);
    if (!here || (isFirstMove && stride != Stride::End))
        return words(figure, true);
    const qsizetype last = std::ssize(here->table.rows) - 1;
    qsizetype rows = stride == Stride::End ? last : stride == Stride::Far ? 1 + last / 5 : 1;
    if (stride == Stride::Usual && here->table.isCurve && last > 60)
        rows = (last + 19) / 20;
    const auto row = static_cast<qsizetype>(here->row);
    m_row = std::clamp<qsizetype>(row + direction * rows, 0, last);
    return m_row == row && !isFirstMove ? Tr::tr("No further. %1").arg(words(figure, false))
                                        : words(figure, isFirstMove);
}

// The series go round, and the new one is entered where it is nearest along x.
QString PlotWalk::goAcross(const Figure& figure, int direction, Stride stride) {
    const auto from = stop(figure);
    m_hasStarted = true;
    if (!from)
        return words(figure, true);
    const std::vector<NumberTable>& all = tables(figure);
    m_table = &from->table - all.data();
    do {
        m_table = (m_table + direction + std::ssize(all)) % std::ssize(all);
    } while (stride == Stride::Far && &all[m_table] != &from->table && all[m_table].layer == from->table.layer);
    const NumberTable& to = all[m_table];
    if (!from->table.places.empty() && !to.places.empty()) {
        const double x = figure.x.position(from->table.places[from->element()].x());
        const auto distance = [&](std::size_t i) { return std::abs(figure.x.position(to.places[i].x()) - x); };
        m_row = std::ranges::min_element(to.rows, {}, distance) - to.rows.begin();
    }
    return words(figure, true);
}

void PlotWalk::goTo(const Figure& figure, std::size_t layer, std::size_t element) {
    const std::vector<NumberTable>& all = tables(figure);
    const auto table = std::ranges::find(all, std::optional(layer), &NumberTable::layer);
    m_hasStarted = table != all.end();
    if (m_hasStarted) {
        m_table = table - all.begin();
        m_row = std::ranges::find(table->rows, element) - table->rows.begin();
    }
}

} // namespace fitlab
