#include "widgets/plot/heading.h"

#include "widgets/plot/shaped_text.h"

namespace fitlab {

void fixHeight(QCPLayoutElement& element, double height) {
    element.setSizeConstraintRect(QCPLayoutElement::scrOuterRect);
    element.setMinimumSize(1, std::max(1, qRound(height)));
    element.setMaximumSize(QWIDGETSIZE_MAX, element.minimumSize().height());
}

void Caption::write(const QString& text, const QFont& font, const QColor& colour) {
    setText(text);
    setFont(font);
    setTextColor(colour);
}

void Caption::draw(QCPPainter* painter) {
    painter->setFont(mFont);
    painter->setPen(mTextColor);
    drawWrappedText(*painter, mText, mRect);
}

Heading::Heading(QCustomPlot& plot) : m_title(new Caption(&plot)) {
    plot.plotLayout()->insertRow(0);
    plot.plotLayout()->addElement(0, 0, this);
    setLayer("legend");
    setBorderPen(Qt::NoPen);
    setBrush(Qt::NoBrush);
    m_title->setMargins({});
    m_title->setLayer("legend");
    addElement(m_title);
}

void Heading::arrange(const QString& title, const std::vector<Name>& listed, const Theme& theme) {
    const QSize size = mParentPlot->viewport().size();
    const double scale = theme.scale;
    const double margin = 10 * scale;
    const bool compact = isCompact(size, theme);
    const double right = size.width() - std::max<double>(margin, compact || theme.forExport ? 0 : plotButtonSize);
    m_title->write(title, theme.font(compact ? 13 : 15, QFont::DemiBold), theme.text);
    const double titleRoom = std::min(textWidth(title, m_title->font()) + 2, right - margin);
    const double line = QFontMetricsF(m_title->font()).lineSpacing();
    const double spare = 26 * scale - line;
    const double titleHeight = std::min(wrappedHeight(title, m_title->font(), titleRoom), 3 * line);
    const QRectF box(margin, 2 * scale, titleRoom, title.isEmpty() ? 0 : spare + titleHeight);
    m_title->setOuterRect(box.adjusted(0, spare / 2, 0, -spare / 2).toRect());

    clearItems();
    // A long name is set smaller before it is cut short.
    int type = 13;
    const auto isTooLong = [&](const Name& name) {
        return textWidth(name.series.name, theme.font(type)) > right - margin - 26 * scale;
    };
    while (type > 11 && std::ranges::any_of(listed, isTooLong))
        --type;
    setFont(theme.font(type));
    setTextColor(theme.text);
    setIconTextPadding(qRound(4 * scale));
    setIconSize(qRound(21 * scale), QFontMetrics(font()).height());
    const double indent = iconSize().width() + iconTextPadding();
    const double rowHeight = (size.height() < 240 * scale ? 17 : 19) * scale;
    m_entries.clear();
    for (const Name& name : listed) {
        const QString text = elidedText(name.series.name, font(), right - margin - indent);
        if (name.layer)
            m_entries.push_back({*name.layer, name.member, text, {0, 0, indent + textWidth(text, font()), rowHeight}});
    }
    const double gap = 10 * scale;
    double total = -gap;
    for (const Entry& entry : m_entries)
        total += entry.place.width() + gap;
    const bool besideTitle = box.right() + 2 * gap + total <= right;
    QPointF next = besideTitle ? QPointF(right - total - gap / 2, box.top() + 4 * scale) : box.bottomLeft();
    for (Entry& entry : m_entries) {
        if (next.x() + entry.place.width() > right + 0.5)
            next = {margin, next.y() + entry.place.height()};
        entry.place.moveTopLeft(next);
        next.rx() += entry.place.width() + gap;
    }
    // Entries that would leave the axes too little height are left out.
    const double most = 0.55 * size.height();
    std::erase_if(m_entries, [most](const Entry& entry) { return entry.place.bottom() > most; });
    fixHeight(*this, std::max(title.isEmpty() ? 0 : std::min(box.bottom(), most),
                              m_entries.empty() ? 0 : m_entries.back().place.bottom()));
}

void Heading::addEntries(const Plottables& plottables) {
    for (const auto& [layer, member, name, place] : m_entries) {
        QCPAbstractPlottable& listed = *plottables[layer][member];
        listed.setName(name);
        listed.addToLegend();
        const int spare = qRound(place.height()) - iconSize().height();
        item(elementCount() - 1)->setOuterRect(place.toAlignedRect().adjusted(0, spare / 2, 2, 2));
    }
}

} // namespace fitlab
