#include "widgets/exports/handout_pdf.h"

#include "core/support/tr.h"

#include <QBuffer>
#include <QPainter>
#include <QPdfWriter>

namespace fitlab {
namespace {

constexpr QSize pictureSize(960, 500);

/// Sets text and pictures one below the other, and turns the page when a part does not fit.
class HandoutSetter {
public:
    explicit HandoutSetter(QPdfWriter& pdf)
        : m_pdf(pdf), m_painter(&pdf), m_page(QRectF(0, 0, pdf.width(), pdf.height()).adjusted(56, 44, -56, -40)),
          m_top(m_page.top()) {}

    void write(const QString& text, double size, QFont::Weight weight, const QColor& colour) {
        const double height = heightOf(text, size, weight);
        m_painter.setPen(colour);
        m_painter.drawText(QRectF(m_page.left(), m_top, m_page.width(), height), Qt::TextWordWrap | Qt::TextDontClip,
                           text);
        m_top += height;
    }

    void writeTitle(const QString& title) { write(title, 24, QFont::Bold, m_theme.text); }

    void add(const Handout::Part& part, const std::optional<Page>& picture) {
        const double shrink = m_page.width() / pictureSize.width();
        const double pictureHeight = picture ? shrink * pictureSize.height() : 0;
        if (m_top + 24 + heightOf(part.text, 13, QFont::Normal) + pictureHeight > m_page.bottom())
            turnPage();
        write(part.heading, 14, QFont::DemiBold, m_theme.colour(Role::Model));
        write(part.text, 13, QFont::Normal, m_theme.text);
        if (picture) {
            m_painter.save();
            m_painter.translate(m_page.left(), m_top - 4);
            m_painter.scale(shrink, shrink);
            picture->paint(m_painter);
            m_painter.restore();
        }
        m_top += pictureHeight + 6;
    }

    void turnPage() {
        m_pdf.newPage();
        m_top = m_page.top();
    }

private:
    /// Also chooses the font.
    double heightOf(const QString& text, double size, QFont::Weight weight) {
        m_painter.setFont(m_theme.font(size, weight));
        return m_painter.boundingRect(m_page, Qt::TextWordWrap, text).height() + 4;
    }

    QPdfWriter& m_pdf;
    QPainter m_painter;
    Theme m_theme = Theme::light();
    QRectF m_page;
    double m_top;
};

} // namespace

const Handout::Part& HandoutPdf::partAt(std::size_t index) const {
    const std::size_t steps = m_handout.steps.size();
    return index < steps ? m_handout.steps[index] : m_handout.answers[index - steps];
}

void HandoutPdf::layOutNextPicture() {
    ExportOptions options{pictureSize};
    options.theme.page = options.theme.card;
    const std::optional<Report>& report = partAt(m_pictures.size()).picture;
    m_pictures.push_back(report ? std::optional(Page(*report, options)) : std::nullopt);
}

QByteArray HandoutPdf::render(Monitor& monitor) const {
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter pdf(&buffer);
    pdf.setResolution(screenDpi);
    pdf.setPageSize(QPageSize::A4);
    pdf.setPageMargins({});
    pdf.setTitle(m_handout.title);
    pdf.setCreator("Fitlab");
    // The file is whole once the setter's painter has ended.
    {
        HandoutSetter setter(pdf);
        setter.writeTitle(m_handout.title);
        setter.write(m_handout.summary, 13, QFont::Normal, Theme::light().mutedText);
        for (std::size_t index = 0; index < m_pictures.size(); ++index) {
            monitor.advance(static_cast<double>(index), static_cast<double>(m_pictures.size()));
            if (index == m_handout.steps.size()) {
                setter.turnPage();
                setter.writeTitle(Tr::tr("Answers and hints"));
            }
            setter.add(partAt(index), m_pictures[index]);
        }
    }
    return buffer.data();
}

} // namespace fitlab
