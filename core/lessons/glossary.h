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

/// Plain text as HTML, in which the first mention of each term links to "#n", its place in the glossary.
QString withGlossaryLinks(const QString& text);

} // namespace fitlab
