#include "widgets/presenting/slide_overview.h"

#include "core/support/tr.h"
#include "widgets/dialogs/dialog_parts.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QListWidget>
#include <QStyle>

namespace fitlab {

SlideOverview::SlideOverview(QWidget* window)
    : QFrame(window), m_title(plainLabel("coverTitle")), m_list(new QListWidget) {
    setObjectName("slide-overview");
    m_list->setTabKeyNavigation(true);
    m_list->setAccessibleName(Tr::tr("Slides"));
    m_list->setWrapping(true);
    m_list->setResizeMode(QListView::Adjust);
    m_list->setWordWrap(true);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(30, 16, 30, 10);
    column->addWidget(m_title);
    column->addWidget(m_list, 1);
    column->addWidget(plainLabel("muted", Tr::tr("Choose with the arrow keys and Enter, or click. Esc goes back.")));
    connect(m_list, &QListWidget::clicked, this, [this](const QModelIndex& index) { finish(index.row()); });
    m_list->installEventFilter(this);
    window->installEventFilter(this);
    hide();
}

void SlideOverview::open(const QString& title, const QStringList& headlines, int present) {
    m_title->setText(title);
    m_list->clear();
    for (const QString& headline : headlines)
        m_list->addItem(QString("%1.  %2").arg(QString::number(m_list->count() + 1), headline.simplified()));
    m_list->setProperty("short", headlines.size() <= 10);
    m_list->style()->unpolish(m_list);
    m_list->style()->polish(m_list);
    raise();
    show();
    fitToWindow();
    m_list->setCurrentRow(present);
    m_list->setFocus();
}

// Up to four columns fill the window, and any more scroll sideways.
void SlideOverview::fitToWindow() {
    constexpr int mostRows = 14;
    setGeometry(window()->rect());
    layout()->activate();
    const int columns = std::clamp((m_list->count() + mostRows - 1) / mostRows, 1, 4);
    const int rows = std::clamp((m_list->count() + columns - 1) / columns, 10, mostRows);
    const QSize room = m_list->size() - QSize(16, 16);
    for (int row = 0; row < m_list->count(); ++row)
        m_list->item(row)->setSizeHint({room.width() / columns, room.height() / rows});
}

void SlideOverview::finish(std::optional<int> slide) {
    hide();
    emit closed();
    if (slide)
        emit chosen(*slide);
}

bool SlideOverview::takeKey(int key) {
    const int row = m_list->currentRow();
    switch (key) {
    case Qt::Key_Return:
    case Qt::Key_Enter:
    case Qt::Key_Space: finish(row); return true;
    case Qt::Key_Escape:
    case Qt::Key_O: finish(std::nullopt); return true;
    case Qt::Key_PageDown: m_list->setCurrentRow(std::min(row + 1, m_list->count() - 1)); return true;
    case Qt::Key_PageUp: m_list->setCurrentRow(std::max(row - 1, 0)); return true;
    default: return key == Qt::Key_Tab || key == Qt::Key_Backtab;
    }
}

bool SlideOverview::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::Resize && watched == window() && isVisible())
        fitToWindow();
    if (watched != m_list)
        return false;
    if (event->type() == QEvent::ShortcutOverride) {
        event->setAccepted(static_cast<QKeyEvent*>(event)->key() != Qt::Key_F5);
        return true;
    }
    return event->type() == QEvent::KeyPress && takeKey(static_cast<QKeyEvent*>(event)->key());
}

} // namespace fitlab
