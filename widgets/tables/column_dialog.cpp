#include "widgets/tables/column_dialog.h"

#include "core/support/capitalized.h"
#include "core/support/encodings.h"
#include "core/support/language.h"
#include "core/support/tr.h"
#include "widgets/access/screen_reader.h"
#include "widgets/dialogs/dialog_parts.h"
#include "widgets/tables/column_kind_row.h"
#include "widgets/tables/column_preview.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFileInfo>
#include <QLineEdit>
#include <QListWidget>
#include <QSpinBox>

namespace fitlab {
namespace {

/// Shows the line that is Dialect::noHeader as a word.
class HeaderLineBox : public QSpinBox {
public:
    using QSpinBox::QSpinBox;

protected:
    QString textFromValue(int line) const override {
        return line == Dialect::noHeader ? Tr::tr("None", "no header line") : QString::number(line);
    }
};

/// `names` are in the order of the enumeration, and follow an entry for no value.
void offerValues(QComboBox* box, const QStringList& names) {
    box->addItems(QStringList{Tr::tr("Automatic")} + names);
}

template <class Value>
void showOfferedValue(QComboBox* box, const std::optional<Value>& value) {
    box->setCurrentIndex(value ? static_cast<int>(*value) + 1 : 0);
}

/// A comma without a space may be a decimal mark.
QStringList valuesListedIn(const QString& text) {
    QStringList values;
    for (const QString& value : QString(text).replace(", ", ";").split(';'))
        values << value.trimmed();
    values.removeAll(QString());
    return values;
}

template <class Value>
std::optional<Value> offeredValueOf(const QComboBox* box) {
    return box->currentIndex() > 0 ? std::optional(static_cast<Value>(box->currentIndex() - 1)) : std::nullopt;
}

QString titleWithKind(const TableFile::Column& column) {
    switch (column.format.kind) {
    case ColumnKind::Numbers: return column.title();
    case ColumnKind::Dates: return Tr::tr("%1  (dates)").arg(column.title());
    case ColumnKind::Hours:
    case ColumnKind::Overnight: return Tr::tr("%1  (hours)").arg(column.title());
    case ColumnKind::Minutes: return Tr::tr("%1  (minutes)").arg(column.title());
    case ColumnKind::Labels: break;
    }
    return (column.holdsLabels ? Tr::tr("%1  (labels)") : Tr::tr("%1  (text)")).arg(column.title());
}

/// Nothing if it cannot be read.
std::optional<ColumnFormula> readableFormula(const QString& text, const TableFile& file) {
    try {
        return ColumnFormula(text, file);
    } catch (const InputError&) {
        return std::nullopt;
    }
}

/// About the first of the file's first rows in which the cells can be used, but the formula has no value.
std::optional<ParseWarning> missingValueWarning(ColumnFormula formula, const TableFile& file,
                                                const std::vector<ColumnFormat>& formats) {
    for (const Record& row : file.firstRows) {
        if (!file.layout.fits(row))
            continue;
        if (const ColumnFormula::Value value = formula.valueIn(row, formats); !value.number && !value.unusableColumn)
            return ParseWarning{Tr::tr("the formula “%1” has no value on line %2. Such rows will be left out.")
                                    .arg(formula.name(), QString::number(row.start.line))};
    }
    return std::nullopt;
}

/// Sets up the box that chooses the group column, and returns its label.
QLabel* labelledGroupBox(QComboBox* box) {
    box->setObjectName("group");
    box->setAccessibleName(Tr::tr("The group column"));
    box->setToolTip(Tr::tr("If several rows are about one person, school or machine, choose the column that names it. "
                           "Its rows then stay on one side of the split, and in one fold."));
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    auto* label = new QLabel(Tr::tr("&Keep together rows with the same"), box->parentWidget());
    label->setBuddy(box);
    return label;
}

} // namespace

QString inDialogWords(const ParseWarning& warning) {
    QString finding = capitalized(warning.finding);
    switch (warning.part) {
        //: %1 is a whole sentence that comes first.
    case DialectPart::Separator:
        return Tr::tr("%1 Choose the separator.").arg(finding);
        //: %1 is a whole sentence that comes first.
    case DialectPart::Decimal:
        return Tr::tr("%1 The decimal mark settles that.").arg(finding);
        //: %1 is a whole sentence that comes first.
    case DialectPart::Header:
        return Tr::tr("%1 The header line settles that.").arg(finding);
        //: %1 is a whole sentence that comes first.
    case DialectPart::DateOrder:
        return Tr::tr("%1 The date order settles that.").arg(finding);
        //: %1 is a whole sentence that comes first.
    case DialectPart::Encoding:
        return Tr::tr("%1 You can choose another encoding.").arg(finding);
        //: %1 is a whole sentence that comes first.
    case DialectPart::ColumnKind: return Tr::tr("%1 “Read as” settles that.").arg(finding);
    case DialectPart::Sheet:
    case DialectPart::HiddenRows:
    case DialectPart::Missing:
    case DialectPart::None: break;
    }
    return finding;
}

QString treatingAsMissing(const QStringList& codes) {
    return Tr::tr("Treat %1 as missing").arg(listInWords(codes));
}

ColumnDialog::ColumnDialog(const QString& path, QWidget* parent)
    : QDialog(parent), m_sheetLabel(new QLabel(Tr::tr("Shee&t"), this)), m_sheet(new QComboBox(this)),
      m_hiddenRows(new QCheckBox(Tr::tr("&Include hidden rows"), this)), m_separator(new QComboBox(this)),
      m_decimal(new QComboBox(this)), m_header(new HeaderLineBox(this)), m_dateOrder(new QComboBox(this)),
      m_encoding(new QComboBox(this)), m_missing(new QLineEdit(this)),
      m_treatAsMissing(namedButton("treat-as-missing", {})), m_preview(new ColumnPreview(this)),
      m_kinds(new ColumnKindRow(this)), m_formulaRow(new FormulaRow(this)), m_message(plainLabel("tableProblem")),
      m_target(new QComboBox(this)), m_inputs(new QListWidget(this)), m_group(new QComboBox(this)) {
    setWindowTitle(Tr::tr("Open %1").arg(QFileInfo(path).fileName()));
    resize(880, 620);
    m_target->setObjectName("target");
    m_target->setAccessibleName(Tr::tr("The column to predict"));
    m_inputs->setAccessibleName(Tr::tr("The inputs"));
    m_target->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel, this);
    m_accept = buttons->button(QDialogButtonBox::Ok);
    m_accept->setText(Tr::tr("Use this table"));

