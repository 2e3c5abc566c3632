#include "core/formats/demos.h"
#include "core/formats/examples.h"
#include "core/formats/lesson_file.h"
#include "core/formats/link.h"
#include "core/formats/link_payload.h"
#include "core/formats/scene_file.h"
#include "core/scene/rules.h"
#include "core/support/input_error.h"
#include "core/support/number_text.h"
#include "core/support/tr.h"

#include <QFileInfo>
#include <QRegularExpression>
#include <QUrl>

namespace fitlab {
namespace {

/// Undoes what mail programs and chats do to a link. Each line break, with its quotation marks, becomes one space.
QString unmangled(QString text) {
    static const QRegularExpression softBreak("=\r?\n");
    static const QRegularExpression invisibleOrEscape(R"([\p{Cf}\\])");
    static const QRegularExpression dash(R"([\x{2013}\x{2014}])");
    static const QRegularExpression gap(R"([\s\p{Z}][\s\p{Z}>]*)");
    // Quoted-printable (RFC 2045).
    if (text.contains("=3D"))
        text.remove(softBreak).replace("=3D", "=");
    // Each redirecting service that wraps a link encodes it once more.
    for (int layer = 0; layer < 3; ++layer)
        text = QUrl::fromPercentEncoding(text.toUtf8());
    return text.remove(invisibleOrEscape).replace("&amp;", "&").replace(dash, "--").replace(gap, " ").trimmed();
}

/// A pattern for a word that a line break may have split anywhere.
QString breakable(const QString& word) {
    return word.split("", Qt::SkipEmptyParts).join(" ?");
}

/// Captures a fragment's name, its value with any words that follow, and its step. Proofpoint writes * for the #.
const QRegularExpression& fragmentPattern() {
    static const QRegularExpression pattern(
        QString(R"((?:^|[#*]) ?(%1|%2|%3|%4) ?= ?([\w -]*)(?:& ?%5 ?(\d+))?)")
            .arg(breakable("scene"), breakable("lesson"), breakable("demo"), breakable("example"), breakable("step=")),
        QRegularExpression::CaseInsensitiveOption);
    return pattern;
}

/// The entry whose id `value` begins with, or null. A space may be a line break in the id, or its end: the longest
/// wins.
template <class Entry>
const Entry* entryNamedBy(const QString& value, const std::vector<Entry>& entries) {
    static const QRegularExpression finalPunctuation("[-_]+$");
    const Entry* found = nullptr;
    QString joined;
    for (const QString& piece : value.left(maxIdLength).toLower().split(' ')) {
        joined += piece;
        const auto entry = std::ranges::find(entries, QString(joined).remove(finalPunctuation), &Entry::id);
        if (entry != entries.end())
            found = &*entry;
    }
    return found;
}

/// `complaint` has a %1 for the id.
template <class Entry>
const Entry& requireEntry(const QString& value, const std::vector<Entry>& entries, const QString& complaint) {
    const Entry* entry = entryNamedBy(value, entries);
    if (!entry)
        throw InputError(complaint.arg(value.section(' ', 0, 0).left(60)));
    return *entry;
}

Link linkOf(const QRegularExpressionMatch& fragment) {
    const QString name = fragment.captured(1).toLower().remove(' ');
    const QString value = fragment.captured(2);
    const QString payload = QString(value).remove(' ');
    const QString source = Tr::tr("The link cannot be opened");
    if (name == "scene" || payload.isEmpty()) {
        Scene scene = sceneFromJson(jsonOfPayload(payload), source);
        withContext(source, [&scene] { validate(scene); });
        return scene;
    }
    if (name == "demo") {
        const QString complaint =
            Tr::tr("There is no demonstration “%1”. The link may be cut off, or from a newer Fitlab.");
        return requireEntry(value, demos(), complaint).scene;
    }
    if (name == "example") {
        const QString complaint = Tr::tr("There is no data set “%1”. The link may be cut off, or from a newer Fitlab.");
        return exampleScene(requireEntry(value, examples(), complaint).id);
    }
    const QString complaint = Tr::tr("There is no lesson “%1”. The link may be cut off, or from a newer Fitlab.");
    LinkedLesson linked{payload.front().isDigit() ? lessonFromJson(jsonOfPayload(payload), source)
                                                  : requireEntry(value, builtInLessons(), complaint).lesson};
    // A built-in lesson may have had more steps when the link was made.
    if (const int step = fragment.captured(3).toInt(); step >= 1 && step <= std::ssize(linked.lesson.steps))
        linked.step = step - 1;
    return linked;
}

/// A table may have links in its cells.
bool hasCells(const QString& text) {
    static const QRegularExpression tabbed(R"([^\s>]\t+\S)");
    static const QRegularExpression separated(R"([,;]\S)");
    const QStringList lines = text.trimmed().split('\n');
    return text.contains(tabbed) || (lines.size() > 1 && lines.filter(separated).size() == lines.size());
}

} // namespace

bool isLink(const QString& text) {
    static const QRegularExpression address(R"(^https?://\S+$)", QRegularExpression::CaseInsensitiveOption);
    const QString start = text.left(maxLinkTextLength);
    return !hasCells(start) && (start.trimmed().contains(address) || unmangled(start).contains(fragmentPattern()));
}

bool isLinkArgument(const QString& argument) {
    return isLink(argument) && !QFileInfo::exists(argument);
}

Link readLink(const QString& text) {
    if (text.size() > maxLinkTextLength)
        throw InputError(
            Tr::tr("This link is too long to open: it has more than %1 characters. Ask for a file instead.")
                .arg(numberText(maxLinkTextLength, 7)));
    // A message may show a shortened link before the whole one.
    static const QRegularExpression shortened(R"(#[\w=&-]*+(?:\x{2026}|\.\.\.)(?=[^#]*+#))");
    const QRegularExpressionMatch fragment = fragmentPattern().match(unmangled(text).remove(shortened));
    if (!fragment.hasMatch())
        throw InputError(Tr::tr("This link names no scene or lesson. The part from its # on is missing or damaged."));
    return linkOf(fragment);
}

} // namespace fitlab
