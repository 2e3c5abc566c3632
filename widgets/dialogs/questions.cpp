#include "widgets/dialogs/questions.h"

#include "core/support/bidi_text.h"
#include "core/support/tr.h"
#include "widgets/access/screen_reader.h"
#include "widgets/dialogs/dialog_parts.h"

#include <QBoxLayout>
#include <QMessageBox>
#include <QRegularExpression>

namespace fitlab {
namespace {

QPushButton* answerButton(const std::vector<Answer>& answers, const Answer& answer) {
    return namedButton(QString("answer-%1").arg(&answer - answers.data() + 1), answer.label);
}

} // namespace

QWidget* answerButtons(const std::vector<Answer>& answers, const std::function<void()>& dismiss) {
    auto* buttons = new QWidget;
    auto* row = new QHBoxLayout(buttons);
    row->setContentsMargins({});
    for (const Answer& answer : answers) {
        QPushButton* button = answerButton(answers, answer);
        row->addWidget(button);
        QObject::connect(button, &QPushButton::clicked, button, [dismiss, run = answer.run] {
            dismiss();
            run();
        });
    }
    return buttons;
}

void announceAnswers(QWidget& source, const std::vector<Answer>& answers) {
    QStringList labels;
    for (const Answer& answer : answers)
        labels << QString(answer.label).replace(QRegularExpression("&(.)"), "\\1");
    announce(source, Tr::tr("Tab leads to these buttons: %1").arg(labels.join("; ")));
}

QMessageBox* askInDialog(QWidget* parent, const QString& question, const std::vector<Answer>& answers) {
    auto* box =
        new QMessageBox(QMessageBox::Question, "Fitlab", withQuotesIsolated(question), QMessageBox::Cancel, parent);
    box->setTextFormat(Qt::PlainText);
    box->setAttribute(Qt::WA_DeleteOnClose);
    for (const Answer& answer : answers) {
        QPushButton* button = answerButton(answers, answer);
        box->addButton(button, QMessageBox::AcceptRole);
        if (!box->defaultButton())
            box->setDefaultButton(button);
        // The box closes first, since it was connected first.
        QObject::connect(button, &QPushButton::clicked, parent, answer.run);
    }
    box->open();
    return box;
}

void showMessage(QWidget* parent, const QString& title, const QString& text) {
    auto* box = new QMessageBox(QMessageBox::Information, title, withQuotesIsolated(text), QMessageBox::Ok, parent);
    box->setTextFormat(Qt::PlainText);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->open();
}

QWidget* showNotice(QBoxLayout& column, const QString& text, const std::vector<Answer>& answers) {
    auto* notice = new QFrame;
    notice->setObjectName("notice");
    QWidget* buttons = answerButtons(answers, [notice] {
        notice->hide();
        notice->deleteLater();
    });
    auto* row = new QHBoxLayout(notice);
    row->setContentsMargins(18, 6, 10, 6);
    row->addWidget(plainLabel("noticeText", withQuotesIsolated(text)), 1);
    row->addWidget(buttons);
    column.addWidget(notice);
    announce(*notice, text);
    announceAnswers(*notice, answers);
    return notice;
}

} // namespace fitlab
