#include "core/formats/tables/table_import.h"

#include "core/formats/tables/column_formula.h"
#include "core/formats/tables/group_column.h"
#include "core/formats/tables/label_inputs.h"
#include "core/formats/tables/summary_rows.h"
#include "core/formats/tables/table_origin.h"
#include "core/support/interval.h"
#include "core/support/tr.h"

#include <QDate>
#include <QFileInfo>
#include <QRegularExpression>

#include <set>

namespace fitlab {
namespace {

constexpr std::size_t maxLeftOutRowsKept = 1000;
constexpr qsizetype maxFindingsInWindow = 5;

/// The first few with their causes, and then some more by line alone.
QString leftOutList(const ImportNotes& notes) {
    QStringList causes;
    QStringList lines;
    for (const auto& [line, cause] : notes.leftOut) {
        if (causes.size() < 5)
            causes << Tr::tr("line %1 %2").arg(QString::number(line), cause);
        else if (lines.size() < 20)
            lines << QString::number(line);
    }
    const qsizetype more = notes.leftOutCount - causes.size();
    if (more > lines.size())
        lines << "…";
    if (more > 0)
        causes << Tr::tr("and %1 more (%2)").arg(more).arg(lines.join(", "));
    return causes.join("; ");
}

/// The labels of a column in the order of first appearance, and the place among them of each cell.
struct FoundLabels {
    QStringList labels;
    std::map<std::string, double> places;
};

/// Surveys the whole text before it takes any row: a cell near the end may be the one that tells how its column is
/// written.
class TableImporter {
public:
    TableImporter(const TableFile& file, const ColumnChoice& choice, Monitor& monitor)
        : m_file(file), m_monitor(monitor), m_used(choice.inputs) {
        m_used.push_back(choice.target);
        m_labels.resize(m_used.size());
        for (const qsizetype column : m_used) {
            std::optional<ColumnFormula>& formula = m_formulas.emplace_back();
            if (column >= std::ssize(file.columns))
                formula.emplace(choice.formulas[column - std::ssize(file.columns)], file);
        }
        m_notes.findings = file.warnings;
        if (choice.group)
            m_group.emplace(file, *choice.group);
    }

    ImportedTable run() {
        survey();
        findSummaries();
        nameColumns();
        forEachRecord(2, [this](const Record& record) { takeRow(record); });
        checkFormulas();
        if (m_table.cells.empty() && m_sawUndecodable)
            refuse(encodingWarning(Tr::tr("no row can be used: %1.").arg(leftOutList(m_notes))));
        if (m_table.cells.empty())
            refuseWithoutRows(
                {Tr::tr("no row can be used: %1. Each chosen column must hold numbers, dates, times or labels.")
                     .arg(leftOutList(m_notes)),
                 DialectPart::None,
                 Tr::tr("If the file is misread, give --separator, --decimal, --header or --column.")});
        if (m_file.ranAcross && m_notes.leftOutCount > 0)
            note({Tr::tr("the table runs across, so the number of a line is that of a column.")});
        noteUnlabelledTotal();
        for (std::size_t place = 0; place < m_used.size(); ++place) {
            if (m_formats[place].kind != ColumnKind::Numbers && m_formats[place].kind != ColumnKind::Labels)
                placeInTime(place);
        }
        m_table.targetName = m_table.inputNames.takeLast();
        settleLabels();
        if (m_group)
            std::ranges::copy(m_group->giveTo(m_table), std::back_inserter(m_notes.findings));
        return {std::move(m_table), std::move(m_notes)};
    }

private:
    template <class Visit>
    void forEachRecord(int pass, Visit visit) {
        RecordReader reader(m_file.text, m_file.layout.separator, m_file.layout.body);
        const auto size = static_cast<double>(m_file.text.size());
        qsizetype nextReport = 0;
        while (const Record* record = reader.next()) {
            if (record->start.offset >= nextReport) {
                m_monitor.advance(pass * size + static_cast<double>(record->start.offset), 3 * size);
                nextReport = record->start.offset + (1 << 15);
            }
            // A comment in the shape of a row may be one, so it is reported.
            if (!record->isComment || (m_file.layout.fits(*record) && std::ranges::any_of(record->cells, holdsValue)))
                visit(*record);
        }
        if (reader.unclosedLine())
            refuseOpenQuote(m_file.path, *reader.unclosedLine());
    }

