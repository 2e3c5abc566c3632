#include "widgets/tables/rows_pane.h"

#include "core/support/tr.h"
#include "widgets/dialogs/dialog_parts.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QKeyEvent>
#include <QShortcut>
#include <QStyledItemDelegate>
#include <QTableView>

namespace fitlab {

namespace {

/// Qt ends an edit only some events after Enter. By then a quick typist's next digit may have joined the number.
class PromptDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

protected:
    bool eventFilter(QObject* editor, QEvent* event) override {
        const auto* key = event->type() == QEvent::KeyPress ? dynamic_cast<QKeyEvent*>(event) : nullptr;
        if (!key || (key->key() != Qt::Key_Return && key->key() != Qt::Key_Enter))
            return QStyledItemDelegate::eventFilter(editor, event);
        emit commitData(qobject_cast<QWidget*>(editor));
        emit closeEditor(qobject_cast<QWidget*>(editor), SubmitModelCache);
        return true;
    }
};

/// In the blank row, Enter, Tab and losing the focus go on to the next cell that needs a number.
class RowsView : public QTableView {
public:
    RowsView(const RowsModel& rows, RowsPane& pane) : m_rows(rows), m_pane(pane) {}

protected:
    bool event(QEvent* event) override {
        const auto* key = dynamic_cast<QKeyEvent*>(event);
        if (!key || key->key() != Qt::Key_Escape || !m_rows.endsInBlankRow() || state() == EditingState)
            return QTableView::event(event);
        // Accepting it as a ShortcutOverride keeps it from the window's own use of Esc.
        event->accept();
        if (event->type() == QEvent::KeyPress)
            emit m_pane.typingFinished();
        return true;
    }
    void closeEditor(QWidget* editor, QAbstractItemDelegate::EndEditHint hint) override {
        const bool isEntered = hint == QAbstractItemDelegate::SubmitModelCache ||
                               hint == QAbstractItemDelegate::EditNextItem ||
                               (hint == QAbstractItemDelegate::NoHint && !editor->hasFocus());
        const bool goesOn = isEntered && m_rows.isBlank(currentIndex().row());
        QTableView::closeEditor(editor, goesOn ? QAbstractItemDelegate::NoHint : hint);
        if (goesOn)
            setCurrentIndex(m_rows.nextToType());
    }

private:
    const RowsModel& m_rows;
    RowsPane& m_pane;
};

} // namespace

RowsPane::RowsPane(SceneEditor& editor, QWidget* parent)
    : QFrame(parent), m_model(new RowsModel(editor, this)), m_view(new RowsView(*m_model, *this)),
      m_note(plainLabel("muted")), m_add(namedButton("add-row", Tr::tr("Add a row"))),
      m_remove(namedButton("remove-rows", Tr::tr("Remove"))) {
    setObjectName("card");
    setFixedWidth(300);
    m_view->setObjectName("rows");
    m_view->setAccessibleName(Tr::tr("The points"));
    m_view->setModel(m_model);
    m_view->setItemDelegate(new PromptDelegate(m_view));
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
    const QModelIndex current = m_view->currentIndex();
    if (m_model->endsInBlankRow() && (!current.isValid() || m_model->isBlank(current.row()))) {
        if (!m_model->isBlank(current.row()))
            m_view->setCurrentIndex(m_model->nextToType());
        m_view->scrollToBottom();
    }
    m_add->setVisible(!m_model->endsInBlankRow());
    const DataRows* shown = m_model->rows();
    m_add->setEnabled(shown && shown->editable);
    m_remove->setEnabled(shown && shown->editable);
    if (!shown)
        m_note->setText(Tr::tr("This page has no table of points."));
    else if (shown->isLocked)
        m_note->setText(Tr::tr("The points cannot be edited here at the moment."));
    else if (m_model->endsInBlankRow())
        m_note->setText(Tr::tr(
            "Type each number and press Enter. When you have finished, press Esc to go to the model’s controls."));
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
        for (int row = range.top(); row <= range.bottom() && !m_model->isBlank(row); ++row)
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
