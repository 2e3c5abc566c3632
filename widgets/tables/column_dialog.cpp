#include "widgets/tables/column_dialog.h"

#include "core/support/capitalized.h"
#include "core/support/encodings.h"
#include "core/support/tr.h"
#include "widgets/dialogs/dialog_parts.h"
#include "widgets/tables/column_kind_row.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QDateTime>
#include <QDialogButtonBox>
#include <QFileInfo>
#include <QHeaderView>
#include <QLineEdit>
#include <QListWidget>
#include <QSpinBox>
#include <QTableWidget>

namespace fitlab {
namespace {

/// Shows the line that is Dialect::noHeader as a word.
class HeaderLineBox : public QSpinBox {
public:
    using QSpinBox::QSpinBox;

protected:
    QString textFromValue(int line) const override {
        return line == Dialect::noHeader ? Tr::tr("None") : QString::number(line);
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

/// The inputs and then the target, as far as the file has them.
std::vector<qsizetype> columnsIn(ColumnChoice choice, const TableFile& file) {
    choice.inputs.push_back(choice.target);
    std::erase_if(choice.inputs,
                  [&file](qsizetype column) { return column < 0 || column >= std::ssize(file.columns); });
    return choice.inputs;
}

/// A value as it is understood, or else the text, struck out where a value should be.
QTableWidgetItem* previewItemOf(const std::string& cell, const ColumnFormat& format, bool rowFits) {
    auto* item = new QTableWidgetItem(cellText(cell).left(100));
    const bool wantsValue = format.kind != ColumnKind::Labels;
    const std::optional<double> value = wantsValue && rowFits ? format.valueOf(cell) : std::nullopt;
    if (value && !format.ambiguity && format.kind == ColumnKind::Dates) {
        const QDateTime moment = QDateTime::fromSecsSinceEpoch(std::llround(86'400 * *value)).toUTC();
        item->setText(moment.toString(moment.time() == QTime(0, 0) ? "yyyy-MM-dd" : "yyyy-MM-dd HH:mm"));
    } else if (value && !format.ambiguity && format.kind == ColumnKind::Numbers) {
        item->setText(QString::number(*value, 'g', 15));
    }
    if (wantsValue)
        item->setTextAlignment(Qt::AlignRight | Qt::AlignVCenter);
    QFont font = item->font();
    font.setStrikeOut(!rowFits || (wantsValue ? !value && !format.ambiguity : format.isMissingLabel(cell)));
    item->setFont(font);
    return item;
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
    case DialectPart::Separator: return Tr::tr("%1 Choose the separator.").arg(finding);
    case DialectPart::Decimal: return Tr::tr("%1 The decimal mark settles that.").arg(finding);
    case DialectPart::Header: return Tr::tr("%1 The header line settles that.").arg(finding);
    case DialectPart::DateOrder: return Tr::tr("%1 The date order settles that.").arg(finding);
    case DialectPart::Encoding: return Tr::tr("%1 You can choose another encoding.").arg(finding);
    case DialectPart::ColumnKind: return Tr::tr("%1 “Read as” settles that.").arg(finding);
    case DialectPart::Sheet:
    case DialectPart::HiddenRows:
    case DialectPart::Missing:
    case DialectPart::None: break;
    }
    return finding;
}

QString treatingAsMissing(const QStringList& codes) {
    return Tr::tr("Treat %1 as missing").arg(codes.join(Tr::tr(" and ")));
}

ColumnDialog::ColumnDialog(const QString& path, QWidget* parent)
    : QDialog(parent), m_sheetLabel(new QLabel(Tr::tr("Shee&t"), this)), m_sheet(new QComboBox(this)),
      m_hiddenRows(new QCheckBox(Tr::tr("&Include hidden rows"), this)), m_separator(new QComboBox(this)),
      m_decimal(new QComboBox(this)), m_header(new HeaderLineBox(this)), m_dateOrder(new QComboBox(this)),
      m_encoding(new QComboBox(this)), m_missing(new QLineEdit(this)),
      m_treatAsMissing(namedButton("treat-as-missing", {})), m_preview(new QTableWidget(this)),
      m_kinds(new ColumnKindRow(this)), m_message(plainLabel("tableProblem")), m_target(new QComboBox(this)),
      m_inputs(new QListWidget(this)), m_group(new QComboBox(this)) {
    setWindowTitle(Tr::tr("Open %1").arg(QFileInfo(path).fileName()));
    resize(880, 560);
    m_preview->setEditTriggers(QAbstractItemView::NoEditTriggers);
    m_preview->setTabKeyNavigation(false);
    m_preview->setAccessibleName(Tr::tr("The first rows, as understood"));
    m_preview->verticalHeader()->setToolTip(Tr::tr("The line in the file"));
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
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
}

QLayout* ColumnDialog::makeDialectRow() {
    offerValues(m_separator, {Tr::tr("Tab"), Tr::tr("Semicolon"), Tr::tr("Bar"), Tr::tr("Comma"), Tr::tr("Spaces"),
                              Tr::tr("Two or more spaces")});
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
    const ColumnChoice chosen = names.size() == m_target->count() ? choice() : suggestColumns(*m_file);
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
    m_target->setCurrentIndex(static_cast<int>(std::min<qsizetype>(choice.target, m_target->count() - 1)));
    for (int row = 0; row < m_inputs->count(); ++row)
        m_inputs->item(row)->setCheckState(std::ranges::count(choice.inputs, row) > 0 ? Qt::Checked : Qt::Unchecked);
    m_group->setCurrentIndex(static_cast<int>(choice.group.value_or(-1)) + 1);
    checkChoice();
}

std::vector<ColumnFormat> ColumnDialog::presentFormats() const {
    std::vector<ColumnFormat> all;
    std::ranges::transform(m_file->columns, std::back_inserter(all), &TableFile::Column::format);
    const std::vector<qsizetype> chosen = columnsIn(choice(), *m_file);
    std::vector<ColumnSurvey> surveys;
    surveys.reserve(chosen.size());
    for (const qsizetype column : chosen)
        surveys.push_back(m_file->surveys[column]);
    const std::vector<ColumnFormat> together = ColumnSurvey::formatsOf(surveys);
    for (std::size_t place = 0; place < chosen.size(); ++place)
        all[chosen[place]] = together[place];
    return all;
}

void ColumnDialog::fillPreview(const std::vector<ColumnFormat>& formats) {
    const TableFile& file = *m_file;
    m_preview->setColumnCount(static_cast<int>(std::min<std::size_t>(file.columns.size(), 300)));
    m_preview->setRowCount(static_cast<int>(std::min<std::size_t>(file.firstRows.size(), 50)));
    for (int column = 0; column < m_preview->columnCount(); ++column)
        m_preview->setHorizontalHeaderItem(column, new QTableWidgetItem(file.columns[column].title()));
    for (int row = 0; row < m_preview->rowCount(); ++row) {
        const Record& record = file.firstRows[row];
        const bool fits = file.layout.fits(record);
        m_preview->setVerticalHeaderItem(row, new QTableWidgetItem(QString::number(record.start.line)));
        for (int column = 0; column < m_preview->columnCount() && column < record.width(); ++column)
            m_preview->setItem(row, column, previewItemOf(record.cells[column], formats[column], fits));
    }
    if (m_preview->columnCount() <= 30)
        m_preview->resizeColumnsToContents();
}

void ColumnDialog::checkChoice() {
    for (int row = 0; row < m_inputs->count(); ++row)
        m_inputs->item(row)->setHidden(row == m_target->currentIndex());
    m_accept->setEnabled(m_file && !choice().inputs.empty());
    const std::vector<ColumnFormat> read = m_file ? presentFormats() : std::vector<ColumnFormat>();
    if (m_file)
        fillPreview(read);
    showWarnings(read);
}

void ColumnDialog::showWarnings(const std::vector<ColumnFormat>& formats) {
    constexpr std::size_t maxShown = 3;
    std::vector<ParseWarning> warnings;
    if (m_file && m_problem.isEmpty()) {
        std::ranges::copy_if(m_file->warnings, std::back_inserter(warnings),
                             [](const ParseWarning& warning) { return warning.part != DialectPart::Sheet; });
        std::optional<ParseWarning> decoding;
        for (const qsizetype column : columnsIn(choice(), *m_file)) {
            const ColumnFormat& format = formats[column];
            if (format.ambiguity)
                warnings.insert(warnings.begin(), *format.ambiguity);
            else
                warnings.insert(warnings.end(), format.warnings.begin(), format.warnings.end());
            decoding = decoding ? decoding : m_file->decodingWarning(format.name);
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
    const QString message = !m_problem.isEmpty() ? m_problem : lines.empty() ? m_remark : lines.join('\n');
    m_treatAsMissing->setText(treatingAsMissing(m_suspectedCodes));
    m_treatAsMissing->setHidden(m_suspectedCodes.empty());
    m_message->setText(message);
    m_message->setHidden(message.isEmpty());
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
    ColumnChoice chosen{{}, m_target->currentIndex()};
    for (int row = 0; row < m_inputs->count(); ++row) {
        if (row != chosen.target && m_inputs->item(row)->checkState() == Qt::Checked)
            chosen.inputs.push_back(row);
    }
    if (m_group->currentIndex() > 0)
        chosen.group = m_group->currentIndex() - 1;
    return chosen;
}

} // namespace fitlab
