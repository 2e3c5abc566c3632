#include "core/formats/tables/group_column.h"

#include "core/formats/tables/cell_text.h"
#include "core/support/number_text.h"
#include "core/support/tr.h"

namespace fitlab {

std::optional<QString> GroupColumn::whyMissing(const Record& record) const {
    const std::string& cell = record.cells[m_column];
    const QString text = cellText(cell);
    if (text.isEmpty())
        return Tr::tr("line %1 has no value for %2").arg(QString::number(record.start.line), column().name);
    if (column().format.isMissingLabel(cell))
        return Tr::tr("line %1 has “%2” for %3, which stands for a missing value")
            .arg(QString::number(record.start.line), text.left(40), column().name);
    return std::nullopt;
}

QString GroupColumn::valueOf(const std::string& cell) const {
    // A longer identifier may have more digits than a double keeps.
    constexpr std::size_t maxDigits = 15;
    const std::optional<double> value = cell.size() <= maxDigits ? column().format.valueOf(cell) : std::nullopt;
    return value ? exactText(*value) : cellText(cell);
}

void GroupColumn::add(const Record& record) {
    const auto next = static_cast<int>(m_numbers.size());
    m_ofRow.push_back(m_numbers.try_emplace(valueOf(record.cells[m_column]), next).first->second);
}

std::vector<ParseWarning> GroupColumn::giveTo(Table& table) const {
    const QString& name = column().name;
    if (m_numbers.size() == 1)
        refuseTable(m_file.path, Tr::tr("the column “%1” cannot be the group: it has the same value on every row, so "
                                        "no group could be held out.")
                                     .arg(name));
    table.groupName = name;
    table.groups = m_ofRow;

    std::vector<ParseWarning> warnings;
    if (m_numbers.size() == m_ofRow.size())
        warnings.push_back(
            {Tr::tr("the group “%1” has a different value on every row, so it keeps no rows together.").arg(name)});
    if (std::ranges::count(table.labelledInputs, column().title(), &LabelledInput::name) > 0)
        warnings.push_back({Tr::tr("the group “%1” is also an input. A group that is held out has no training rows, so "
                                   "the model learns no weight for its label.")
                                .arg(name)});
    std::map<QString, QString> spellings;
    for (const auto& numbered : m_numbers) {
        const QString& value = numbered.first;
        if (const auto [first, isNew] = spellings.emplace(value.toCaseFolded(), value); !isNew) {
            warnings.push_back({Tr::tr("the column “%1” has both “%2” and “%3”, which count as different groups.")
                                    .arg(name, first->second.left(40), value.left(40))});
            break;
        }
    }
    return warnings;
}

} // namespace fitlab