    [[noreturn]] void refuse(const ParseWarning& cause) const { throw TableError(m_file.path, cause); }

    /// The rows that could be used may all be hidden.
    [[noreturn]] void refuseWithoutRows(const ParseWarning& cause) const {
        const auto hidden = std::ranges::find(m_file.warnings, DialectPart::HiddenRows, &ParseWarning::part);
        refuse(hidden == m_file.warnings.end() ? cause : *hidden);
    }

    /// For a column that was taken for labels only because its cells are nothing else.
    ParseWarning withKindAdvice(const QString& finding, std::size_t place) const {
        if (m_formats[place].isDeclared)
            return {finding};
        return {Tr::tr("%1 Its cells are read as labels, because most are not numbers, dates or times of a known form.")
                    .arg(finding),
                DialectPart::ColumnKind,
                Tr::tr("Say what it holds, as in %1, or =date, =hours, =minutes or =labels.")
                    .arg(m_formats[place].optionFor(ColumnKind::Numbers)),
                {},
                m_used[place]};
    }

    void note(const ParseWarning& warning) { m_notes.findings.push_back(warning); }

    void noteDecoding(const QString& word) {
        if (const auto warning = m_file.decodingWarning(word); warning && !m_hasNotedDecoding) {
            note(*warning);
            m_hasNotedDecoding = true;
        }
    }

    /// The file's columns from which a chosen one comes, in ascending order.
    std::vector<qsizetype> sourcesOf(std::size_t place) const {
        return m_formulas[place] ? m_formulas[place]->columns() : std::vector{m_used[place]};
    }

    /// Those of all the chosen columns, each once, and the target's last.
    std::vector<qsizetype> allSources() const {
        std::vector<qsizetype> sources;
        for (std::size_t place = 0; place < m_used.size(); ++place) {
            for (const qsizetype column : sourcesOf(place)) {
                std::erase(sources, column);
                sources.push_back(column);
            }
        }
        return sources;
    }

    void survey() {
        const std::vector<qsizetype> sources = allSources();
        std::vector<ColumnSurvey> surveys;
        surveys.reserve(sources.size());
        for (const qsizetype column : sources)
            surveys.push_back(m_file.newSurvey(column));
        forEachRecord(0, [&](const Record& record) {
            ++m_notes.rowCount;
            noteSwallowedRows(record);
            if (record.isComment || !m_file.layout.fits(record))
                return;
            if (++m_fittingRows > maxRows)
                refuseTooManyRows(m_file.path);
            m_mayHaveSummaries = m_mayHaveSummaries || SummaryRows::hasLabel(record);
            for (std::size_t place = 0; place < sources.size(); ++place)
                surveys[place].add(record.cells[sources[place]], record.start.line);
        });
        if (m_notes.rowCount == 0)
            refuseWithoutRows({Tr::tr("it has no rows of data below its header.")});
        m_sourceFormats.resize(m_file.columns.size());
        for (auto column = sources.begin(); const ColumnFormat& format : ColumnSurvey::formatsOf(surveys)) {
            if (format.ambiguity)
                refuse(*format.ambiguity);
            std::ranges::copy(format.warnings, std::back_inserter(m_notes.findings));
            m_sourceFormats[*column++] = format;
        }
        for (std::size_t place = 0; place < m_used.size(); ++place)
            m_formats.push_back(m_formulas[place] ? ColumnFormat{m_formulas[place]->name(), ColumnKind::Numbers}
                                                  : m_sourceFormats[m_used[place]]);
        m_table.cells.reserve(m_fittingRows * m_used.size());
    }

    /// The values that confirm a summary are the target's, or else those of the last input with numbers.
    void findSummaries() {
        if (!m_mayHaveSummaries)
            return;
        const std::vector<qsizetype> sources = allSources();
        std::size_t place = sources.size() - 1;
        while (place > 0 && m_sourceFormats[sources[place]].kind != ColumnKind::Numbers)
            --place;
        const ColumnFormat& format = m_sourceFormats[sources[place]];
        SummaryRows summaries(sources);
        forEachRecord(1, [&](const Record& record) {
            if (!record.isComment && m_file.layout.fits(record))
                summaries.add(record, format.kind == ColumnKind::Numbers ? format.valueOf(record.cells[sources[place]])
                                                                         : std::nullopt);
        });
        SummaryRows::Found found = summaries.found();
        m_summaryLines = std::move(found.lines);
        if (found.warning)
            note(*found.warning);
    }

