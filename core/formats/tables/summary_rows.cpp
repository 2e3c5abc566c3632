#include "core/formats/tables/summary_rows.h"

#include "core/formats/tables/cell_text.h"
#include "core/support/tr.h"

#include <cmath>

namespace fitlab {
namespace {

std::optional<SummaryRows::Word> summaryWordOf(std::string_view text) {
    if (isAnyWordOf(text, {"total", "totals", "grand total", "subtotal", "sub-total", "sub total", "sum", "summe",
                           "gesamt", "totale", "totaal"}))
        return SummaryRows::Word::Total;
    if (isAnyWordOf(text, {"average", "averages", "avg", "mean", "means", "mittelwert", "median", "all", "overall"}))
        return SummaryRows::Word::Average;
    if (isAnyWordOf(text, {"stdev", "stddev", "st dev", "std dev", "std. dev", "standard deviation", "standard error",
                           "variance"}))
        return SummaryRows::Word::Spread;
    if (isAnyWordOf(text, {"sd", "s.d", "std", "se", "sem", "var", "min", "minimum", "lowest", "max", "maximum",
                           "highest", "range", "mode", "count", "n"}))
        return SummaryRows::Word::Other;
    return std::nullopt;
}

} // namespace

std::optional<SummaryRows::Label> SummaryRows::labelOf(const Record& row) {
    std::optional<Label> best;
    bool leads = true;
    for (qsizetype column = 0; column < row.width(); ++column) {
        const std::string_view cell = row.cells[column];
        const bool isFirst = leads;
        leads = leads && cell.empty();
        if (cell.empty() || (isAsciiDigit(cell.back()) && cell.find(' ') == std::string_view::npos))
            continue;
        std::string_view text = trimmedCell(cell.substr(0, cell.find('(')));
        text = trimmedCell(text.substr(0, text.find_last_not_of(".:") + 1));
        std::optional<Word> word = summaryWordOf(text);
        const bool isWhole = word.has_value();
        for (const std::string_view end :
             {text.substr(text.rfind(' ') + 1), text.substr(0, text.find_first_of(" :"))}) {
            const bool mayTell = !word && end.size() < text.size() && !isAnyWordOf(end, {"all"});
            if (const auto part = mayTell ? summaryWordOf(end) : std::nullopt; part && *part <= Word::Average)
                word = part;
        }
        if (word && (!best || *word < best->word))
            best = Label{row.cells[column], *word, isWhole, isFirst, column};
    }
    return best;
}

bool SummaryRows::hasLabel(const Record& row) {
    return labelOf(row).has_value();
}

bool SummaryRows::Sum::gives(Word word, double value) const {
    if (word > Word::Average || count < (word == Word::Total ? 1 : 2))
        return false;
    const double expected = word == Word::Total ? total : total / static_cast<double>(count);
    // The value may have been rounded.
    return std::abs(value - expected) <= 0.02 * std::abs(expected);
}

void SummaryRows::add(const Record& row, std::optional<double> value) {
    ++m_rowCount;
    std::optional<Label> label = labelOf(row);
    if (label) {
        label->row = m_rowCount;
        label->line = row.start.line;
        if (const Label* above = m_labels.empty() ? nullptr : &m_labels.back(); above && above->row + 1 == m_rowCount)
            label->continues = label->word != Word::Other ||
                               (above->column == label->column &&
                                (above->word == Word::Average || above->word == Word::Spread || above->continues));
        Uses& uses = m_uses[label->text];
        ++uses.count;
        uses.confirmed += value && (m_group.gives(label->word, *value) || m_all.gives(label->word, *value)) ? 1 : 0;
        m_labels.push_back(*label);
    }
    if (label && (label->word != Word::Other || label->continues)) {
        m_group = {};
    } else if (value) {
        m_group = {m_group.total + *value, m_group.count + 1};
        m_all = {m_all.total + *value, m_all.count + 1};
    }
}

/// The foot is a run of last rows whose labels occur nowhere else. One row is enough if it says Total or Mean.
std::size_t SummaryRows::footStart() const {
    std::size_t start = m_labels.size();
    int evidence = 0;
    for (qsizetype row = m_rowCount; start > 0 && m_labels[start - 1].row == row; --row, --start) {
        const Label& label = m_labels[start - 1];
        const bool isOnly = m_uses.at(label.text).count == 1;
        // Statistics stand below a total, so a Max above one is a name.
        const bool isName = label.word == Word::Other && start < m_labels.size() && m_labels[start].word == Word::Total;
        if (isName || (label.word != Word::Total && !isOnly))
            break;
        if (label.isWhole && isOnly)
            evidence += label.word == Word::Other || (label.word == Word::Average && !label.leads) ? 1 : 2;
        else if (!label.leads && label.word != Word::Total)
            break;
    }
    return evidence >= 2 && start < m_labels.size() && m_labels[start].row > 1 ? start : m_labels.size();
}

SummaryRows::Found SummaryRows::found() const {
    Found found;
    const std::size_t foot = footStart();
    const Label* last = nullptr;
    for (std::size_t place = 0; place < m_labels.size(); ++place) {
        const Label& label = m_labels[place];
        const Uses& uses = m_uses.at(label.text);
        // In the target's column, Total may be a class.
        const bool isCertain =
            label.word == Word::Total && label.isWhole && label.leads && label.column != m_chosen.back();
        const bool continuesSummary =
            label.continues && last && last->row + 1 == label.row && (label.leads || label.column == last->column);
        const bool isCategory = uses.count > 1 && std::ranges::count(m_chosen, label.column) > 0;
        if (isCertain || uses.confirmed == uses.count || continuesSummary || (place >= foot && !isCategory)) {
            found.lines.insert(label.line);
            last = &label;
        } else if (!found.warning && !isCategory && label.word != Word::Other &&
                   (label.leads || (label.isWhole && label.word == Word::Total))) {
            found.warning = ParseWarning{
                Tr::tr("line %1 is labelled “%2”, but is read as data. If it is a summary of other rows, remove it.")
                    .arg(QString::number(label.line), cellText(label.text).left(40))};
        }
    }
    if (!found.warning && last && last->word != Word::Total && last->row < m_rowCount)
        found.warning = ParseWarning{
            Tr::tr("the rows below “%1” on line %2 are read as data. If they are statistics too, remove them.")
                .arg(cellText(last->text).left(40), QString::number(last->line))};
    return found;
}

} // namespace fitlab
