#pragma once

#include <QString>

#include <vector>

namespace fitlab {

struct GlossaryEntry {
    QString term;
    /// A regular expression for the words that link to it.
    QString mentions;
    QString meaning;
};

/// In alphabetical order.
const std::vector<GlossaryEntry>& glossary();

/// The places of the entries that have all the words of `query`: first those whose term has them, and then those whose
/// meaning does. Case, hyphens and raised digits do not count. An empty query finds every entry.
std::vector<int> searchGlossary(const QString& query);

/// Plain text as HTML, in which the first mention of each term links to "#n", its place in the glossary.
QString withGlossaryLinks(const QString& text);

} // namespace fitlab