    auto* choices = new QVBoxLayout;
    choices->addWidget(m_sheetLabel);
    choices->addWidget(m_sheet);
    choices->addWidget(m_hiddenRows);
    choices->addWidget(new QLabel(Tr::tr("Predict"), this));
    choices->addWidget(m_target);
    choices->addWidget(new QLabel(Tr::tr("from these inputs"), this));
    choices->addWidget(m_inputs);
    choices->addWidget(labelledGroupBox(m_group));
    choices->addWidget(m_group);
    auto* middle = new QHBoxLayout;
    middle->addWidget(m_preview, 5);
    middle->addLayout(choices, 2);
    auto* messageRow = new QHBoxLayout;
    messageRow->addWidget(m_message, 1);
    messageRow->addWidget(m_treatAsMissing);
    auto* page = new QVBoxLayout(this);
    page->addLayout(makeDialectRow());
    page->addLayout(middle, 1);
    page->addWidget(m_kinds);
    page->addWidget(m_formulaRow);
    page->addLayout(messageRow);
    page->addWidget(buttons);
    m_target->setFocus();
    m_sheet->setObjectName("sheet");
    m_sheet->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_sheetLabel->setBuddy(m_sheet);
    m_sheetLabel->hide();
    m_sheet->hide();
    m_hiddenRows->setObjectName("hidden-rows");
    m_hiddenRows->hide();
    connectControls();
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
}

