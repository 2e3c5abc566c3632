#include "core/formats/tables/column_formula.h"

#include "core/numerics/formula.h"
#include "core/support/tr.h"

#include <QMap>
#include <QRegularExpression>

#include <set>

namespace fitlab {
namespace {

[[noreturn]] void refuseColumnFormula(const QString& path, const QString& formula, const QString& cause) {
    throw TableError(path, {Tr::tr("the formula “%1” cannot be used: %2").arg(formula, cause)});
}

QString adviceOnLabels(const QString& column, const QString& label) {
    return Tr::tr("“%1” holds labels, not numbers. Compare it with one, as in (%1==\"%2\"), which gives 1 or 0.")
        .arg(column, label);
}

/// A point belongs to a name, as in R's Sepal.Length.
bool isNameCharacter(QChar character) {
    return character.isLetter() || character.isDigit() || character.isMark() || character == '_' || character == '.';
}

/// Rewrites a formula of columns as one of x1, x2, …, which Formula reads.
class OperandScanner {
public:
    /// A name such as a*b may also be read as arithmetic. Unless `takesAnyName`, it is a name only where it is a whole
    /// argument.
    OperandScanner(const QString& text, const TableFile& file, bool takesAnyName)
        : m_text(text), m_file(file), m_takesAnyName(takesAnyName) {}

    /// Throws InputError with the cause alone.
    QString rewritten() {
        static const QRegularExpression number(R"((?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?)");
        static const QRegularExpression word(R"([\p{L}_][\p{L}\p{M}\d_.]*)");
        static const QMap<QChar, QString> typographic{{u'×', "*"}, {u'·', "*"},  {u'÷', "/"},
                                                      {u'−', "-"}, {u'²', "^2"}, {u'³', "^3"}};
        while (m_next < m_text.size()) {
            if (const auto quoted = takeQuoted())
                addOperand(requiredColumn(*quoted));
            else if (const auto name = takeBareName())
                addOperand(requiredColumn(*name));
            else if (const auto digits = take(number))
                m_rewritten += *digits + ' ';
            else if (const auto other = take(word))
                addWord(*other);
            else if (const QChar sign = m_text[m_next++]; sign == ':' && !m_rewritten.contains('?'))
                throw InputError(Tr::tr("write a product with *, as in a*b."));
            else
                m_rewritten += typographic.value(sign, sign);
        }
        if (m_operands.empty())
            throw InputError(Tr::tr("it uses no column. Put a name that is a number in quotation marks."));
        return m_rewritten;
    }

    const std::vector<ColumnFormula::Operand>& operands() const { return m_operands; }

private:
    /// The pattern's last group that matches, or the whole match.
    std::optional<QString> take(const QRegularExpression& pattern) {
        const QRegularExpressionMatch match = pattern.match(m_text, m_next, QRegularExpression::NormalMatch,
                                                            QRegularExpression::AnchorAtOffsetMatchOption);
        if (!match.hasMatch())
            return std::nullopt;
        m_next = match.capturedEnd();
        return match.captured(match.lastCapturedIndex());
    }

