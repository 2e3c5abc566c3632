#include "widgets/lessons/open_answers.h"

#include "core/support/tr.h"

#include <QPainter>
#include <QTextTable>

namespace fitlab {
namespace {

constexpr int answersInRow = 3;

QPolygonF sketchedLine(const Response& response) {
    QPolygonF line;
    if (response.scene) {
        for (const auto& point : response.scene->sketch)
            line << QPointF(point.front(), point.back());
    }
    return line;
}

/// All of a class's sketches share one `frame`, so that they can be compared.
QImage sketchImage(const QPolygonF& line, const QRectF& frame, const Theme& theme, double pixelRatio) {
    constexpr QSize size{260, 130};
    QImage image(size * pixelRatio, QImage::Format_ARGB32_Premultiplied);
    image.setDevicePixelRatio(pixelRatio);
    image.fill(Qt::transparent);
    const auto shareOf = [](double offset, double extent) { return extent > 0 ? 0.03 + 0.94 * offset / extent : 0.5; };
    QPolygonF pixels;
    for (const QPointF& point : line)
        pixels << QPointF(size.width() * shareOf(point.x() - frame.left(), frame.width()),
                          size.height() * shareOf(frame.bottom() - point.y(), frame.height()));
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(theme.colour(Role::Guess), 2));
    painter.drawPolyline(pixels);
    return image;
}

} // namespace

OpenAnswers::OpenAnswers(const Theme& theme) : m_theme(theme) {
    setObjectName("marks-answers");
    setAccessibleName(Tr::tr("Written answers"));
}

void OpenAnswers::showAnswers(const ClassMarks& marks, int step) {
    clear();
    std::vector<const HandIn*> answered;
    QPolygonF allSketched;
    for (const MarkedHandIn& student : marks.students) {
        if (student.handIn.responses[step].isAnswered()) {
            answered.push_back(&student.handIn);
            allSketched << sketchedLine(student.handIn.responses[step]);
        }
    }
    if (answered.empty())
        return setPlainText(Tr::tr("No student answered this question."));
    QTextTableFormat layout;
    layout.setBorder(0);
    layout.setCellSpacing(6);
    layout.setCellPadding(10);
    layout.setWidth(QTextLength(QTextLength::PercentageLength, 100));
    layout.setColumnWidthConstraints(
        QList<QTextLength>(answersInRow, QTextLength(QTextLength::PercentageLength, 100.0 / answersInRow)));
    QTextCharFormat name;
    name.setFontWeight(QFont::DemiBold);
    QTextCharFormat card;
    card.setBackground(m_theme.card);
    QTextCursor whole(document());
    whole.beginEditBlock();
    const int count = static_cast<int>(answered.size());
    const QTextTable* table = whole.insertTable((count + answersInRow - 1) / answersInRow, answersInRow, layout);
    const bool isSketch = marks.lesson.steps[step].question()->sketch.has_value();
    const QRectF frame = allSketched.boundingRect();
    for (int place = 0; place < count; ++place) {
        const Response& response = answered[place]->responses[step];
        QTextTableCell cell = table->cellAt(place / answersInRow, place % answersInRow);
        cell.setFormat(card);
        QTextCursor cursor = cell.firstCursorPosition();
        cursor.insertText(answered[place]->student, name);
        cursor.insertBlock({}, {});
        if (isSketch)
            cursor.insertImage(sketchImage(sketchedLine(response), frame, m_theme, devicePixelRatioF()));
        else
            cursor.insertText(response.given, {});
    }
    whole.endEditBlock();
    moveCursor(QTextCursor::Start);
}

} // namespace fitlab