    /// Two stray quotation marks, such as ditto marks, make one cell of the rows between them.
    void noteSwallowedRows(const Record& record) {
        if (record.end.line - record.start.line < 2)
            return;
        const auto holdsRows = [this](const std::string& cell) {
            return std::ranges::count(cell, delimiterOf(m_file.layout.separator)) >=
                   (std::ssize(m_file.columns) - 1) * std::max<qsizetype>(1, std::ranges::count(cell, '\n'));
        };
        if (std::ranges::any_of(record.cells, holdsRows))
            note({Tr::tr("lines %1 to %2 are read as one row, because quotation marks join them.")
                      .arg(record.start.line)
                      .arg(record.end.line - 1)});
    }

    /// Until the end, the target's name is the last of the inputs'.
    void nameColumns() {
        m_table.name = QFileInfo(m_file.path).fileName();
        m_table.inputNames.clear();
        for (std::size_t place = 0; place < m_used.size(); ++place) {
            TableFile::Column column =
                m_formulas[place] ? TableFile::Column{nameAt(place), {}, {}} : m_file.columns[m_used[place]];
            column.format = m_formats[place];
            if (std::ranges::count(m_used, m_used[place]) > 1)
                refuse({Tr::tr("the column “%1” is chosen twice.").arg(column.name)});
            if (isUndecodable(column.title()))
                refuse(encodingWarning(Tr::tr("the name “%1” cannot be decoded.").arg(column.title())));
            noteDecoding(column.title());
            m_table.inputNames << column.title();
        }
    }

    /// Dates become years of equal length, or days from the first date where years would all be nearly the same.
    void placeInTime(std::size_t place) {
        const auto column = static_cast<qsizetype>(place);
        if (m_formats[place].kind == ColumnKind::Minutes) {
            m_table.inputNames[column] = Tr::tr("%1 (minutes)").arg(nameAt(place));
            return;
        }
        if (m_formats[place].kind == ColumnKind::Overnight)
            countPastMidnight(place);
        Timeline& timeline = m_table.timelines[column] = {nameAt(place)};
        if (m_formats[place].kind != ColumnKind::Dates) {
            m_table.inputNames[column] = Tr::tr("%1 (hours)").arg(timeline.name);
            return;
        }
        Interval days;
        for (std::size_t at = place; at < m_table.cells.size(); at += m_used.size())
            days.include(m_table.cells[at]);
        const bool inYears = days.width() >= 1000;
        timeline.unit = inYears ? Timeline::Unit::Years : Timeline::Unit::Days;
        timeline.firstDay = inYears ? 0 : std::floor(days.low);
        for (std::size_t at = place; at < m_table.cells.size(); at += m_used.size())
            m_table.cells[at] = timeline.valueOn(m_table.cells[at]);
        const QString start = QDate(1970, 1, 1).addDays(std::llround(timeline.firstDay)).toString(Qt::ISODate);
        m_table.inputNames[column] =
            inYears ? Tr::tr("%1 (year)").arg(timeline.name) : Tr::tr("%1 (days since %2)").arg(timeline.name, start);
    }

    /// The hours then count from the midnight before the earliest time.
    void countPastMidnight(std::size_t place) {
        std::vector<double>& cells = m_table.cells;
        double earliest = cells[place];
        for (std::size_t at = place + m_used.size(); at < cells.size(); at += m_used.size()) {
            cells[at] = unwrappedHours(cells[at], cells[at - m_used.size()]);
            earliest = std::min(earliest, cells[at]);
        }
        for (std::size_t at = place; at < cells.size(); at += m_used.size())
            cells[at] -= 24 * std::floor(earliest / 24);
    }

    void takeRow(const Record& record) {
        if (record.isComment)
            return leaveOut(record, [] { return Tr::tr("starts with #"); });
        if (!m_file.layout.fits(record))
            return leaveOut(record, [&] {
                return Tr::tr("has %1 cells, but the table has %2 columns")
                    .arg(record.width())
                    .arg(m_file.columns.size());
            });
        if (m_summaryLines.contains(record.start.line))
            return leaveOut(record, [] { return Tr::tr("is a row of totals or statistics"); });
        if (const auto cause = m_group ? m_group->whyMissing(record) : std::nullopt)
            return leaveOut(record, [&] { return *cause; });
        for (std::size_t place = 0; place < m_used.size(); ++place) {
            const auto [value, unusable] = valueAt(place, record);
            if (!value) {
                m_table.cells.resize(m_table.cells.size() - place);
                return unusable ? leaveOutForCell(record, *unusable) : leaveOutForFormula(record, place);
            }
            m_table.cells.push_back(*value);
        }
        if (m_group)
            m_group->add(record);
        m_lastLine = record.start.line;
    }

