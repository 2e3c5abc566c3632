#include "core/support/bidi_text.h"

#include <QRegularExpression>

#include <algorithm>

namespace fitlab {

namespace {

constexpr QChar firstStrongIsolate(0x2068);
constexpr QChar popDirectionalIsolate(0x2069);

bool reordersItsNeighbours(char32_t character) {
    const QChar::Direction direction = QChar::direction(character);
    return direction == QChar::DirR || direction == QChar::DirAL || direction == QChar::DirAN ||
           direction == QChar::DirRLE || direction == QChar::DirRLO || direction == QChar::DirRLI;
}

} // namespace

QString isolated(const QString& text) {
    return std::ranges::any_of(text.toUcs4(), reordersItsNeighbours)
               ? firstStrongIsolate + withoutIsolates(text) + popDirectionalIsolate
               : text;
}

QStringList isolated(QStringList texts) {
    for (QString& text : texts)
        text = isolated(text);
    return texts;
}

QString withQuotesIsolated(const QString& message) {
    static const QRegularExpression quotation("(?<=“)[^“”]+(?=”)");
    QString result;
    qsizetype copied = 0;
    for (const QRegularExpressionMatch& match : quotation.globalMatch(message)) {
        result += message.mid(copied, match.capturedStart() - copied) + isolated(match.captured());
        copied = match.capturedEnd();
    }
    return result + message.mid(copied);
}

QString withoutIsolates(QString text) {
    return text.remove(firstStrongIsolate).remove(popDirectionalIsolate);
}

} // namespace fitlab
