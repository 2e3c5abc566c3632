#include "widgets/exports/handout_pdf.h"

#include "core/support/tr.h"
#include "widgets/exports/export_device.h"
#include "widgets/exports/image_export.h"

#include <QBuffer>
#include <QPainter>
#include <QPdfWriter>
#include <QTextLayout>

namespace fitlab {
namespace {

constexpr int pictureWidth = 960;
constexpr double ruledLineHeight = 27;

/// Sets text and pictures one below the other. A part starts a new page unless it fits on the present one.
class HandoutSetter {
public:
    explicit HandoutSetter(QPdfWriter& pdf)
        : m_pdf(pdf), m_device(pdf, ExportDevice::Signs::Apart), m_painter(&m_device),
          m_page(QRectF(0, 0, pdf.width(), pdf.height()).adjusted(56, 44, -56, -40)), m_top(m_page.top()) {}

    void writeTitle(const QString& title, const QString& summary = {}) {
        write({title, m_theme.font(24, QFont::Bold), m_theme.text});
        write({summary, m_theme.font(13), m_theme.mutedText});
        m_top += 8;
    }

    void add(const Handout::Part& part, const std::optional<Page>& picture) {
        const Paragraph heading{part.heading, m_theme.font(14, QFont::DemiBold), m_theme.colour(Role::Model)};
        const Paragraph text{part.text, m_theme.font(13), m_theme.text};
        const Paragraph remark{part.remark, m_theme.font(12), m_theme.mutedText};
        const Paragraph reply{part.reply, m_theme.font(13, QFont::Medium), m_theme.colour(Role::Training)};
        const Paragraph prompt{part.prompt, remark.font, remark.colour};
        const double shrink = m_page.width() / pictureWidth;
        const double pictureHeight = picture ? shrink * picture->options().size.height() : 0;
        const double height = heightOf(heading) + heightOf(text) + heightOf(reply) + heightOf(remark) + pictureHeight +
                              heightOf(prompt) + part.blankLines * ruledLineHeight;
        if (height <= m_page.height())
            makeRoom(height);
        for (const Paragraph& paragraph : {heading, text, reply, remark})
            write(paragraph);
        if (picture) {
            makeRoom(pictureHeight);
            m_painter.save();
            m_painter.translate(m_page.left(), m_top - 4);
            m_painter.scale(shrink, shrink);
            picture->paint(m_painter);
            m_painter.restore();
            m_top += pictureHeight;
        }
        write(prompt);
        rule(part.blankLines);
        m_top += part.blankLines > 0 ? 18 : 6;
    }

    void turnPage() {
        m_pdf.newPage();
        m_top = m_page.top();
    }

private:
    struct Paragraph {
        QString words;
        QFont font;
        QColor colour;
    };

    static constexpr double paragraphGap = 4;

    void makeRoom(double height) {
        if (m_top + height > m_page.bottom())
            turnPage();
    }

    /// Calls `use` with each line of the paragraph in turn.
    void breakIntoLines(const Paragraph& paragraph, const std::function<void(const QTextLine&)>& use) const {
        QTextLayout layout(QString(paragraph.words).replace('\n', QChar::LineSeparator), paragraph.font, &m_pdf);
        QTextOption option;
        option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
        layout.setTextOption(option);
        layout.beginLayout();
        for (QTextLine line = layout.createLine(); line.isValid(); line = layout.createLine())
            line.setLineWidth(m_page.width());
        layout.endLayout();
        for (int index = 0; index < layout.lineCount() && !paragraph.words.isEmpty(); ++index)
            use(layout.lineAt(index));
    }

    double heightOf(const Paragraph& paragraph) const {
        double height = paragraph.words.isEmpty() ? 0 : paragraphGap;
        breakIntoLines(paragraph, [&height](const QTextLine& line) { height += line.height(); });
        return height;
    }

    void write(const Paragraph& paragraph) {
        m_painter.setPen(paragraph.colour);
        breakIntoLines(paragraph, [this](const QTextLine& line) {
            makeRoom(line.height());
            line.draw(&m_painter, {m_page.left(), m_top});
            m_top += line.height();
        });
        m_top += paragraph.words.isEmpty() ? 0 : paragraphGap;
    }

    void rule(int lines) {
        m_painter.setPen(QPen(m_theme.colour(Role::Pinned), 0.6));
        for (int line = 0; line < lines; ++line) {
            makeRoom(ruledLineHeight);
            m_top += ruledLineHeight;
            m_painter.drawLine(QLineF(m_page.left(), m_top, m_page.right(), m_top));
        }
    }

    QPdfWriter& m_pdf;
    ExportDevice m_device;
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
    const std::optional<Report>& report = partAt(m_pictures.size()).picture;
    ExportOptions options{{pictureWidth, report && report->verdict ? 500 : 400}};
    options.theme.page = options.theme.card;
    m_pictures.push_back(report ? std::optional(Page(*report, options)) : std::nullopt);
}

QByteArray HandoutPdf::render(Monitor& monitor) const {
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter pdf(&buffer);
    setUpPdf(pdf, QPageSize::A4, m_handout.title);
    // The file is whole once the setter's painter has ended.
    {
        HandoutSetter setter(pdf);
        setter.writeTitle(m_handout.title, m_handout.summary);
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