    ColumnFormula::Value valueAt(std::size_t place, const Record& record) {
        if (m_formulas[place])
            return m_formulas[place]->valueIn(record, m_sourceFormats);
        const std::string& cell = record.cells[m_used[place]];
        return {m_formats[place].kind == ColumnKind::Labels ? labelOf(cell, place, record.start.line)
                                                            : m_formats[place].valueOf(cell),
                m_used[place]};
    }

    void leaveOutForCell(const Record& record, qsizetype column) {
        noteUndecodable(record.cells[column], record.start.line);
        leaveOut(record, [&] { return whyUnusable(record.cells[column], m_sourceFormats[column]); });
    }

    void leaveOutForFormula(const Record& record, std::size_t place) {
        leaveOut(record, [&] {
            QStringList cells;
            for (const qsizetype column : sourcesOf(place))
                cells << m_file.columns[column].name + " = " + cellText(record.cells[column]).left(40);
            return Tr::tr("has no value for %1, since it has %2").arg(nameAt(place), cells.join(", "));
        });
    }

    void checkFormulas() {
        const std::size_t target = m_used.size() - 1;
        for (std::size_t place = 0; place < m_used.size(); ++place) {
            if (m_formulas[place])
                m_formulas[place]->requireSuitedCells(m_sourceFormats);
            if (place != target && std::ranges::includes(sourcesOf(place), sourcesOf(target)))
                note({Tr::tr("the input “%1” is made from the same cells as the target “%2”. The errors will be too "
                             "low, since a real prediction could not use it.")
                          .arg(nameAt(place), nameAt(target))});
        }
    }

    void noteUndecodable(const std::string& cell, qsizetype line) {
        if (cell.find("\uFFFD") != std::string::npos && !std::exchange(m_sawUndecodable, true))
            note(encodingWarning(Tr::tr("a value on line %1 cannot be decoded.").arg(line)));
    }

    /// The label's place in the order of first appearance.
    std::optional<double> labelOf(const std::string& cell, std::size_t place, qsizetype line) {
        auto& [labels, places] = m_labels[place];
        if (const auto known = places.find(cell); known != places.end())
            return known->second;
        if (m_formats[place].isMissingLabel(cell))
            return std::nullopt;
        const QString label = cellText(cell);
        if (isUndecodable(label))
            refuse(encodingWarning(
                Tr::tr("the label “%1” on line %2 cannot be decoded.").arg(label.left(40), QString::number(line))));
        if (label.isEmpty())
            return std::nullopt;
        noteDecoding(label);
        if (!labels.contains(label))
            labels << label;
        if (!isTarget(place) && labels.size() > maxInputs + 1) {
            requireRecurringLabels(place, labels, std::ssize(m_table.cells) / std::ssize(m_used) + 1);
            refuseTooManyLabels();
        }
        if (isTarget(place) && labels.size() > maxClasses)
            refuse(withKindAdvice(
                Tr::tr("the target must be numbers or at most %1 different labels, but %2 has more, such as “%3” "
                       "on line %4.")
                    .arg(QString::number(maxClasses), nameAt(place), label.left(40), QString::number(line)),
                place));
        return places[cell] = static_cast<double>(labels.indexOf(label));
    }

    void requireRecurringLabels(std::size_t place, const QStringList& labels, qsizetype rows) const {
        if (4 * labels.size() > 3 * rows && !m_formats[place].isDeclared)
            refuse(withKindAdvice(
                Tr::tr("the column “%1” cannot be an input: it has a different label on nearly every row, such as "
                       "“%2”. Each label would get a weight of its own, which says nothing about new rows.")
                    .arg(nameAt(place), labels.front().left(40)),
                place));
        if (labels.size() == 1)
            refuse({Tr::tr("the column “%1” cannot be an input: it has the same label, “%2”, on every row.")
                        .arg(nameAt(place), labels.front().left(40))});
    }

    [[noreturn]] void refuseTooManyLabels() const {
        refuse({Tr::tr("with one for each label, there would be more inputs than the limit of %1. Choose columns with "
                       "fewer labels.")
                    .arg(maxInputs)});
    }

