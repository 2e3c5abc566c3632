#include "core/formats/tables/dialect.h"

#include "core/support/tr.h"

#include <QRegularExpression>

namespace fitlab {
namespace {

/// Each choice is a word, a sign that may stand for it, and their meaning.
template <class Value>
Value dialectValueOf(const QString& option, const QString& given,
                     std::initializer_list<std::tuple<const char*, const char*, Value>> choices) {
    QStringList words;
    for (const auto& [word, sign, value] : choices) {
        if (given.toLower() == word || given == sign)
            return value;
        words << word;
    }
    throw InputError(Tr::tr("--%1 cannot be “%2”. It must be one of: %3.").arg(option, given, words.join(", ")));
}

} // namespace

Separator separatorNamed(const QString& word) {
    return dialectValueOf<Separator>("separator", word == "\\t" ? "tab" : word,
                                     {{"comma", ",", Separator::Comma},
                                      {"semicolon", ";", Separator::Semicolon},
                                      {"tab", "\t", Separator::Tab},
                                      {"bar", "|", Separator::Bar},
                                      {"space", " ", Separator::Spaces},
                                      {"aligned", "  ", Separator::Aligned}});
}

DecimalMark decimalMarkNamed(const QString& word) {
    return dialectValueOf<DecimalMark>("decimal", word,
                                       {{"point", ".", DecimalMark::Point}, {"comma", ",", DecimalMark::Comma}});
}

DateOrder dateOrderNamed(const QString& word) {
    return dialectValueOf<DateOrder>("date-order", word,
                                     {{"dmy", "d/m/y", DateOrder::DayFirst},
                                      {"mdy", "m/d/y", DateOrder::MonthFirst},
                                      {"ymd", "y/m/d", DateOrder::YearFirst}});
}

qsizetype headerLineNamed(const QString& word) {
    if (word.toLower() == "none")
        return Dialect::noHeader;
    const qsizetype line = word.toInt();
    if (line < 1)
        throw InputError(Tr::tr("--header cannot be “%1”. It must be a line number, or none.").arg(word));
    return line;
}

const QStringList& columnKindWords() {
    static const QStringList words{"number", "date", "hours", "overnight", "minutes", "labels"};
    return words;
}

ColumnDeclaration columnDeclaredBy(const QString& text) {
    // Both the name and the base may hold = and :.
    static const QRegularExpression pattern("^(.+?)= *(?|(labels):(.+)|(" + columnKindWords().join('|') + "))$",
                                            QRegularExpression::CaseInsensitiveOption);
    const QRegularExpressionMatch match = pattern.match(text.trimmed());
    if (!match.hasMatch())
        throw InputError(Tr::tr("--column cannot be “%1”. It must be NAME=KIND, where KIND is one of: %2, labels:BASE.")
                             .arg(text, columnKindWords().join(", ")));
    return {match.captured(1).trimmed(),
            static_cast<ColumnKind>(columnKindWords().indexOf(match.captured(2).toLower())),
            match.captured(3).trimmed()};
}

} // namespace fitlab