void ColumnDialog::connectControls() {
    connect(m_hiddenRows, &QCheckBox::toggled, this, &ColumnDialog::rereadWithNewDialect);
    connect(m_kinds, &ColumnKindRow::declarationsChanged, this, &ColumnDialog::rereadWithNewDialect);
    connect(m_preview, &QTableWidget::currentCellChanged, this,
            [this](int, int column) { m_kinds->showColumn(column); });
    connect(m_inputs, &QListWidget::itemChanged, this, &ColumnDialog::checkChoice);
    connect(m_target, &QComboBox::currentIndexChanged, this, [this] {
        // Of two columns, the one that is not the target can only be the input.
        if (m_inputs->count() == 2 && m_target->currentIndex() >= 0)
            m_inputs->item(1 - m_target->currentIndex())->setCheckState(Qt::Checked);
        checkChoice();
    });
    connect(m_treatAsMissing, &QPushButton::clicked, this,
            [this] { m_missing->setText((m_missingValues + m_suspectedCodes).join("; ")); });
    connect(m_inputs, &QListWidget::currentRowChanged, m_kinds, &ColumnKindRow::showColumn);
    connect(m_kinds, &ColumnKindRow::columnShown, this,
            [this](qsizetype column) { m_formulaRow->present(m_file, column); });
    connect(m_formulaRow, &FormulaRow::chosen, this, &ColumnDialog::useFormula);
    connect(m_formulaRow, &FormulaRow::draftChanged, this, [this] {
        checkChoice();
        m_preview->scrollToLastColumn();
    });
}

QLayout* ColumnDialog::makeDialectRow() {
    offerValues(m_separator, {Tr::tr("Tab", "a separator"), Tr::tr("Semicolon"), Tr::tr("Bar", "the separator |"),
                              Tr::tr("Comma"), Tr::tr("Spaces"), Tr::tr("Two or more spaces")});
    offerValues(m_decimal, {Tr::tr("Point: 1,234.5"), Tr::tr("Comma: 1.234,5")});
    offerValues(m_dateOrder, {Tr::tr("Day first"), Tr::tr("Month first"), Tr::tr("Year first")});
    m_encoding->addItem(Tr::tr("Automatic"));
    // Most of these need a Qt that was built with ICU.
    for (const char* name : {"UTF-8", "windows-1252", "ISO-8859-1", "windows-1250", "windows-1251", "macintosh",
                             "UTF-16LE", "UTF-16BE", "Shift_JIS", "GB18030", "Big5", "EUC-KR"}) {
        if (decoderNamed(name).isValid())
            m_encoding->addItem(name);
    }
    m_header->setRange(-1, 9999);
    m_header->setSpecialValueText(Tr::tr("Automatic"));
    m_header->setKeyboardTracking(false);
    m_header->setValue(m_header->minimum());

    m_missing->setPlaceholderText(Tr::tr("such as −999"));
    m_missing->setToolTip(Tr::tr("Cells that mean that there is no value. Put a semicolon between several."));
    connect(m_missing, &QLineEdit::textChanged, this, [this](const QString& text) {
        if (const QStringList values = valuesListedIn(text); std::exchange(m_missingValues, values) != values)
            rereadWithNewDialect();
    });
    for (const QComboBox* box : {m_decimal, m_dateOrder})
        connect(box, &QComboBox::currentIndexChanged, this, &ColumnDialog::rereadWithNewDialect);
    for (const QComboBox* box : {m_sheet, m_separator, m_encoding})
        connect(box, &QComboBox::currentIndexChanged, this, &ColumnDialog::rereadWithNewColumns);
    connect(m_header, &QSpinBox::valueChanged, this, &ColumnDialog::rereadWithNewColumns);

    auto* row = new QGridLayout;
    auto addControl = [this, row, place = 0](const char* name, const QString& title, QWidget* control) mutable {
        auto* label = new QLabel(title, this);
        label->setBuddy(control);
        control->setObjectName(name);
        row->addWidget(label, 0, place);
        row->addWidget(control, 1, place++);
    };
    addControl("separator", Tr::tr("&Separator"), m_separator);
    addControl("decimal", Tr::tr("&Decimal mark"), m_decimal);
    addControl("header", Tr::tr("&Header line"), m_header);
    addControl("date-order", Tr::tr("D&ate order"), m_dateOrder);
    addControl("encoding", Tr::tr("&Encoding"), m_encoding);
    addControl("missing", Tr::tr("&Missing values"), m_missing);
    return row;
}