    void settleLabels() {
        LabelsByInput ofInputs;
        qsizetype inputs = m_table.inputNames.size();
        for (std::size_t place = 0; place < m_used.size(); ++place) {
            if (m_formats[place].kind != ColumnKind::Labels)
                continue;
            const QStringList labels = orderLabels(place);
            noteSuspectLabels(place, labels);
            if (isTarget(place)) {
                m_table.labels = labels;
                continue;
            }
            requireRecurringLabels(place, labels, m_table.rowCount());
            noteLoneLabel(place, labels);
            ofInputs[static_cast<qsizetype>(place)] = labels;
            inputs += labels.size() - 2;
        }
        if (inputs > maxInputs)
            refuseTooManyLabels();
        expandLabels(m_table, ofInputs);
    }

    /// The base label comes first, and the others are sorted.
    QStringList orderLabels(std::size_t place) {
        const auto column = static_cast<qsizetype>(place);
        const std::optional<ColumnDeclaration>& declared = m_file.columns[m_used[place]].declaration;
        QStringList labels = labelsInUse(m_table, column, m_labels[place].labels);
        sortLabels(labels, declared.has_value());
        if (declared && !declared->baseLabel.isEmpty()) {
            const QString base = cellText(declared->baseLabel.toStdString());
            const auto isAlike = [&base](const QString& label) {
                return label.compare(base, Qt::CaseInsensitive) == 0;
            };
            const qsizetype found =
                labels.contains(base) ? labels.indexOf(base) : std::ranges::find_if(labels, isAlike) - labels.begin();
            if (found == labels.size())
                refuse({Tr::tr("no usable row has the label “%1” for %2. The labels are: %3.")
                            .arg(base, nameAt(place), labels.join(", ").left(300)),
                        DialectPart::ColumnKind,
                        {},
                        {},
                        m_used[place]});
            labels.move(found, 0);
        }
        renumberLabels(m_table, column, m_labels[place].labels, labels);
        return labels;
    }

    void noteLoneLabel(std::size_t place, const QStringList& labels) {
        std::vector<qsizetype> counts(labels.size());
        for (std::size_t at = place; at < m_table.cells.size(); at += m_used.size())
            ++counts[qRound(m_table.cells[at])];
        if (const auto lone = std::ranges::find(counts, 1);
            lone != counts.end() && m_table.rowCount() >= 5 * labels.size())
            note({Tr::tr("only one row has “%1” for %2. If that is a typing error, mend it.")
                      .arg(labels[lone - counts.begin()].left(40), nameAt(place))});
    }

    void noteSuspectLabels(std::size_t place, const QStringList& labels) {
        const ColumnFormat& format = m_formats[place];
        // 5 kg was hardly meant as a class.
        const auto quantity = std::ranges::find_if(labels, [](const QString& label) {
            return label.front().isDigit() || (!label.front().isLetter() && label.back().isDigit());
        });
        if (quantity != labels.end() && !format.isDeclared)
            note(withKindAdvice(
                Tr::tr("the column “%1” has values such as “%2”.").arg(nameAt(place), quantity->left(40)), place));
        static const QRegularExpression dashes("^[-–—]+$");
        if (const qsizetype dash = labels.indexOf(dashes); dash >= 0 && !format.isDeclared && !labels.contains("+"))
            note({Tr::tr("“%1” counts as a label of %2. It may stand for a missing value.")
                      .arg(labels[dash], nameAt(place)),
                  DialectPart::Missing,
                  Tr::tr("If it does, give --missing=%1.").arg(labels[dash]),
                  {labels[dash]}});
        static const QRegularExpression punctuationAtEnd("[.,;:!]+$");
        std::map<QString, QString> spellings;
        for (const QString& label : labels) {
            const QString plain =
                label.normalized(QString::NormalizationForm_KC).toCaseFolded().remove(punctuationAtEnd);
            if (const auto [first, isNew] = spellings.emplace(plain, label); !isNew)
                return note({Tr::tr("the column “%1” has both “%2” and “%3”, which count as different labels.")
                                 .arg(nameAt(place), first->second.left(40), label.left(40))});
        }
    }

