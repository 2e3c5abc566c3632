#include "widgets/exports/handout_pdf.h"

#include "core/support/tr.h"
#include "widgets/exports/image_export.h"

#include <QBuffer>
#include <QPainter>
#include <QPdfWriter>

namespace fitlab {
namespace {

/// Sets text and pictures one below the other, and turns the page when a part does not fit.
class HandoutSetter {
public:
    HandoutSetter(QPdfWriter& pdf, QPainter& painter, const PlotCanvas::FigurePainter& paintFigure)
        : m_pdf(pdf), m_painter(painter), m_paintFigure(paintFigure),
          m_page(QRectF(0, 0, pdf.width(), pdf.height()).adjusted(56, 44, -56, -40)), m_top(m_page.top()) {
        m_options.theme.page = m_options.theme.card;
    }

    void write(const QString& text, double size, QFont::Weight weight, const QColor& colour) {
        const double height = heightOf(text, size, weight);
        m_painter.setPen(colour);
        m_painter.drawText(QRectF(m_page.left(), m_top, m_page.width(), height), Qt::TextWordWrap | Qt::TextDontClip,
                           text);
        m_top += height;
    }

    void writeTitle(const QString& title) { write(title, 24, QFont::Bold, m_options.theme.text); }

    void add(const Handout::Part& part) {
        const double shrink = m_page.width() / m_options.size.width();
        const double pictureHeight = part.picture ? shrink * m_options.size.height() : 0;
        if (m_top + 24 + heightOf(part.text, 13, QFont::Normal) + pictureHeight > m_page.bottom())
            turnPage();
        write(part.heading, 14, QFont::DemiBold, m_options.theme.colour(Role::Model));
        write(part.text, 13, QFont::Normal, m_options.theme.text);
        if (part.picture) {
            m_painter.save();
            m_painter.translate(m_page.left(), m_top - 4);
            m_painter.scale(shrink, shrink);
            paintReport(m_painter, m_paintFigure, *part.picture, m_options);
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
        m_painter.setFont(m_options.theme.font(size, weight));
        return m_painter.boundingRect(m_page, Qt::TextWordWrap, text).height() + 4;
    }

    QPdfWriter& m_pdf;
    QPainter& m_painter;
    const PlotCanvas::FigurePainter& m_paintFigure;
    ExportOptions m_options{{960, 500}};
    QRectF m_page;
    double m_top;
};

} // namespace

QByteArray handoutAsPdf(const Handout& handout) {
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter pdf(&buffer);
    pdf.setResolution(96);
    pdf.setPageSize(QPageSize::A4);
    pdf.setPageMargins({});
    pdf.setTitle(handout.title);
    pdf.setCreator("Fitlab");
    PlotCanvas::paintDevice(pdf, true, [&](QPainter& painter, const PlotCanvas::FigurePainter& paintFigure) {
        HandoutSetter setter(pdf, painter, paintFigure);
        setter.writeTitle(handout.title);
        setter.write(handout.summary, 13, QFont::Normal, Theme::light().mutedText);
        for (const Handout::Part& part : handout.steps)
            setter.add(part);
        if (handout.answers.empty())
            return;
        setter.turnPage();
        setter.writeTitle(Tr::tr("Answers and hints"));
        for (const Handout::Part& part : handout.answers)
            setter.add(part);
    });
    return buffer.data();
}

} // namespace fitlab
