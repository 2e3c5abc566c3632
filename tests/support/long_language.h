#pragma once

#include <QRegularExpression>
#include <QTranslator>

namespace fitlab::test {

/// A made-up language that is 40% longer than English: "Test error" becomes "Testää errorää".
class LongLanguage : public QTranslator {
public:
    static constexpr QChar padding = u'ä';

    bool isEmpty() const override { return false; }

    QString translate(const char* /*context*/, const char* source, const char* meaning, int /*count*/) const override {
        static const QRegularExpression wordOrPlaceholder(R"(%Ln|\{[\w.]+\}|\(\*.*\)|([A-Za-z]{2,}))");
        QString text = source;
        if (qstrcmp(meaning, "link words") == 0)
            return text;
        QList<qsizetype> ends;
        for (const QRegularExpressionMatch& match : wordOrPlaceholder.globalMatch(text)) {
            if (match.hasCaptured(1)) {
                ends.prepend(match.capturedEnd());
            }
        }
        qsizetype left = (2 * text.size() + 2) / 5;
        for (qsizetype word = 0; word < ends.size(); ++word) {
            const qsizetype added = std::max<qsizetype>(1, left / (ends.size() - word));
            text.insert(ends[word], QString(added, padding));
            left -= added;
        }
        return text;
    }
};

} // namespace fitlab::test