    /// Such a row is kept, because it may be a coincidence.
    void noteUnlabelledTotal() {
        const qsizetype width = std::ssize(m_used);
        const qsizetype last = std::ssize(m_table.cells) / width - 1;
        for (qsizetype column = 0; column < width; ++column) {
            double sum = 0;
            for (qsizetype row = 0; row < last; ++row)
                sum += m_table.cells[row * width + column];
            if (last < 3 || std::abs(m_table.cells[last * width + column] - sum) >= 1e-9 * std::abs(sum))
                return;
        }
        note({Tr::tr("line %1 is the sum of the rows above it. If it is a row of totals, remove it.").arg(m_lastLine)});
    }

    template <class Cause>
    void leaveOut(const Record& record, Cause cause) {
        ++m_notes.leftOutCount;
        if (m_notes.leftOut.size() < maxLeftOutRowsKept)
            m_notes.leftOut.push_back({record.start.line, cause()});
    }

    static QString whyUnusable(const std::string& cell, const ColumnFormat& format) {
        if (cell.empty())
            return Tr::tr("has no value for %1").arg(format.name);
        const QString text = cellText(std::string_view(cell).substr(0, 400)).left(40);
        QString cause = Tr::tr("has “%1” for %2, not a usable number");
        if (isUndecodable(text))
            cause = Tr::tr("has “%1” for %2, which cannot be decoded in this encoding");
        else if (format.kind == ColumnKind::Labels || format.isDeclaredMissing(cell))
            cause = Tr::tr("has “%1” for %2, which stands for a missing value");
        else if (format.kind == ColumnKind::Dates)
            cause = Tr::tr("has “%1” for %2, not a usable date");
        else if (format.kind != ColumnKind::Numbers)
            cause = Tr::tr("has “%1” for %2, not a usable time");
        else if (unitSignOf(cell) != format.unitSign && numberInCell(cell, format.decimal))
            cause = Tr::tr("has “%1” for %2, in another unit than the rest");
        return cause.arg(text, format.name);
    }

    bool isTarget(std::size_t place) const { return place + 1 == m_used.size(); }
    const QString& nameAt(std::size_t place) const { return m_formats[place].name; }

    const TableFile& m_file;
    Monitor& m_monitor;
    /// The inputs' columns, then the target's.
    std::vector<qsizetype> m_used;
    /// For each of them. One that is computed has a formula.
    std::vector<ColumnFormat> m_formats;
    std::vector<std::optional<ColumnFormula>> m_formulas;
    /// For each of the file's columns. Only those that are read are set.
    std::vector<ColumnFormat> m_sourceFormats;
    std::set<qsizetype> m_summaryLines;
    std::vector<FoundLabels> m_labels;
    std::optional<GroupColumn> m_group;
    Table m_table;
    qsizetype m_lastLine = 0;
    qsizetype m_fittingRows = 0;
    bool m_mayHaveSummaries = false;
    bool m_sawUndecodable = false;
    bool m_hasNotedDecoding = false;
    ImportNotes m_notes;
};

} // namespace

QStringList ImportNotes::warnings(const QString& source, bool withAdvice) const {
    QStringList lines;
    for (const ParseWarning& warning : findings) {
        // The window has shown which sheet it reads.
        if (withAdvice || warning.part != DialectPart::Sheet)
            lines << source + ": " + (withAdvice ? warning.withOptionAdvice() : warning.finding);
    }
    if (const qsizetype count = lines.size(); !withAdvice && count > maxFindingsInWindow + 1) {
        lines.resize(maxFindingsInWindow);
        lines << Tr::tr("There are %1 more warnings about this table.").arg(count - maxFindingsInWindow);
    }
    if (leftOutCount > 0)
        lines << source + ": " +
                     Tr::tr("left out %1 of %2 rows: %3.").arg(leftOutCount).arg(rowCount).arg(leftOutList(*this));
    return lines;
}

ImportedTable importColumns(const TableFile& file, const ColumnChoice& choice, Monitor& monitor) {
    // The file may have changed since the columns were chosen.
    if (std::max(choice.target, std::ranges::max(choice.inputs)) >= std::ssize(file.columns) + choice.formulas.size() ||
        choice.group.value_or(0) >= std::ssize(file.columns))
        refuseTable(file.path, Tr::tr("it no longer has the columns that were chosen."));
    if (choice.group == choice.target)
        refuseTable(
            file.path,
            Tr::tr("the column “%1” cannot be both the target and the group.").arg(file.columns[choice.target].name));
    ImportedTable imported = TableImporter(file, choice, monitor).run();
    imported.table.origin = keptOrigin(file, choice);
    return imported;
}

} // namespace fitlab