void ColumnDialog::rereadWithNewDialect() {
    m_file.reset();
    checkChoice();
    emit dialectChanged();
}

void ColumnDialog::rereadWithNewColumns() {
    // The names that the kinds were given for may be gone.
    m_kinds->setDeclarations({});
    m_kinds->setEnabled(false);
    rereadWithNewDialect();
}

void ColumnDialog::showColumn(std::optional<qsizetype> column) {
    if (column)
        m_kinds->showColumn(*column);
}

void ColumnDialog::setDialect(const Dialect& dialect) {
    const QSignalBlocker quiet(this);
    showOfferedValue(m_separator, dialect.separator);
    showOfferedValue(m_decimal, dialect.decimal);
    showOfferedValue(m_dateOrder, dialect.dateOrder);
    m_header->setValue(static_cast<int>(dialect.headerLine.value_or(m_header->minimum())));
    m_missing->setText(dialect.missing.join("; "));
    m_kinds->setDeclarations(dialect.columns);
}

void ColumnDialog::listSheets() {
    if (m_sheet->count() > 0 || m_file->sheets.empty())
        return;
    const QSignalBlocker quiet(m_sheet);
    m_sheet->addItems(m_file->sheets);
    m_sheet->setCurrentIndex(static_cast<int>(m_file->sheet));
    m_sheetLabel->show();
    m_sheet->show();
    // A workbook has cells, so there is nothing to split or to decode.
    m_separator->setEnabled(false);
    m_encoding->setEnabled(false);
}

void ColumnDialog::present(const std::shared_ptr<const TableFile>& file, const QString& problem) {
    m_file = file;
    m_problem = problem;
    m_preview->setRowCount(0);
    m_preview->setColumnCount(0);
    m_kinds->present(m_file);
    if (m_file) {
        listSheets();
        listColumns();
        m_hiddenRows->setVisible(m_hiddenRows->isChecked() ||
                                 std::ranges::count(m_file->warnings, DialectPart::HiddenRows, &ParseWarning::part) >
                                     0);
    } else {
        checkChoice();
    }
}

void ColumnDialog::listColumns() {
    QStringList names;
    for (const TableFile::Column& column : m_file->columns)
        names << titleWithKind(column);
    // The user's choice outlasts a correction that keeps the number of columns.
    const ColumnChoice chosen = names.size() == m_fileColumnCount ? choice() : suggestColumns(*m_file);
    m_fileColumnCount = names.size();
    m_formulas.clear();
    const QSignalBlocker quietTarget(m_target);
    const QSignalBlocker quietInputs(m_inputs);
    m_target->clear();
    m_target->addItems(names);
    m_inputs->clear();
    m_inputs->addItems(names);
    m_group->clear();
    m_group->addItem(Tr::tr("(no groups)"));
    for (const TableFile::Column& column : m_file->columns)
        m_group->addItem(column.title());
    setChoice(chosen);
}

void ColumnDialog::setChoice(const ColumnChoice& choice) {
    const QSignalBlocker quietTarget(m_target);
    const QSignalBlocker quietInputs(m_inputs);
    // Formulas are only ever added.
    for (const QString& formula : choice.formulas.mid(m_formulas.size())) {
        m_target->addItem(formula);
        m_inputs->addItem(formula);
        m_formulas << formula;
    }
    m_target->setCurrentIndex(static_cast<int>(std::min<qsizetype>(choice.target, m_target->count() - 1)));
    for (int row = 0; row < m_inputs->count(); ++row)
        m_inputs->item(row)->setCheckState(std::ranges::count(choice.inputs, row) > 0 ? Qt::Checked : Qt::Unchecked);
    m_group->setCurrentIndex(static_cast<int>(choice.group.value_or(-1)) + 1);
    checkChoice();
}

