#include "widgets/report/paging.h"

#include "core/support/index.h"

#include <QStringList>

#include <algorithm>
#include <optional>

namespace fitlab {

namespace {

constexpr QSizeF leastPlot(260, 200);
/// For one of three or more alike, which have no legend.
constexpr QSizeF leastSmallPlot(160, 155);
/// The first row holds the main plot.
constexpr double leastFirstRow = 250;
/// For a later plot that was given less than this share of the height, being a strip or a table.
constexpr double stripShare = 0.3;
constexpr double leastStrip = 162;
/// In a plot narrower than this, the title and the legend take more lines, and so this much more height.
constexpr double narrowPlot = 350;
constexpr double narrowPlotExtraHeight = 30;

using Members = std::vector<std::size_t>;

struct SizeHint {
    double share;
    double least;
};

/// Parts of `total` in proportion to the shares, except that none is below its least.
std::optional<std::vector<double>> distribute(double total, const std::vector<SizeHint>& hints) {
    std::vector<double> parts(hints.size());
    Members order = counting<std::size_t>(std::ssize(hints));
    std::ranges::sort(order, {}, [&](std::size_t i) { return hints[i].share / hints[i].least; });
    double shares = 0;
    for (const SizeHint& hint : hints)
        shares += hint.share;
    for (const std::size_t i : order) {
        parts[i] = std::max(hints[i].least, total * hints[i].share / shares);
        total -= parts[i];
        shares -= hints[i].share;
    }
    return total > -0.01 ? std::optional(parts) : std::nullopt;
}

class Pager {
public:
    Pager(const std::vector<PlotCell>& plots, const QSizeF& room) : m_plots(plots), m_room(room) {}

    std::vector<PlotPage> pages(std::size_t mostRows) const {
        std::vector<Members> rows;
        QStringList ids;
        for (std::size_t i = 0; i < m_plots.size(); ++i) {
            if (i == 0 || m_plots[i].cell.top() > m_plots[i - 1].cell.center().y())
                rows.emplace_back();
            rows.back().push_back(i);
            ids << m_plots[i].id;
        }
        ids.removeDuplicates();

        // A tall plot beside a column of others does not make rows, and is kept as it is or not at all.
        const auto isUneven = [this](const Members& row) {
            return m_plots[row.front()].cell.height() != m_plots[row.back()].cell.height();
        };
        if (std::ranges::any_of(rows, isUneven)) {
            if (const auto page = unchanged(); page && mostRows > 1)
                return {*page};
            rows.clear();
        }

        std::vector<PlotPage> all;
        for (rows.resize(std::min(rows.size(), mostRows)); !rows.empty() && all.empty(); rows.pop_back()) {
            const auto page = fitted(rows, false);
            const auto isWhole = [&](const QString& id) { return page && holds(*page, id); };
            const auto isSplit = [&](const QString& id) {
                return page && (*page)[named(id).front()].isValid() && !isWhole(id);
            };
            if (std::ranges::all_of(ids.mid(0, 2), isWhole) && std::ranges::none_of(ids, isSplit) && page)
                all.push_back(*page);
        }
        for (const QString& id : ids.mid(1)) {
            if (!all.empty() && holds(all.front(), id))
                continue;
            Members pair = named(ids.front());
            std::ranges::copy(named(id), std::back_inserter(pair));
            const auto page = pair.size() == 2 ? fitted({pair}, true) : std::nullopt;
            if (!page && all.empty())
                addTiled(all, named(ids.front()));
            page ? all.push_back(*page) : addTiled(all, named(id));
        }
        if (all.empty())
            addTiled(all, named(ids.value(0)));
        return all;
    }

private:
    Members named(const QString& id) const {
        Members members;
        for (std::size_t i = 0; i < m_plots.size(); ++i) {
            if (m_plots[i].id == id)
                members.push_back(i);
        }
        return members;
    }

    bool holds(const PlotPage& page, const QString& id) const {
        return std::ranges::all_of(named(id), [&page](std::size_t i) { return page[i].isValid(); });
    }

