#include "widgets/tables/rows_pane.h"

#include "core/support/tr.h"
#include "widgets/dialog_parts.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QShortcut>
#include <QTableView>

namespace fitlab {

RowsPane::RowsPane(SceneEditor& editor, QWidget* parent)
    : QFrame(parent), m_model(new RowsModel(editor, this)), m_view(new QTableView), m_note(plainLabel("muted")),
      m_add(namedButton("add-row", Tr::tr("Add a row"))), m_remove(namedButton("remove-rows", Tr::tr("Remove"))) {
    setObjectName("card");
    setFixedWidth(300);
    m_view->setObjectName("rows");
    m_view->setAccessibleName(Tr::tr("The points"));
    m_view->setModel(m_model);
    m_view->setTabKeyNavigation(false);
    m_view->setWordWrap(false);
    m_view->setSelectionBehavior(QAbstractItemView::SelectRows);
    m_view->verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    m_view->verticalHeader()->setDefaultSectionSize(26);
    m_view->verticalHeader()->setResizeContentsPrecision(30);
    // To embolden a header, Qt asks of every row whether it is selected.
    m_view->horizontalHeader()->setHighlightSections(false);
    m_view->horizontalHeader()->setMinimumSectionSize(68);
    m_view->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    m_view->horizontalHeader()->setDefaultAlignment(Qt::AlignLeft);
    m_view->horizontalHeader()->setTextElideMode(Qt::ElideRight);
    QToolButton* close = glyphButton("close-rows", "×", Tr::tr("Close the table"));

    auto* header = new QHBoxLayout;
    header->addWidget(plainLabel("section", Tr::tr("Points")), 1);
    header->addWidget(close);
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(m_add);
    buttons->addWidget(m_remove);
    auto* column = new QVBoxLayout(this);
    column->addLayout(header);
    column->addWidget(m_view, 1);
    column->addWidget(m_note);
    column->addLayout(buttons);
    setFocusProxy(m_view);

    connect(close, &QToolButton::clicked, this, &RowsPane::closeRequested);
    connect(m_add, &QPushButton::clicked, this, [this] {
        m_wantedRow = m_model->rowCount();
        m_model->duplicate(m_view->currentIndex().isValid() ? m_view->currentIndex().row() : m_model->rowCount() - 1);
    });
    connect(m_remove, &QPushButton::clicked, this, &RowsPane::removeSelected);
    for (const Qt::Key key : {Qt::Key_Delete, Qt::Key_Backspace})
        new QShortcut(key, m_view, [this] { removeSelected(); }, Qt::WidgetShortcut);
    connect(m_view->selectionModel(), &QItemSelectionModel::currentRowChanged, this, &RowsPane::announceChoice);
    showRows(nullptr);
}

void RowsPane::showRows(std::shared_ptr<const DataRows> rows) {
    m_model->setRows(std::move(rows));
    const DataRows* shown = m_model->rows();
    m_add->setEnabled(shown && shown->editable);
    m_remove->setEnabled(shown && shown->editable);
    if (!shown)
        m_note->setText(Tr::tr("This page has no table of points."));
    else if (shown->editable)
        m_note->setText(Tr::tr("Type into a cell to change it. No file is changed."));
    else if (std::ssize(shown->table->cells) > maxEditableCells)
        m_note->setText(
            Tr::tr("A table of more than %1 values cannot be edited here.").arg(numberText(maxEditableCells, 7)));
    else
        m_note->setText(Tr::tr("Hide the second input to edit the points."));
    if (const auto row = std::exchange(m_wantedRow, std::nullopt))
        m_view->selectRow(std::min(*row, m_model->rowCount() - 1));
    announceChoice();
}

void RowsPane::showPoint(const QPointF& place) {
    if (const auto row = isVisible() ? m_model->rowAt(place) : std::nullopt)
        m_view->setCurrentIndex(m_model->index(*row, std::max(0, m_view->currentIndex().column())));
}

void RowsPane::removeSelected() {
    if (!m_remove->isEnabled())
        return;
    std::vector<qsizetype> rows;
    for (const QItemSelectionRange& range : m_view->selectionModel()->selection()) {
        for (int row = range.top(); row <= range.bottom(); ++row)
            rows.push_back(row);
    }
    if (rows.empty())
        return;
    m_wantedRow = static_cast<int>(rows.front());
    m_model->remove(rows);
}

void RowsPane::announceChoice() {
    const QModelIndex current = m_view->currentIndex();
    emit pointChosen(isVisible() && current.isValid() ? std::optional(m_model->placeOf(current.row())) : std::nullopt);
}

void RowsPane::hideEvent(QHideEvent*) {
    emit pointChosen(std::nullopt);
}

} // namespace fitlab
