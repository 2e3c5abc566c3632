#include "widgets/exports/page.h"

#include "core/figure/panels.h"
#include "widgets/exports/export_device.h"
#include "widgets/plot/figure_plot.h"
#include "widgets/plot/shaped_text.h"
#include "widgets/report/paging.h"

namespace fitlab {
namespace {

/// Between the edge of a plot's cell and the plot.
constexpr int cardInset = 4;

/// The size asked for, or the least of its shape in which all the words and axes have room.
QSize layoutSize(const Report& report, const ExportOptions& options) {
    QSizeF least = report.verdict ? QSizeF(900, 600) : QSizeF(320, 240);
    for (const Figure& figure : report.figures) {
        if (!report.verdict && !figure.cell.isEmpty())
            least = least.expandedTo({130 / figure.cell.width(), 130 / figure.cell.height()});
    }
    least *= options.theme.leastScale;
    const QSize& size = options.size;
    return size * std::max({1.0, least.width() / size.width(), least.height() / size.height()});
}

/// Bare plots are seen from further off than a whole lab, so they get the type of a larger page.
QSizeF sizeForType(const Report& report, const QSizeF& page) {
    if (report.verdict || report.figures.empty())
        return page;
    const QRectF& cell = report.figures.back().cell;
    const double factor = report.figures.size() == 1 ? 1.65 : 2.7;
    return {factor * cell.width() * page.width(), factor * cell.height() * page.height()};
}

QRect insideOf(const QRect& card) {
    return card.marginsRemoved(QMargins(1, 1, 1, 1) * cardInset);
}

/// A table of a few numbers joins the scores, and the plots of its row take its place.
Report withTableAmongScores(Report report) {
    const auto listed = std::ranges::find(report.figures, PlotCell::Shape::Listed, shapeOf);
    if (!report.verdict || listed == report.figures.end() || listed->cell.width() > 0.99)
        return report;
    const ScoreTable table = listed->table.value_or(ScoreTable());
    const QRectF freed = listed->cell;
    report.figures.erase(listed);
    for (const auto& [series, scores] : table.rows) {
        for (qsizetype column = 0; column < table.columns.size() && series.role != Role::Model; ++column)
            report.scores.push_back(
                scoreOf(Tr::tr("%1: %2").arg(series.name, table.columns[column]), scores[column], Role::Neutral));
    }
    for (Figure& figure : report.figures) {
        if (QRectF& cell = figure.cell; cell.top() == freed.top()) {
            const double left = cell.left() - (cell.left() > freed.left() ? freed.width() : 0);
            cell = {left / (1 - freed.width()), cell.top(), cell.width() / (1 - freed.width()), cell.height()};
        }
    }
    return report;
}

} // namespace

Page::Page(Report report, const ExportOptions& options, const std::optional<TextMargins>& least)
    : m_report(gridded(withTableAmongScores(std::move(report)), options.size)), m_options(options),
      m_size(layoutSize(m_report, options)), m_theme(options.theme.scaledFor(sizeForType(m_report, m_size))),
      m_margins(least.value_or(TextMargins())) {
    m_theme.forExport = true;
    FigurePlot plot;
    plot.setBackground(QBrush());
    QRect room({}, m_size);
    if (m_report.verdict) {
        m_margins.verdict = std::max(m_margins.verdict, verdictLayout().height());
        m_margins.equation = std::max(m_margins.equation, heightOf(equationPieces()));
        room = contentRect().adjusted(0, m_margins.verdict, 0, -m_margins.equation);
    }
    const auto rowOf = [this](const Figure& figure) -> QMargins& {
        // Panels count as one row, so that equal ranges give equal scales.
        const bool isPanel = hasBanner(m_report) && !figure.cell.isEmpty();
        return m_margins.rows[isPanel ? std::pair(0.0, 1.0) : std::pair(figure.cell.top(), figure.cell.bottom())];
    };
    const bool aligns = least || hasBanner(m_report);
    if (const QString key = hasBanner(m_report) ? m_report.figures.front().key.join(' ') : QString(); !key.isEmpty()) {
        const double side = textIndent();
        const double height = wrappedHeight(key, keyFont(), room.width() - 2 * side);
        room.setHeight(room.height() - qCeil(height) - cardInset);
        m_keyArea = {side, 1.0 * room.height(), room.width() - 2 * side, height};
    }
    std::vector<std::tuple<const Figure*, QRect, QMargins>> placed;
    for (const Figure& figure : m_report.figures) {
        const bool isBanner = figure.cell.isEmpty();
        const QRect card = isBanner ? room : cardRect(figure.cell, room);
        if (insideOf(card).isEmpty())
            continue;
        const QMargins own = aligns ? measure(plot, figure, insideOf(card)) : QMargins();
        rowOf(figure) = rowOf(figure) | own;
        placed.emplace_back(&figure, card, own);
        // The figure's own top margin is more than a banner needs.
        if (isBanner)
            room.setTop(std::max(0, rowOf(figure).top() - qRound(10 * m_theme.scale)));
    }
    for (const auto& [figure, card, own] : placed)
        record(plot, *figure, insideOf(card).marginsRemoved(rowOf(*figure) - own));
}

QMargins Page::measure(FigurePlot& plot, const Figure& figure, const QRect& inside) const {
    plot.setViewport({{}, inside.size()});
    plot.plot(figure, m_theme);
    const QRect axes = plot.frame().area().toRect();
    return {0, axes.top(), 0, inside.height() - axes.bottom()};
}

void Page::record(FigurePlot& plot, const Figure& figure, const QRect& inside) {
    if (inside.isEmpty())
        return;
    plot.setViewport({{}, inside.size()});
    plot.plot(figure, m_theme);
    ExportDevice device(m_plots.emplace_back(Plot{inside, QPicture()}).recording);
    QCPPainter recorder(&device);
    recorder.setModes(QCPPainter::pmVectorized | QCPPainter::pmNonCosmetic);
    plot.toPainter(&recorder, inside.width(), inside.height());
}

QRect Page::contentRect() const {
    return QRect({}, m_size).marginsRemoved(QMargins(1, 1, 1, 1) * 8);
}

double Page::textIndent() const {
    return cardInset + 10 * m_theme.scale;
}

VerdictLayout Page::verdictLayout() const {
    return {m_report.verdict.value_or(Verdict()),
            m_report.scores,
            m_theme,
            {.width = contentRect().width() - 2.0 * cardInset, .endRoom = 10 * m_theme.scale, .showsDetails = true}};
}

std::vector<EquationPiece> Page::equationPieces() const {
    constexpr std::size_t mostTerms = 16;
    return layOutEquation(m_report.equation, contentRect().width() - 2 * textIndent(), mostTerms, m_theme);
}

void Page::paint(QPainter& painter) const {
    if (!m_options.transparent)
        painter.fillRect(QRect({}, m_options.size), m_theme.card);
    painter.save();
    const double shrink = 1.0 * m_options.size.width() / m_size.width();
    painter.scale(shrink, shrink);
    if (m_report.verdict) {
        painter.save();
        painter.translate(contentRect().topLeft() + QPoint(cardInset, 0));
        verdictLayout().draw(painter);
        painter.translate(textIndent() - cardInset, contentRect().height() - m_margins.equation);
        drawEquation(painter, equationPieces(), -1, m_theme);
        painter.restore();
    }
    for (const Plot& plot : m_plots)
        paintPlot(painter, plot);
    if (!m_keyArea.isEmpty()) {
        painter.setFont(keyFont());
        painter.setPen(m_theme.mutedText);
        drawWrappedText(painter, m_report.figures.front().key.join(' '), m_keyArea);
    }
    painter.restore();
}

void Page::paintPlot(QPainter& painter, const Plot& plot) const {
    painter.save();
    painter.translate(plot.inside.topLeft());
    // On pixels, a whole coordinate is to be the middle of a pixel.
    if (painter.paintEngine()->type() == QPaintEngine::Raster)
        painter.translate(0.5, 0.5);
    // A recording scales itself to the device's density, which the page has already allowed for.
    painter.scale(1.0 * plot.recording.logicalDpiX() / painter.device()->logicalDpiX(),
                  1.0 * plot.recording.logicalDpiY() / painter.device()->logicalDpiY());
    painter.drawPicture(0, 0, plot.recording);
    painter.restore();
}

std::size_t FrameSequence::nextWithOtherMargins() const {
    return std::ranges::find_if(m_pages, [this](const Page& page) { return page.textMargins() != m_margins; }) -
           m_pages.begin();
}

// The room only grows. So once every page has been seen, those that had less are laid out again.
void FrameSequence::layOutNext() {
    const std::optional<TextMargins> least = m_waiting.size() > 1 ? std::optional(m_margins) : std::nullopt;
    if (m_pages.size() < m_waiting.size()) {
        m_margins = m_pages.emplace_back(std::move(m_waiting[m_pages.size()]), m_options, least).textMargins();
    } else {
        Page& page = m_pages.at(nextWithOtherMargins());
        page = Page(page.report(), m_options, least);
        m_margins = page.textMargins();
    }
}

} // namespace fitlab
