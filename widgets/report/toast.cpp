#include "widgets/report/toast.h"

#include "core/support/bidi_text.h"
#include "core/support/tr.h"
#include "widgets/access/screen_reader.h"
#include "widgets/dialogs/dialog_parts.h"

#include <QBoxLayout>
#include <QEvent>
#include <QLabel>
#include <QStyle>
#include <QToolButton>

namespace fitlab {

Toast::Toast(QWidget* parent) : QFrame(parent), m_label(plainLabel({})) {
    setObjectName("toast");
    m_label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    QToolButton* close = glyphButton("close-message", "×", Tr::tr("Close the message"));
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(16, 9, 8, 9);
    row->addWidget(m_label, 1);
    row->addWidget(close, 0, Qt::AlignTop);
    m_timeout.setSingleShot(true);
    connect(close, &QToolButton::clicked, this, &QWidget::hide);
    connect(&m_timeout, &QTimer::timeout, this, &QWidget::hide);
    parent->installEventFilter(this);
    hide();
}

void Toast::inform(const QString& text) {
    present(text, false);
    m_timeout.start(4000);
}

void Toast::warn(const QString& text) {
    present(text, false);
}

void Toast::fail(const QString& text) {
    present(text, true);
}

void Toast::clearFailure() {
    if (m_isFailure)
        hide();
}

void Toast::ask(const QString& text, const std::vector<Answer>& answers) {
    present(text, false);
    m_answers = answerButtons(answers, [this] { hide(); });
    qobject_cast<QBoxLayout*>(layout())->insertWidget(1, m_answers);
    m_answers->show();
    announceAnswers(*this, answers);
    place();
}

QString Toast::text() const {
    return isHidden() ? QString() : m_label->text();
}

void Toast::present(const QString& text, bool failure) {
    m_timeout.stop();
    if (QWidget* answers = std::exchange(m_answers, nullptr)) {
        answers->hide();
        answers->deleteLater();
    }
    m_label->setText(withQuotesIsolated(text.left(1500)));
    m_isFailure = failure;
    setProperty("failure", failure);
    style()->polish(this);
    for (QWidget* widget : findChildren<QWidget*>())
        style()->polish(widget);
    place();
    show();
    raise();
    announce(*this, m_label->text());
}

void Toast::place() {
    const QSize room = parentWidget()->size();
    const int answersWidth = m_answers ? m_answers->sizeHint().width() + 20 : 0;
    const int width = std::min(
        {fontMetrics().horizontalAdvance(m_label->text()) + 80 + answersWidth, 680 + answersWidth, room.width() - 40});
    const int height = layout()->totalHeightForWidth(width);
    setGeometry((room.width() - width) / 2, room.height() - height - 52, width, height);
}

bool Toast::eventFilter(QObject*, QEvent* event) {
    if (event->type() == QEvent::Resize)
        place();
    return false;
}

} // namespace fitlab