std::vector<ColumnFormat> ColumnDialog::presentFormats() const {
    std::vector<ColumnFormat> all;
    std::ranges::transform(m_file->columns, std::back_inserter(all), &TableFile::Column::format);
    const std::vector<qsizetype> chosen = chosenSources();
    std::vector<ColumnSurvey> surveys;
    surveys.reserve(chosen.size());
    for (const qsizetype column : chosen)
        surveys.push_back(m_file->surveys[column]);
    const std::vector<ColumnFormat> together = ColumnSurvey::formatsOf(surveys);
    for (std::size_t place = 0; place < chosen.size(); ++place)
        all[chosen[place]] = together[place];
    return all;
}

std::vector<qsizetype> ColumnDialog::sourcesOf(qsizetype chosen) const {
    if (chosen < m_fileColumnCount)
        return chosen < 0 ? std::vector<qsizetype>() : std::vector{chosen};
    const auto formula = readableFormula(m_formulas[chosen - m_fileColumnCount], *m_file);
    return formula ? formula->columns() : std::vector<qsizetype>();
}

std::vector<qsizetype> ColumnDialog::chosenSources() const {
    std::vector<qsizetype> chosen = choice().inputs;
    chosen.push_back(m_target->currentIndex());
    std::vector<qsizetype> sources;
    for (const qsizetype each : chosen)
        std::ranges::copy_if(sourcesOf(each), std::back_inserter(sources),
                             [&sources](qsizetype column) { return std::ranges::count(sources, column) == 0; });
    return sources;
}

std::vector<ColumnFormula> ColumnDialog::previewedFormulas() const {
    const ColumnChoice chosen = choice();
    QStringList texts;
    for (qsizetype place = m_fileColumnCount; place < m_target->count(); ++place) {
        if (place == chosen.target || std::ranges::count(chosen.inputs, place) > 0)
            texts << m_formulas[place - m_fileColumnCount];
    }
    if (const QString draft = m_formulaRow->draft(); !draft.isEmpty() && !texts.contains(draft))
        texts << draft;
    std::vector<ColumnFormula> formulas;
    for (const QString& text : texts) {
        if (const auto formula = readableFormula(text, *m_file))
            formulas.push_back(*formula);
    }
    return formulas;
}

bool ColumnDialog::useFormula(const QString& text, FormulaRow::Use use) {
    if (!m_file)
        return false;
    ColumnChoice chosen = choice();
    const std::vector<qsizetype> ofTarget = sourcesOf(chosen.target);
    qsizetype place = 0;
    try {
        place = columnOrFormula(*m_file, text, chosen);
    } catch (const TableError& error) {
        m_formulaProblem = capitalized(error.cause().finding);
    } catch (const InputError& error) {
        m_formulaProblem = error.what();
    }
    if (!m_formulaProblem.isEmpty()) {
        checkChoice();
        m_formulaProblem.clear();
        return false;
    }
    setChoice(chosen);
    const std::vector<qsizetype> sources = sourcesOf(place);
    using enum FormulaRow::Use;
    if (use == AsTarget || (use != AsInput && sources == ofTarget)) {
        chosen.target = place;
    } else {
        chosen.inputs.push_back(place);
        if (use == Replacing)
            std::erase(chosen.inputs, sources.front());
        if (use == Extending)
            std::ranges::copy_if(sources, std::back_inserter(chosen.inputs),
                                 [&ofTarget](qsizetype column) { return ofTarget != std::vector{column}; });
    }
    if (use == AsInput || use == AsTarget)
        m_formulaRow->clearDraft();
    m_problem.clear();
    setChoice(chosen);
    if (place != chosen.target)
        m_inputs->scrollToItem(m_inputs->item(static_cast<int>(place)));
    m_preview->scrollToLastColumn();
    return true;
}

