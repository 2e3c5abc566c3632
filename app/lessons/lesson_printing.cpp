#include "app/lessons/lesson_printing.h"

#include "app/document/file_dialogs.h"
#include "app/lessons/lesson_progress.h"
#include "core/formats/files.h"
#include "core/support/bidi_text.h"
#include "core/support/tr.h"
#include "widgets/exports/handout_pdf.h"

#include <QDate>
#include <QFileInfo>
#include <QInputDialog>
#include <QRegularExpression>

namespace fitlab {

QString fileNameFor(const QString& words, const QString& ending) {
    static const QRegularExpression rest(R"([^\p{L}\p{M}\p{N}]+)");
    // 60 characters of any script stay within 255 bytes.
    return QString(words).left(60).replace(rest, " ").trimmed().replace(' ', '-') + '.' + ending;
}

void LessonPrinting::askToExportHandout(const Lesson& lesson, Answers answers) {
    askToWrite(Tr::tr("Export a handout"), answers == Answers::AtTheEnd ? "handout.pdf" : "questions.pdf",
               [lesson, answers](Monitor& monitor) { return handoutOf(lesson, monitor, answers); });
}

void LessonPrinting::askToSaveAnswers(const LessonProgress& progress) {
    const Lesson& lesson = progress.lesson();
    std::vector<SheetEntry> entries(lesson.steps.size());
    for (int index = 0; index < std::ssize(entries); ++index)
        entries[index] = {progress.responseTo(index), progress.earlierAnswersTo(index)};
    auto* dialog = new QInputDialog(m_parts.window);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(Tr::tr("Save my answers"));
    dialog->setLabelText(Tr::tr("Your name, as it should stand on the first page:"));
    dialog->setTextValue(lesson.student.isEmpty() ? m_student : lesson.student);
    const auto save = [this, lesson, entries](const QString& name) {
        m_student = name.simplified().left(maxChoiceLength);
        const QString date = QDate::currentDate().toString(Qt::ISODate);
        const QString signature = m_student.isEmpty() ? date : isolated(m_student) + " · " + date;
        askToWrite(Tr::tr("Save your answers as a PDF"),
                   fileNameFor(Tr::tr("answers") + ' ' + m_student + ' ' + lesson.title, "pdf"),
                   [=](Monitor& monitor) { return answerSheetOf(lesson, entries, signature, monitor); });
    };
    // Queued, so that this dialog has gone before the next one opens.
    connect(dialog, &QInputDialog::textValueSelected, this, save, Qt::QueuedConnection);
    dialog->open();
}

void LessonPrinting::askToWrite(const QString& title, const QString& suggestion,
                                const std::function<Handout(Monitor&)>& make) {
    askForFileToSave(m_parts.window, title, {"pdf"}, suggestion, [this, make](const QString& path) {
        m_parts.jobs.startWriting(Tr::tr("Exporting…"), [=, this](Monitor& monitor) {
            return [this, path, handout = std::make_shared<HandoutPdf>(make(monitor))] { write(handout, path); };
        });
    });
}

// Each picture is laid out in a turn of its own, so that the window stays alive.
void LessonPrinting::write(const std::shared_ptr<HandoutPdf>& handout, const QString& path) {
    if (!handout->isLaidOut())
        handout->layOutNextPicture();
    m_parts.jobs.startWriting(Tr::tr("Exporting…"), [=, this](Monitor& monitor) -> std::function<void()> {
        monitor.checkpoint();
        if (!handout->isLaidOut())
            return [=, this] { write(handout, path); };
        writeFile(path, handout->render(monitor));
        return [=, this] { m_parts.toast.inform(Tr::tr("Exported %1").arg(QFileInfo(path).fileName())); };
    });
}

} // namespace fitlab