    /// The page as the lab arranged it, if it fits. Its side plots may be somewhat lower than others.
    std::optional<PlotPage> unchanged() const {
        PlotPage page;
        for (const auto& [id, cell] : m_plots) {
            if (cell.width() * m_room.width() < leastPlot.width() ||
                cell.height() * m_room.height() < 0.77 * (cell.height() < stripShare ? leastStrip : leastPlot.height()))
                return std::nullopt;
            page.push_back(cell);
        }
        return page;
    }

    /// The rows in their own proportions, or with equal widths, changed only as far as the least sizes demand.
    std::optional<PlotPage> fitted(const std::vector<Members>& rows, bool equalWidths) const {
        const auto isSmall = [this](std::size_t i) { return named(m_plots[i].id).size() >= 3; };
        PlotPage page(m_plots.size());
        std::vector<SizeHint> down;
        for (const Members& row : rows) {
            std::vector<SizeHint> across;
            for (const std::size_t i : row)
                across.push_back(
                    {equalWidths ? 1 : m_plots[i].cell.width(), (isSmall(i) ? leastSmallPlot : leastPlot).width()});
            const auto widths = distribute(m_room.width(), across);
            if (!widths)
                return std::nullopt;
            double left = 0;
            for (std::size_t place = 0; place < row.size(); ++place) {
                page[row[place]] = {left, 0, (*widths)[place] / m_room.width(), 1};
                left = page[row[place]].right();
            }
            const bool narrow = std::ranges::min(*widths) < narrowPlot;
            const double share = m_plots[row.front()].cell.height();
            double least =
                std::max(leastPlot.height() + (narrow ? narrowPlotExtraHeight : 0), down.empty() ? leastFirstRow : 0);
            if (std::ranges::all_of(row, isSmall))
                least = leastSmallPlot.height();
            else if (row.size() == 1 && share < stripShare)
                least = leastStrip;
            // A lone row of wide plots would gain nothing from being split.
            down.push_back({share, rows.size() == 1 && !narrow ? 1 : least});
        }
        const auto heights = distribute(m_room.height(), down);
        if (!heights)
            return std::nullopt;
        double top = 0;
        for (std::size_t row = 0; row < rows.size(); ++row) {
            const double height = (*heights)[row] / m_room.height();
            for (const std::size_t i : rows[row])
                page[i] = {page[i].left(), top, page[i].width(), height};
            top += height;
        }
        return page;
    }

    /// Plots with one id, on as many pages as they need.
    void addTiled(std::vector<PlotPage>& all, const Members& members) const {
        const QSizeF least = members.size() >= 3               ? leastSmallPlot
                             : m_room.height() < leastFirstRow ? QSizeF(narrowPlot, leastFirstRow)
                                                               : leastPlot;
        const auto most = static_cast<std::ptrdiff_t>(std::max(1.0, std::floor(m_room.width() / least.width())) *
                                                      std::max(1.0, std::floor(m_room.height() / least.height())));
        auto first = members.begin();
        do {
            const auto last = first + std::min(most, members.end() - first);
            all.push_back(tiled({first, last}, least));
            first = last;
        } while (first != members.end());
    }

    /// Equal cells, in as many columns as make them largest.
    PlotPage tiled(const Members& members, const QSizeF& least) const {
        const auto count = static_cast<int>(members.size());
        const auto rowsFor = [count](int columns) { return (count + columns - 1) / columns; };
        const auto sizeWith = [&](int columns) {
            return std::min(m_room.width() / columns / least.width(),
                            m_room.height() / rowsFor(columns) / least.height());
        };
        int columns = 1;
        for (int more = 2; more <= count; ++more)
            columns = sizeWith(more) > sizeWith(columns) ? more : columns;
        const QSizeF size(1.0 / columns, 1.0 / std::max(1, rowsFor(columns)));
        PlotPage page(m_plots.size());
        for (int place = 0; place < count; ++place) {
            const auto [row, column] = std::div(place, columns);
            page[members[place]] = {QPointF(column * size.width(), row * size.height()), size};
        }
        return page;
    }

    const std::vector<PlotCell>& m_plots;
    QSizeF m_room;
};

} // namespace

std::vector<PlotPage> pagesOf(const std::vector<PlotCell>& plots, const QSizeF& room, std::size_t mostRows) {
    return Pager(plots, room.expandedTo({1, 1})).pages(mostRows);
}

} // namespace fitlab
