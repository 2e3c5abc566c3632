#include "widgets/tables/formula_row.h"

#include "core/formats/tables/column_formula.h"
#include "core/support/tr.h"
#include "widgets/dialogs/dialog_parts.h"

#include <QGridLayout>
#include <QKeyEvent>
#include <QLineEdit>
#include <QMenu>

namespace fitlab {
namespace {

/// Of a column whose name another has too, a formula could not tell which is meant.
bool suitsFormulas(const TableFile& file, qsizetype column) {
    return file.columns[column].format.kind != ColumnKind::Labels &&
           file.columnNames().count(file.columns[column].name) == 1;
}

} // namespace

FormulaRow::FormulaRow(QWidget* parent) : QWidget(parent), m_products(new QMenu(this)), m_draft(new QLineEdit(this)) {
    auto* caption = new QLabel(Tr::tr("&Formula"), this);
    caption->setBuddy(m_draft);
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->addWidget(new QLabel(Tr::tr("Compute"), this), 0, 0);
    grid->addLayout(makeUsualRow(), 0, 1);
    grid->addWidget(caption, 1, 0);
    grid->addLayout(makeTypingRow(), 1, 1);
    grid->setColumnStretch(1, 1);
    present(nullptr, 0);
}

QLayout* FormulaRow::makeUsualRow() {
    auto* row = new QHBoxLayout;
    const auto addButton = [this, row](const char* name, const QString& formula, const QString& meaning) {
        QPushButton* button = m_usual.emplace_back(namedButton(name, {}), formula).first;
        button->setAccessibleName(meaning);
        button->setToolTip(meaning);
        row->addWidget(button);
        return button;
    };
    const auto addUsual = [&](const char* name, const QString& formula, Use use, const QString& meaning) {
        connect(addButton(name, formula, meaning), &QPushButton::clicked, this,
                [this, formula, use] { emit chosen(formula.arg(nameInFormula(*m_file, m_column)), use); });
    };
    addUsual("formula-log", "log(%1)", Use::Replacing, Tr::tr("Use the natural logarithm of this column"));
    addUsual("formula-sqrt", "sqrt(%1)", Use::Replacing, Tr::tr("Use the square root of this column"));
    addUsual("formula-reciprocal", "1/%1", Use::Replacing, Tr::tr("Use the reciprocal of this column"));
    addUsual("formula-square", "%1^2", Use::Extending, Tr::tr("Add the square of this column"));
    addButton("formula-product", "%1*…", Tr::tr("Add the product of this column and another"))->setMenu(m_products);
    connect(m_products, &QMenu::aboutToShow, this, &FormulaRow::listProducts);
    row->addStretch();
    return row;
}

QLayout* FormulaRow::makeTypingRow() {
    m_draft->setObjectName("formula");
    m_draft->setAccessibleName(Tr::tr("A formula of columns"));
    m_draft->setPlaceholderText(Tr::tr("such as log(price) or weight/height^2"));
    m_draft->setAccessibleDescription(
        Tr::tr("Write the columns’ names with + - * / ^ and functions such as log, sqrt, exp "
               "and abs. log is the natural logarithm. A name may stand in quotation marks."));
    m_draft->setToolTip(tooltipOf(m_draft->accessibleDescription()));
    connect(m_draft, &QLineEdit::textChanged, this, &FormulaRow::draftChanged);
    auto* row = new QHBoxLayout;
    row->addWidget(m_draft, 1);
    const auto addButton = [this, row](const char* name, const QString& text, Use use) {
        QPushButton* button = namedButton(name, text);
        button->setEnabled(false);
        connect(this, &FormulaRow::draftChanged, button, [this, button] { button->setEnabled(!draft().isEmpty()); });
        connect(button, &QPushButton::clicked, this, [this, use] { emit chosen(draft(), use); });
        row->addWidget(button);
    };
    addButton("formula-as-input", Tr::tr("Add as an input"), Use::AsInput);
    addButton("formula-as-target", Tr::tr("Predict it"), Use::AsTarget);
    return row;
}

void FormulaRow::present(const std::shared_ptr<const TableFile>& file, qsizetype column) {
    m_file = file;
    m_column = column;
    const bool hasColumn = m_file && column >= 0 && column < std::ssize(m_file->columns);
    // The column's name stands above, so x takes the place of one that is too long for five buttons.
    const bool hasShortName = hasColumn && m_file->columns[column].name.size() <= 12;
    for (const auto& [button, formula] : m_usual) {
        button->setText(formula.arg(hasShortName ? m_file->columns[column].name : "x").replace('&', "&&"));
        button->setEnabled(hasColumn && suitsFormulas(*m_file, column));
    }
}

void FormulaRow::listProducts() {
    m_products->clear();
    const auto offer = [this](const QString& factor) {
        const QString formula = nameInFormula(*m_file, m_column) + '*' + factor;
        m_products->addAction(formula.left(200).replace('&', "&&"), this,
                              [this, formula] { emit chosen(formula, Use::Extending); });
    };
    for (const qsizetype other : m_file->dataColumns()) {
        if (other != m_column && suitsFormulas(*m_file, other))
            offer(nameInFormula(*m_file, other));
        // The first label needs no product, since the column alone stands for it.
        const QStringList labels = m_file->columns[other].holdsLabels ? m_file->firstLabels(other) : QStringList();
        for (const QString& label : labels.mid(1, maxClasses))
            offer('(' + nameInFormula(*m_file, other) + "==\"" + label + "\")");
    }
}

QString FormulaRow::draft() const {
    return m_draft->text().trimmed();
}

void FormulaRow::clearDraft() {
    m_draft->clear();
}

void FormulaRow::keyPressEvent(QKeyEvent* event) {
    // Otherwise Enter would close the dialog.
    if ((event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) && m_draft->hasFocus() && !draft().isEmpty())
        emit chosen(draft(), Use::AsInput);
    else
        QWidget::keyPressEvent(event);
}

} // namespace fitlab
