#include "widgets/report/paging.h"

#include <algorithm>
#include <numeric>

namespace fitlab {

namespace {

using Shape = PlotCell::Shape;
using Members = std::vector<std::size_t>;

constexpr QSizeF leastMainPlot(260, 200);
/// For a plot below or beside the main one.
constexpr QSizeF leastSidePlot(335, 200);
/// For one of three or more alike, which have no legend.
constexpr QSizeF leastSmallPlot(160, 155);
/// For a row of a page with matrices or tables.
constexpr double leastTableRow = 185;
/// What the main plot keeps before any other is shown with it.
constexpr QSizeF leastLead(480, 290);
/// The plots below the main one get this much of the height that the lab gave to its later rows.
constexpr double shareOfLaterRows = 0.72;
constexpr double shareOfColumn = 0.38;

class Pager {
public:
    Pager(const std::vector<PlotCell>& plots, const QSizeF& room) : m_plots(plots), m_room(room) {
        for (std::size_t i = 0; i < plots.size(); ++i) {
            const Members group = named(plots[i].id);
            if (leads(plots[group.front()]))
                m_lead.push_back(i);
            else if (group.front() == i)
                m_others.push_back(group);
        }
    }

    std::vector<PlotPage> pages(bool leadAlone) const {
        if (!leadAlone && std::ranges::count(m_plots, Shape::Numbers, &PlotCell::shape) > 0) {
            if (const auto page = unchanged())
                return {*page};
        }
        std::vector<Members> batches;
        std::vector<Members> apart;
        for (const Members& group : m_others) {
            const Shape shape = m_plots[group.front()].shape;
            Members joined = batches.empty() ? Members() : batches.back();
            joined.insert(joined.end(), group.begin(), group.end());
            if (shape == Shape::Listed || (shape == Shape::Numbers && !usesColumn()) || !fitWithLead(group))
                apart.push_back(group);
            else if (!batches.empty() && fitWithLead(joined))
                batches.back() = joined;
            else
                batches.push_back(group);
        }
        std::vector<PlotPage> all;
        if (leadAlone || batches.empty())
            addTiled(all, m_lead);
        for (const Members& batch : batches)
            all.push_back(withLead(batch));
        for (const Members& group : apart)
            addTiled(all, group);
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

    bool leads(const PlotCell& plot) const {
        const PlotCell& first = m_plots.front();
        return &plot == &first || (plot.shape != Shape::Listed && plot.cell.top() == first.cell.top() &&
                                   qFuzzyCompare(plot.cell.width(), first.cell.width()));
    }

    /// The page as the lab arranged it, if it fits.
    std::optional<PlotPage> unchanged() const {
        PlotPage page;
        for (const PlotCell& plot : m_plots) {
            if (plot.cell.width() * m_room.width() < leastMainPlot.width() ||
                plot.cell.height() * m_room.height() < leastTableRow)
                return std::nullopt;
            page.push_back(plot.cell);
        }
        return page;
    }

    bool usesColumn() const {
        const bool hasSquares =
            m_plots.front().shape == Shape::Square || (!m_others.empty() && m_others.front().size() > 1 &&
                                                       m_plots[m_others.front().front()].shape == Shape::Square);
        return m_lead.size() == 1 && hasSquares && m_room.width() >= leastLead.width() + leastSidePlot.width();
    }

    /// The share of the width, or of the height, that the main plot leaves.
    double sideShare() const {
        return usesColumn() ? std::max(shareOfColumn, leastSidePlot.width() / m_room.width())
                            : std::max(shareOfLaterRows * (1 - m_plots.front().cell.height()),
                                       leastSidePlot.height() / m_room.height());
    }

    /// The least that each needs along the row or the column.
    Values lengthsOf(const Members& members) const {
        Values lengths;
        for (const std::size_t i : members) {
            const QSizeF least = named(m_plots[i].id).size() >= 3 ? leastSmallPlot : leastSidePlot;
            lengths.push_back(usesColumn() ? 1.25 * least.height() : least.width());
        }
        return lengths;
    }

    bool fitWithLead(const Members& members) const {
        const Values lengths = lengthsOf(members);
        const double needed = std::reduce(lengths.begin(), lengths.end());
        if (usesColumn())
            return needed <= m_room.height();
        return needed <= m_room.width() && (1 - sideShare()) * m_room.height() >= leastLead.height() &&
               static_cast<double>(m_lead.size()) * leastMainPlot.width() <= m_room.width();
    }

    PlotPage withLead(const Members& members) const {
        const double side = sideShare();
        const bool column = usesColumn();
        PlotPage page = tiled(m_lead, leastMainPlot, column ? QSizeF(1 - side, 1) : QSizeF(1, 1 - side));
        const Values lengths = lengthsOf(members);
        const double total = std::reduce(lengths.begin(), lengths.end());
        double start = 0;
        for (std::size_t place = 0; place < members.size(); ++place) {
            const double share = lengths[place] / total;
            page[members[place]] = column ? QRectF(1 - side, start, side, share) : QRectF(start, 1 - side, share, side);
            start += share;
        }
        return page;
    }

    /// On as many pages as they need.
    void addTiled(std::vector<PlotPage>& all, const Members& members) const {
        const QSizeF least = members.size() >= 3 ? leastSmallPlot : leastMainPlot;
        const auto most = static_cast<std::ptrdiff_t>(std::max(1.0, std::floor(m_room.width() / least.width())) *
                                                      std::max(1.0, std::floor(m_room.height() / least.height())));
        auto first = members.begin();
        do {
            const auto last = first + std::min(most, members.end() - first);
            all.push_back(tiled({first, last}, least, {1, 1}));
            first = last;
        } while (first != members.end());
    }

    /// Equal cells in this part of the page, in as many columns as make them largest.
    PlotPage tiled(const Members& members, const QSizeF& least, const QSizeF& part) const {
        const auto count = static_cast<int>(members.size());
        const auto rowsFor = [count](int columns) { return (count + columns - 1) / columns; };
        const auto sizeWith = [&](int columns) {
            return std::min(part.width() * m_room.width() / columns / least.width(),
                            part.height() * m_room.height() / rowsFor(columns) / least.height());
        };
        int columns = 1;
        for (int more = 2; more <= count; ++more)
            columns = sizeWith(more) > sizeWith(columns) ? more : columns;
        const QSizeF size(part.width() / columns, part.height() / std::max(1, rowsFor(columns)));
        PlotPage page(m_plots.size());
        for (int place = 0; place < count; ++place) {
            const auto [row, column] = std::div(place, columns);
            page[members[place]] = {QPointF(column * size.width(), row * size.height()), size};
        }
        return page;
    }

    const std::vector<PlotCell>& m_plots;
    QSizeF m_room;
    Members m_lead;
    /// Those of one id stay together.
    std::vector<Members> m_others;
};

} // namespace

PlotCell::Shape shapeOf(const Figure& figure) {
    if (figure.table && figure.table->columns.size() <= 2)
        return Shape::Listed;
    if (figure.isAllText())
        return Shape::Numbers;
    // A map of classes lies in the plane of two inputs.
    const bool isPlane = std::ranges::any_of(figure.layers, [](const Layer& layer) {
        const auto* shading = std::get_if<Shading>(&layer);
        return shading && !shading->classes.empty();
    });
    return figure.equalScales || figure.turn || isPlane ? Shape::Square : Shape::Wide;
}

std::vector<PlotPage> pagesOf(const std::vector<PlotCell>& plots, const QSizeF& room, std::size_t mostRows) {
    return Pager(plots, room.expandedTo({1, 1})).pages(mostRows == 1);
}

} // namespace fitlab
