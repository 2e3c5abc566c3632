#pragma once

#include "core/formats/tables/record_reader.h"

#include <map>
#include <set>

namespace fitlab {

/// Finds the rows that are labelled as totals or statistics of the others. Most such labels could also be a name or a
/// category, so the row's place or its value must agree.
class SummaryRows {
public:
    /// The chosen columns, of which the target's is the last.
    explicit SummaryRows(std::vector<qsizetype> chosen) : m_chosen(std::move(chosen)) {}

    /// A table in which no row has such a label needs no search.
    static bool hasLabel(const Record& row);

    /// Takes every row in turn, with its value in one column of numbers.
    void add(const Record& row, std::optional<double> value);

    struct Found {
        std::set<qsizetype> lines;
        /// About a row that may be a summary, but is kept.
        std::optional<ParseWarning> warning;
    };
    Found found() const;

    /// From the surest down: Total, Mean, Variance, and the words that are also names and codes, such as Max and SD.
    enum class Word { Total, Average, Spread, Other };

private:
    struct Label {
        std::string text;
        Word word = Word::Other;
        /// The cell is the word alone, unlike “North Total”, and no cell before it is filled.
        bool isWhole = false;
        bool leads = false;
        qsizetype column = 0;
        qsizetype row = 0;
        qsizetype line = 0;
        /// It stands directly under another label, as SD under Mean.
        bool continues = false;
    };

    struct Sum {
        double total = 0;
        qsizetype count = 0;

        bool gives(Word word, double value) const;
    };

    /// The rows with one label, and those of them whose value is the total or average of the rows above.
    struct Uses {
        qsizetype count = 0;
        qsizetype confirmed = 0;
    };

    static std::optional<Label> labelOf(const Record& row);
    /// The first of the labels that make up the table's foot.
    std::size_t footStart() const;

    std::vector<qsizetype> m_chosen;
    qsizetype m_rowCount = 0;
    /// Of the rows since the last summary, and of all rows.
    Sum m_group;
    Sum m_all;
    std::vector<Label> m_labels;
    std::map<std::string, Uses> m_uses;
};

} // namespace fitlab
