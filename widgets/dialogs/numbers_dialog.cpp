#include "widgets/dialogs/numbers_dialog.h"

#include "core/figure/figure_csv.h"
#include "core/figure/figure_numbers.h"
#include "core/figure/figure_words.h"
#include "core/support/tr.h"
#include "widgets/access/screen_reader.h"
#include "widgets/dialogs/dialog_parts.h"

#include <QAbstractTableModel>
#include <QBoxLayout>
#include <QClipboard>
#include <QComboBox>
#include <QDialog>
#include <QGuiApplication>
#include <QHeaderView>
#include <QShortcut>
#include <QTableView>

namespace fitlab {
namespace {

class NumbersModel : public QAbstractTableModel {
public:
    NumbersModel(std::vector<NumberTable> tables, QObject* parent)
        : QAbstractTableModel(parent), m_tables(std::move(tables)) {}

    const std::vector<NumberTable>& tables() const { return m_tables; }
    const NumberTable& table() const { return m_tables[m_shown]; }

    void showTable(int index) {
        beginResetModel();
        m_shown = index;
        endResetModel();
    }

    int rowCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : static_cast<int>(table().rows.size());
    }

    int columnCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : static_cast<int>(table().columns.size());
    }

    QVariant data(const QModelIndex& index, int role) const override {
        if (role == Qt::TextAlignmentRole)
            return static_cast<int>(Qt::AlignRight | Qt::AlignVCenter);
        return role == Qt::DisplayRole ? table().columns[index.column()].text(table().rows[index.row()]) : QVariant();
    }

    QVariant headerData(int section, Qt::Orientation orientation, int role) const override {
        if (orientation == Qt::Horizontal && role == Qt::DisplayRole && section < columnCount({}))
            return table().columns[section].heading;
        return QAbstractTableModel::headerData(section, orientation, role);
    }

private:
    std::vector<NumberTable> m_tables;
    int m_shown = 0;
};

QTableView* makeNumbersView(NumbersModel& model) {
    auto* view = new QTableView;
    view->setObjectName("plot-numbers");
    view->setModel(&model);
    view->setTabKeyNavigation(false);
    view->setWordWrap(false);
    view->setSelectionMode(QAbstractItemView::SingleSelection);
    view->verticalHeader()->hide();
    view->verticalHeader()->setDefaultSectionSize(26);
    view->horizontalHeader()->setDefaultAlignment(Qt::AlignRight | Qt::AlignVCenter);
    view->horizontalHeader()->setHighlightSections(false);
    view->horizontalHeader()->setMinimumSectionSize(110);
    view->horizontalHeader()->setResizeContentsPrecision(30);
    return view;
}

void addNumbers(QDialog& dialog, QBoxLayout& column, QBoxLayout& buttons, std::vector<NumberTable> tables) {
    auto* model = new NumbersModel(std::move(tables), &dialog);
    auto* series = new QComboBox;
    series->setObjectName("plot-series");
    series->setAccessibleName(Tr::tr("Series"));
    series->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    for (const NumberTable& table : model->tables())
        series->addItem(table.name);
    QTableView* view = makeNumbersView(*model);
    column.addWidget(series);
    column.addWidget(view, 1);
    series->setVisible(series->count() > 1);
    const auto showTable = [model, view](int index) {
        model->showTable(index);
        view->setAccessibleName(model->table().name);
        view->resizeColumnsToContents();
    };
    showTable(0);
    QObject::connect(series, &QComboBox::currentIndexChanged, view, showTable);

    QPushButton* copy = namedButton("copy-table", Tr::tr("Copy the table"));
    QLabel* copied = plainLabel("muted");
    buttons.insertWidget(0, copy);
    buttons.insertWidget(1, copied, 1);
    const auto copyTable = [model, copied] {
        QGuiApplication::clipboard()->setText(numbersToCells(model->table()));
        copied->setText(Tr::tr("Copied, with all digits."));
        announce(*copied, copied->text());
    };
    QObject::connect(copy, &QPushButton::clicked, view, copyTable);
    QObject::connect(series, &QComboBox::currentIndexChanged, copied, &QLabel::clear);
    new QShortcut(QKeySequence::Copy, &dialog, copyTable);
    view->setFocus();
}

} // namespace

void showNumbersOf(const Figure& figure, QWidget* parent) {
    auto* dialog = new QDialog(parent->window());
    dialog->setObjectName("numbers");
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(Tr::tr("Numbers: %1").arg(figure.title));
    auto* column = new QVBoxLayout(dialog);
    column->setSpacing(10);
    column->addWidget(plainLabel("description", figureInWords(figure).left(1200)));
    QPushButton* close = namedButton("close-numbers", Tr::tr("Close"));
    QObject::connect(close, &QPushButton::clicked, dialog, &QDialog::reject);
    auto* buttons = new QHBoxLayout;
    buttons->addStretch();
    buttons->addWidget(close);
    std::vector<NumberTable> tables = withCurvesJoined(numbersOf(figure));
    dialog->resize(QSize(600, tables.empty() ? 120 : 560).boundedTo(parent->window()->size()));
    if (!tables.empty())
        addNumbers(*dialog, *column, *buttons, std::move(tables));
    column->addLayout(buttons);
    dialog->open();
}

} // namespace fitlab