void ColumnDialog::accept() {
    // A formula that is still being typed counts.
    if (m_formulaRow->draft().isEmpty() || useFormula(m_formulaRow->draft(), FormulaRow::Use::AsInput))
        QDialog::accept();
}

void ColumnDialog::checkChoice() {
    for (int row = 0; row < m_inputs->count(); ++row)
        m_inputs->item(row)->setHidden(row == m_target->currentIndex());
    m_accept->setEnabled(m_file && !choice().inputs.empty());
    const std::vector<ColumnFormat> read = m_file ? presentFormats() : std::vector<ColumnFormat>();
    if (m_file)
        m_preview->present(*m_file, read, previewedFormulas());
    showWarnings(read);
}

void ColumnDialog::showWarnings(const std::vector<ColumnFormat>& formats) {
    constexpr std::size_t maxShown = 3;
    std::vector<ParseWarning> warnings;
    if (m_file && m_problem.isEmpty()) {
        std::ranges::copy_if(m_file->warnings, std::back_inserter(warnings),
                             [](const ParseWarning& warning) { return warning.part != DialectPart::Sheet; });
        std::optional<ParseWarning> decoding;
        for (const qsizetype column : chosenSources()) {
            const ColumnFormat& format = formats[column];
            if (format.ambiguity)
                warnings.insert(warnings.begin(), *format.ambiguity);
            else
                warnings.insert(warnings.end(), format.warnings.begin(), format.warnings.end());
            decoding = decoding ? decoding : m_file->decodingWarning(format.name);
        }
        for (const ColumnFormula& formula : previewedFormulas()) {
            if (const auto warning = missingValueWarning(formula, *m_file, formats))
                warnings.push_back(*warning);
        }
        if (decoding)
            warnings.push_back(*decoding);
        warnings.resize(std::min(warnings.size(), maxShown));
    }
    QStringList lines;
    m_suspectedCodes.clear();
    for (const ParseWarning& warning : warnings) {
        lines << inDialogWords(warning);
        m_suspectedCodes << warning.missing;
    }
    m_suspectedCodes.removeDuplicates();
    // The user may be going through the kinds of one column with the keys.
    const auto aboutKind = std::ranges::find(warnings, DialectPart::ColumnKind, &ParseWarning::part);
    if (aboutKind != warnings.end() && !m_kinds->isAncestorOf(focusWidget()))
        showColumn(aboutKind->column);
    const QString problem = m_formulaProblem.isEmpty() ? m_problem : m_formulaProblem;
    const QString message = !problem.isEmpty() ? problem : lines.empty() ? m_remark : lines.join('\n');
    m_treatAsMissing->setText(treatingAsMissing(m_suspectedCodes));
    m_treatAsMissing->setHidden(m_suspectedCodes.empty());
    showAndAnnounce(*m_message, message);
}

Dialect ColumnDialog::dialect() const {
    return {offeredValueOf<Separator>(m_separator),
            offeredValueOf<DecimalMark>(m_decimal),
            m_header->value() < 0 ? std::nullopt : std::optional<qsizetype>(m_header->value()),
            offeredValueOf<DateOrder>(m_dateOrder),
            m_encoding->currentIndex() > 0 ? m_encoding->currentText() : QString(),
            m_sheet->currentText(),
            m_missingValues,
            m_kinds->declarations(),
            m_hiddenRows->isChecked()};
}

ColumnChoice ColumnDialog::choice() const {
    ColumnChoice chosen{.inputs = {}, .target = m_target->currentIndex(), .formulas = m_formulas};
    for (int row = 0; row < m_inputs->count(); ++row) {
        if (row != chosen.target && m_inputs->item(row)->checkState() == Qt::Checked)
            chosen.inputs.push_back(row);
    }
    if (m_group->currentIndex() > 0)
        chosen.group = m_group->currentIndex() - 1;
    return chosen;
}

} // namespace fitlab
