#include "widgets/exports/svg_text.h"

#include "widgets/plot/shaped_text.h"
#include "widgets/theme/theme.h"

#include <QRegularExpression>
#include <QXmlStreamReader>

namespace fitlab {

namespace {

/// At these shares of its size, DejaVu Sans is no wider than Inter. It is the widest of the usual fonts.
constexpr double plainShrink = 0.94;
constexpr double boldShrink = 0.88;

struct SvgText {
    /// Where its element lies in the file.
    qsizetype start = 0;
    qsizetype length = 0;
    /// Equal for the pieces of one line.
    QString look;
    QString fill;
    QString opacity;
    QPointF origin;
    QFont font;
    QString words;
    double right = 0;

    bool leadsInto(const SvgText& next) const {
        return look == next.look && std::abs(next.origin.x() - right) < 1.5 && !words.isRightToLeft() &&
               !next.words.isRightToLeft();
    }

    QString element() const {
        const double size = font.pixelSize() * (font.weight() >= QFont::DemiBold ? boldShrink : plainShrink);
        return QString(R"(<text fill="%1" fill-opacity="%2" stroke="none" xml:space="preserve" x="%3" y="%4" )"
                       R"(font-family="Inter, Helvetica, Arial, sans-serif" font-size="%5" font-weight="%6">%7</text>)")
            .arg(fill, opacity, QString::number(origin.x()), QString::number(origin.y()), QString::number(size),
                 QString::number(static_cast<int>(font.weight())), words.toHtmlEscaped());
    }
};

SvgText svgTextOf(const QRegularExpressionMatch& match, const QString& transform) {
    QXmlStreamReader reader(match.captured());
    reader.readNextStartElement();
    const QXmlStreamAttributes attributes = reader.attributes();
    const auto value = [&attributes](const char* name) { return attributes.value(name).toString(); };
    SvgText text{
        match.capturedStart(),
        match.capturedLength(),
        QStringList{transform, value("y"), value("fill"), value("font-size"), value("font-weight")}.join(' '),
        value("fill"),
        value("fill-opacity"),
        {value("x").toDouble(), value("y").toDouble()},
        Theme::light().font(value("font-size").toDouble(), static_cast<QFont::Weight>(value("font-weight").toInt())),
        reader.readElementText()};
    text.right = text.origin.x() + textWidth(text.words, text.font);
    return text;
}

} // namespace

QString withPortableText(const QString& svg) {
    static const QRegularExpression tags(R"re(<g [^>]*transform="([^"]*)"|<text [^>]*>[^<]*</text>)re");
    std::vector<SvgText> texts;
    std::size_t line = 0;
    QString transform;
    for (const QRegularExpressionMatch& match : tags.globalMatch(svg)) {
        if (match.hasCaptured(1)) {
            transform = match.captured(1);
            continue;
        }
        SvgText& piece = texts.emplace_back(svgTextOf(match, transform));
        if (texts.size() > 1 && texts[line].leadsInto(piece)) {
            texts[line].words += std::exchange(piece.words, {});
            texts[line].right = piece.right;
        } else {
            line = texts.size() - 1;
        }
    }
    QString result;
    qsizetype copied = 0;
    for (const SvgText& text : texts) {
        result += svg.mid(copied, text.start - copied) + (text.words.isEmpty() ? QString() : text.element());
        copied = text.start + text.length;
    }
    return result + svg.mid(copied);
}

} // namespace fitlab
