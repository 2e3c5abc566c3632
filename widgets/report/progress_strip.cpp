#include "widgets/report/progress_strip.h"

#include "core/support/tr.h"

#include <QBoxLayout>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>

namespace fitlab {

ProgressStrip::ProgressStrip(std::function<double()> share, QWidget* parent)
    : QWidget(parent), m_label(new QLabel(this)), m_bar(new QProgressBar(this)), m_button(new QPushButton(this)) {
    m_label->setObjectName("muted");
    m_bar->setTextVisible(false);
    m_bar->setMaximumWidth(110);
    m_bar->setMinimumWidth(30);
    m_label->setMinimumWidth(1);
    m_button->setProperty("labAction", true);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addWidget(m_label);
    row->addWidget(m_bar);
    row->addWidget(m_button);
    connect(m_button, &QPushButton::clicked, this,
            [this] { m_poll.isActive() ? emit stopRequested() : emit resumeRequested(); });
    connect(&m_poll, &QTimer::timeout, this, [this, share = std::move(share)] {
        const int thousandths = qRound(1000 * share());
        m_bar->setRange(0, thousandths > 0 ? 1000 : 0);
        m_bar->setValue(thousandths);
        m_poll.setInterval(80);
        show();
        emit takingLong();
    });
    hide();
}

void ProgressStrip::begin(const QString& activity) {
    m_label->setText(activity);
    m_bar->setAccessibleName(activity);
    m_button->setText(Tr::tr("Stop"));
    m_bar->show();
    if (!m_poll.isActive()) {
        hide();
        m_poll.start(300);
    }
}

void ProgressStrip::end() {
    m_poll.stop();
    hide();
}

void ProgressStrip::showStopped() {
    m_poll.stop();
    m_label->setText(Tr::tr("Stopped before the end"));
    m_button->setText(Tr::tr("Resume"));
    m_bar->hide();
    show();
}

} // namespace fitlab