    std::optional<QString> takeQuoted() {
        static const QRegularExpression quoted(R"re("([^"]*)"|`([^`]*)`|'([^']*)'|“([^”]*)”)re");
        return take(quoted);
    }

    /// The longest name of a column that stands next.
    std::optional<QString> takeBareName() {
        qsizetype longest = 0;
        for (const TableFile::Column& column : m_file.columns) {
            for (const QString& name : {column.name, column.title(), column.shortName()}) {
                if (name.size() > longest && standsNext(name))
                    longest = name.size();
            }
        }
        m_next += longest;
        return longest > 0 ? std::optional(m_text.mid(m_next - longest, longest)) : std::nullopt;
    }

    bool standsNext(const QString& name) const {
        static const QRegularExpression arithmetic(R"([-+*/^<>=?:&|,])");
        static const QRegularExpression numberOrSigns(R"(^[^\p{L}]*$)");
        const QString typed = m_text.mid(m_next, name.size());
        if (typed.compare(name, Qt::CaseInsensitive) != 0 || typed.contains(numberOrSigns))
            return false;
        const QString after = m_text.mid(m_next + name.size());
        if (!after.isEmpty() && isNameCharacter(after.front()) && isNameCharacter(name.back()))
            return false;
        // A column may be called exp or E, beside the function exp and the number e.
        if ((Formula::hasFunction(typed) && after.trimmed().startsWith('(')) ||
            (Formula::hasConstant(typed) && typed != name))
            return false;
        const QString before = m_text.left(m_next).trimmed();
        const bool isArgument = (before.endsWith('(') || before.endsWith(',')) &&
                                (after.trimmed().startsWith(')') || after.trimmed().startsWith(','));
        return m_takesAnyName || isArgument || !typed.contains(arithmetic);
    }

    qsizetype requiredColumn(const QString& name) const {
        const std::optional<qsizetype> column = findColumn(m_file, name);
        if (!column)
            throw InputError(
                Tr::tr("there is no column “%1”. The columns are: %2.").arg(name, m_file.columnNames().join(", ")));
        return *column;
    }

    void addWord(const QString& word) {
        static const QRegularExpression bracket(R"( *\()");
        const bool isCalled = take(bracket).has_value();
        if (isCalled && !Formula::hasFunction(word))
            throw InputError(
                Tr::tr("there is no function “%1”. The usual ones are log, log10, sqrt, exp and abs.").arg(word));
        if (Formula::hasFunction(word) || Formula::hasConstant(word))
            m_rewritten += word + (isCalled ? '(' : ' ');
        else
            addOperand(requiredColumn(word));
    }

    void addOperand(qsizetype column) {
        static const QRegularExpression comparison(R"( *(==|!=|=) *)");
        static const QRegularExpression bareLabel(R"([\p{L}\p{M}\d_.]+)");
        ColumnFormula::Operand operand{column};
        std::optional<QString> sign;
        if (m_file.columns[column].format.kind == ColumnKind::Labels) {
            sign = take(comparison);
            if (const auto quoted = sign ? takeQuoted() : std::nullopt)
                operand.label.emplace(*quoted);
            else if (const auto bare = sign ? take(bareLabel) : std::nullopt)
                operand.label.emplace(*bare);
            if (const QStringList labels = m_file.firstLabels(column); !operand.label)
                throw InputError(
                    labels.empty()
                        ? Tr::tr("the column “%1” has no values in its first rows.").arg(m_file.columns[column].name)
                        : adviceOnLabels(m_file.columns[column].name, labels.front().left(40)));
        }
        if (std::ranges::count(m_operands, operand) == 0)
            m_operands.push_back(operand);
        const auto place = std::ranges::find(m_operands, operand) - m_operands.begin();
        m_rewritten += QString(sign == "!=" ? "(1-x%1)" : " x%1 ").arg(place + 1);
    }

    const QString& m_text;
    const TableFile& m_file;
    bool m_takesAnyName;
    qsizetype m_next = 0;
    QString m_rewritten;
    std::vector<ColumnFormula::Operand> m_operands;
};

std::pair<QString, std::vector<ColumnFormula::Operand>> scannedFormula(const QString& text, const TableFile& file) {
    const auto scan = [&](bool takesAnyName) {
        OperandScanner scanner(text, file, takesAnyName);
        const QString rewritten = scanner.rewritten();
        return std::pair(rewritten, scanner.operands());
    };
    try {
        return scan(false);
    } catch (const InputError&) {
        return scan(true);
    }
}

} // namespace

ColumnFormula::ColumnFormula(const QString& text, const TableFile& file)
    : m_path(file.path), m_name(cellText(text.toStdString()).simplified()) {
    constexpr qsizetype maxLength = 1000;
    if (m_name.size() > maxLength)
        refuseColumnFormula(m_path, m_name.left(40) + "…", Tr::tr("it has more than %1 characters.").arg(maxLength));
    try {
        QString rewritten;
        std::tie(rewritten, m_operands) = scannedFormula(m_name, file);
        m_formula = std::make_shared<Formula>(rewritten, QString(), static_cast<int>(m_operands.size()));
    } catch (const FormulaError& error) {
        static const QRegularExpression operand(R"(“x(\d+)”)");
        QString cause = error.cause();
        if (const auto match = operand.match(cause); match.hasMatch())
            cause.replace(match.capturedStart() + 1, match.capturedLength() - 2,
                          file.columns[m_operands.at(match.captured(1).toInt() - 1).column].name);
        refuseColumnFormula(m_path, m_name, cause);
    } catch (const TableError&) {
        throw;
    } catch (const InputError& error) {
        refuseColumnFormula(m_path, m_name, error.what());
    }
    m_values.assign(m_operands.size(), undefined);
    m_labelOccurs.resize(m_operands.size());
}

std::vector<qsizetype> ColumnFormula::columns() const {
    std::set<qsizetype> read;
    for (const Operand& operand : m_operands)
        read.insert(operand.column);
    return {read.begin(), read.end()};
}

ColumnFormula::Value ColumnFormula::valueIn(const Record& row, const std::vector<ColumnFormat>& formats) {
    for (std::size_t place = 0; place < m_operands.size(); ++place) {
        const auto& [column, label] = m_operands[place];
        const std::string& cell = row.cells[column];
        const ColumnFormat& format = formats[column];
        std::optional<double> value;
        if (!label)
            value = format.valueOf(cell);
        else if (!format.isMissingLabel(cell))
            value = cellText(cell) == *label ? 1 : 0;
        if (!value)
            return {std::nullopt, column};
        const bool countsOn = !label && format.kind == ColumnKind::Overnight && !std::isnan(m_values[place]);
        m_values[place] = countsOn ? unwrappedHours(*value, m_values[place]) : *value;
        m_labelOccurs[place] = m_labelOccurs[place] || *value == 1;
    }
    const double number = m_formula->at(m_values);
    return {isUsableValue(number) ? std::optional(number) : std::nullopt};
}

void ColumnFormula::requireSuitedCells(const std::vector<ColumnFormat>& formats) const {
    for (std::size_t place = 0; place < m_operands.size(); ++place) {
        const auto& [column, label] = m_operands[place];
        if (!label && formats[column].kind == ColumnKind::Labels)
            refuseColumnFormula(m_path, m_name, adviceOnLabels(formats[column].name, "…"));
        if (label && !m_labelOccurs[place] && !std::isnan(m_values[place]))
            refuseColumnFormula(m_path, m_name,
                                Tr::tr("no usable row has the label “%1” for %2.").arg(*label, formats[column].name));
    }
}

QString nameInFormula(const TableFile& file, qsizetype column) {
    static const QRegularExpression plain(R"(^[\p{L}_][\p{L}\p{M}\d_.]*$)");
    const QString& name = file.columns[column].name;
    return name.contains(plain) ? name : QString(name.contains('"') ? "`%1`" : "\"%1\"").arg(name);
}

qsizetype columnOrFormula(const TableFile& file, const QString& given, ColumnChoice& choice) {
    static const QRegularExpression signOfFormula(R"([-+*/^<>=?:"`×·÷−]|\w\()");
    if (const std::optional<qsizetype> column = findColumn(file, given))
        return *column;
    if (given.toInt() != 0)
        return columnNamed(file, given);
    QString name;
    try {
        const ColumnFormula formula(given, file);
        // A name in quotation marks is still that column, with its labels or its dates.
        if (const qsizetype column = formula.columns().front(); formula.name() == nameInFormula(file, column))
            return column;
        name = formula.name();
    } catch (const TableError&) {
        if (given.contains(signOfFormula))
            throw;
        return columnNamed(file, given);
    }
    if (!choice.formulas.contains(name))
        choice.formulas << name;
    return std::ssize(file.columns) + choice.formulas.indexOf(name);
}

} // namespace fitlab
