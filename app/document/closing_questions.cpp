#include "app/document/closing_questions.h"

#include "core/support/tr.h"

#include <QAbstractButton>
#include <QMessageBox>

namespace fitlab {

bool ClosingQuestions::mayClose() {
    commitTyping(*m_parts.window);
    const std::set<Loss> agreed = std::exchange(m_agreed, {});
    const auto closeAgain = [this, agreed] {
        m_agreed.insert(agreed.begin(), agreed.end());
        QMetaObject::invokeMethod(m_parts.window, &QWidget::close, Qt::QueuedConnection);
    };
    const auto losing = [this, closeAgain](Loss loss, const QString& label) -> Answer {
        return {label, [this, closeAgain, loss] {
                    m_agreed = {loss};
                    closeAgain();
                }};
    };
    Document& document = m_parts.document;
    const std::vector<Revision> setAside = document.history().setAside();
    if (m_parts.jobs.isWriting() && !agreed.contains(Loss::Writing)) {
        waitForWriting(losing(Loss::Writing, Tr::tr("&Stop and close now")), closeAgain);
    } else if (document.present().hasUnsavedPoints() && !agreed.contains(Loss::Points)) {
        askInDialog(m_parts.window, Tr::tr("Save the points that you edited?"),
                    {{Tr::tr("&Save"), [this, closeAgain] { m_files.save(closeAgain); }},
                     losing(Loss::Points, Tr::tr("Close &without saving"))});
    } else if (!setAside.empty() && !agreed.contains(Loss::PointsSetAside)) {
        askInDialog(m_parts.window, Tr::tr("Points that you typed or edited were replaced, and you did not save them."),
                    {{Tr::tr("&Show them"),
                      [&document, last = setAside.back()] { document.returnTo(Tr::tr("showing your points"), last); }},
                     losing(Loss::PointsSetAside, Tr::tr("Close &without saving"))});
    } else if (m_authoring.unsavedDraft() && !agreed.contains(Loss::Draft)) {
        askInDialog(m_parts.window, Tr::tr("Save the lesson that you are making?"),
                    {{Tr::tr("&Save"), [this, closeAgain] { m_authoring.save(closeAgain); }},
                     losing(Loss::Draft, Tr::tr("Close &without saving"))});
    } else {
        return true;
    }
    return false;
}

bool ClosingQuestions::wouldLoseWork() const {
    const Document& document = m_parts.document;
    return m_parts.jobs.isWriting() || document.present().hasUnsavedPoints() ||
           !document.history().setAside().empty() || m_authoring.unsavedDraft();
}

void ClosingQuestions::waitForWriting(const Answer& giveUp, const std::function<void()>& closeAgain) {
    QMessageBox* box = askInDialog(
        m_parts.window, Tr::tr("Fitlab is still saving or exporting. It will close when that is done."), {giveUp});
    box->button(QMessageBox::Cancel)->setText(Tr::tr("&Keep the window open"));
    box->setDefaultButton(QMessageBox::Cancel);
    // After a failure the window stays, to show it.
    connect(&m_parts.jobs, &FileJobs::failed, box, &QDialog::reject);
    connect(&m_parts.jobs, &FileJobs::writingEnded, box, [box, closeAgain] {
        if (box->isVisible()) {
            box->accept();
            closeAgain();
        }
    });
}

} // namespace fitlab
