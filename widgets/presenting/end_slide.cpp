#include "widgets/presenting/end_slide.h"

#include "core/support/tr.h"
#include "widgets/dialogs/dialog_parts.h"

#include <QBoxLayout>
#include <QEvent>

namespace fitlab {

EndSlide::EndSlide(QWidget* window) : QFrame(window), m_title(plainLabel("endTitle")) {
    setObjectName("end-slide");
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(30, 30, 30, 16);
    column->addStretch();
    column->addWidget(m_title);
    column->addWidget(plainLabel("coverTitle", Tr::tr("The end")));
    column->addStretch();
    column->addWidget(
        plainLabel("muted", Tr::tr("Page Up or a click goes back. O shows the overview. Esc stops presenting.")));
    for (QLabel* label : findChildren<QLabel*>())
        label->setAlignment(Qt::AlignCenter);
    window->installEventFilter(this);
    hide();
}

void EndSlide::cover(const QString& title) {
    m_title->setText(title);
    setGeometry(window()->rect());
    raise();
    show();
}

bool EndSlide::eventFilter(QObject*, QEvent* event) {
    if (event->type() == QEvent::Resize)
        setGeometry(window()->rect());
    return false;
}

void EndSlide::mouseReleaseEvent(QMouseEvent*) {
    emit backRequested();
}

} // namespace fitlab
