#include "widgets/lessons/step_strip.h"

#include "core/labs/lab.h"
#include "core/support/tr.h"
#include "widgets/dialogs/dialog_parts.h"
#include "widgets/lessons/scene_card.h"

#include <QKeyEvent>
#include <QPainter>
#include <QScrollBar>
#include <QStyledItemDelegate>

namespace fitlab {
namespace {

constexpr QSize stepCellSize{124, 88};
constexpr int stepPictureRole = Qt::UserRole;
constexpr int stepMistakeRole = Qt::UserRole + 1;

QString kindName(TaskKind kind) {
    switch (kind) {
    case TaskKind::None: break;
    case TaskKind::Choice: return Tr::tr("Choice");
    case TaskKind::Sketch: return Tr::tr("Sketch");
    case TaskKind::Number: return Tr::tr("Number");
    case TaskKind::FreeText: return Tr::tr("Words");
    case TaskKind::Goal: return Tr::tr("Goal");
    case TaskKind::Challenge: return Tr::tr("Challenge");
    }
    return Tr::tr("Explore");
}

class StepPainter : public QStyledItemDelegate {
public:
    StepPainter(const Theme& theme, QObject* parent) : QStyledItemDelegate(parent), m_theme(theme) {}

    QSize sizeHint(const QStyleOptionViewItem&, const QModelIndex&) const override { return stepCellSize; }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        drawSceneCard(*painter, option.rect.adjusted(3, 2, -3, -2), m_theme,
                      {.picture = index.data(stepPictureRole).value<QImage>(),
                       .label = index.data().toString(),
                       .isSelected = option.state.testFlag(QStyle::State_Selected),
                       .hasFocus = option.state.testFlag(QStyle::State_HasFocus),
                       .hasMistake = index.data(stepMistakeRole).toBool()});
    }

private:
    const Theme& m_theme;
};

} // namespace

StepStrip::StepStrip(const Theme& theme) : m_theme(theme) {
    setObjectName("lesson-steps");
    setAccessibleName(Tr::tr("Steps"));
    setFlow(QListView::LeftToRight);
    setItemDelegate(new StepPainter(theme, this));
    setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    setFixedHeight(stepCellSize.height() + 9);
}

void StepStrip::showSteps(const std::vector<StepDraft>& steps, int current) {
    const QSignalBlocker quiet(this);
    const int total = static_cast<int>(steps.size());
    while (count() > total)
        delete takeItem(total);
    while (count() < total)
        addItem(QString());
    for (int row = 0; row < total; ++row) {
        const Step& step = steps[row].step;
        const QString mistake = mistakeIn(steps[row]);
        const QString words = step.text.isEmpty() ? labOf(step.scene).title : step.text.simplified().left(200);
        item(row)->setText(QString("%1  %2").arg(QString::number(row + 1),
                                                 mistake.isEmpty() ? kindName(steps[row].kind) : Tr::tr("Unfinished")));
        item(row)->setData(stepMistakeRole, !mistake.isEmpty());
        item(row)->setData(Qt::AccessibleDescriptionRole, (words + ' ' + mistake).trimmed());
        item(row)->setToolTip(tooltipOf(words));
    }
    setCurrentRow(std::min(std::max(0, current), total - 1));
}

void StepStrip::showPictures(const std::vector<QImage>& pictures) {
    for (int row = 0; row < count() && row < std::ssize(pictures); ++row) {
        if (item(row)->data(stepPictureRole).value<QImage>().cacheKey() != pictures[row].cacheKey())
            item(row)->setData(stepPictureRole, pictures[row]);
    }
}

void StepStrip::mouseMoveEvent(QMouseEvent* event) {
    if (!event->buttons().testFlag(Qt::LeftButton) || currentRow() < 0)
        return;
    const int pointed = std::clamp((event->pos().x() + horizontalOffset()) / stepCellSize.width(), 0, count() - 1);
    m_target = pointed == currentRow() || (m_target < 0 && !itemAt(event->pos())) ? -1 : pointed;
    scrollToItem(item(pointed));
    viewport()->update();
}

void StepStrip::mouseReleaseEvent(QMouseEvent* event) {
    if (const int target = std::exchange(m_target, -1); target >= 0)
        emit moved(currentRow(), target);
    else
        QListWidget::mouseReleaseEvent(event);
    viewport()->update();
}

void StepStrip::wheelEvent(QWheelEvent* event) {
    horizontalScrollBar()->setValue(horizontalScrollBar()->value() - event->angleDelta().x() - event->angleDelta().y());
}

void StepStrip::keyPressEvent(QKeyEvent* event) {
    const int by = event->key() == Qt::Key_Left ? -1 : event->key() == Qt::Key_Right ? 1 : 0;
    if (by != 0 && event->modifiers().testFlag(Qt::ControlModifier))
        emit moved(currentRow(), currentRow() + by);
    else if (event->matches(QKeySequence::Delete))
        emit removalRequested();
    else
        QListWidget::keyPressEvent(event);
    // The window would give an arrow key that leads nowhere to its slider.
    event->setAccepted(event->isAccepted() || by != 0);
}

void StepStrip::paintEvent(QPaintEvent* event) {
    QListWidget::paintEvent(event);
    QPainter painter(viewport());
    if (m_target >= 0) {
        const QRect cell = visualItemRect(item(m_target));
        painter.fillRect(m_target > currentRow() ? cell.right() - 2 : cell.left(), cell.top(), 3, cell.height(),
                         m_theme.text);
    } else if (count() == 0) {
        painter.setPen(m_theme.mutedText);
        painter.drawText(viewport()->rect(), Qt::AlignCenter | Qt::TextWordWrap,
                         Tr::tr("Set up a scene, and add it as the first step."));
    }
}

} // namespace fitlab
