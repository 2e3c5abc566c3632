#include "app/lessons/marking_dialog.h"

#include "app/lessons/lesson_printing.h"
#include "app/platform/platform.h"
#include "core/formats/files.h"
#include "core/formats/lesson_file.h"
#include "core/formats/marks_file.h"
#include "core/lessons/homework.h"
#include "core/support/bidi_text.h"
#include "core/support/input_error.h"
#include "core/support/tr.h"
#include "widgets/access/screen_reader.h"
#include "widgets/dialogs/dialog_parts.h"
#include "widgets/lessons/marks_view.h"

#include <QBoxLayout>
#include <QFileInfo>
#include <QPointer>
#include <QScreen>

namespace fitlab {

MarkingDialog::MarkingDialog(QWidget* window, FileJobs& saving, const Theme& theme, std::optional<Lesson> lesson)
    : QDialog(window), m_saving(saving), m_theme(theme), m_lesson(std::move(lesson)), m_title(plainLabel("coverTitle")),
      m_summary(plainLabel("marks-summary")), m_message(plainLabel("failure")), m_status(plainLabel("muted")),
      m_save(namedButton("save-marks", Tr::tr("Save the marks as CSV…"))), m_body(new QVBoxLayout), m_jobs(this) {
    setWindowTitle(Tr::tr("Mark hand-ins"));
    setObjectName("marking");
    setAttribute(Qt::WA_DeleteOnClose);
    auto* heading = new QHBoxLayout;
    heading->addWidget(m_title, 1);
    const auto addButton = [this](QBoxLayout& row, const char* name, const QString& text, const auto& run) {
        QPushButton* button = namedButton(name, text);
        connect(button, &QPushButton::clicked, this, run);
        row.addWidget(button);
        return button;
    };
    addButton(*heading, "mark-lesson", Tr::tr("Choose the &lesson…"), [this] { askForLesson(); });
    addButton(*heading, "mark-folder", Tr::tr("Mark a &folder…"), [this] {
        askForFolder(this, Tr::tr("Choose the folder of hand-ins"),
                     [this](const QString& path) { useHandIns({path}); });
    })->setHidden(isInBrowser());
    addButton(*heading, "mark-files", Tr::tr("Mark f&iles…"), [this] {
        askForFilesToOpen(this, Tr::tr("Choose the hand-ins"), Tr::tr("Hand-ins (*.fitanswers)"),
                          [this](const QStringList& paths) { useHandIns(paths); });
    });
    m_message->setAlignment(Qt::AlignCenter);
    m_body->addWidget(m_message, 1);
    m_save->setProperty("leads", true);
    connect(m_save, &QPushButton::clicked, this, &MarkingDialog::askToSave);
    auto* footer = new QHBoxLayout;
    footer->addWidget(m_status, 1);
    footer->addWidget(m_jobs.progressStrip());
    footer->addWidget(m_save);
    addButton(*footer, "close-marks", Tr::tr("Close"), [this] { reject(); });
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(18, 14, 18, 14);
    column->addLayout(heading);
    column->addWidget(m_summary);
    column->addLayout(m_body, 1);
    column->addLayout(footer);
    resize(QSize(1060, 760).boundedTo(screen()->availableSize() - QSize(40, 80)));
    connect(&m_jobs, &FileJobs::failed, this, &MarkingDialog::showMessage);
    connect(m_jobs.progressStrip(), &ProgressStrip::stopRequested, this,
            [this] { showMessage(Tr::tr("The marking was stopped. Choose the hand-ins to start again.")); });
    mark();
}

void MarkingDialog::askForLesson() {
    const auto open = [this](const QString& path) {
        ++m_runs;
        m_jobs.start(Tr::tr("Opening…"), [this, path](Monitor&) {
            const Lesson lesson = lessonFromJson(readFile(path), path);
            withContext(QFileInfo(path).fileName(), [&lesson] { requireKey(lesson); });
            return [this, lesson] {
                m_lesson = lesson;
                mark();
            };
        });
    };
    askForFileToOpen(this, Tr::tr("Choose the lesson with the answers"), Tr::tr("Lessons (*.fitlesson)"), open);
}

void MarkingDialog::useHandIns(const QStringList& paths) {
    m_paths = paths;
    mark();
}

void MarkingDialog::mark() {
    m_title->setText(!m_lesson                   ? Tr::tr("No lesson yet")
                     : m_lesson->title.isEmpty() ? Tr::tr("Untitled lesson")
                                                 : m_lesson->title.simplified().left(80));
    if (!m_lesson)
        return showMessage(Tr::tr("Choose the lesson that you set: your own file with the answers, and not the "
                                  "students’ copy."));
    if (m_paths.empty())
        return showMessage(Tr::tr("Choose the .fitanswers files that your students handed in."));
    showMessage(Tr::tr("Marking…"));
    m_jobs.start(Tr::tr("Marking…"), [this, lesson = *m_lesson, paths = m_paths, run = ++m_runs](Monitor& outer) {
        CancellingMonitor monitor([&](double share) {
            outer.advance(share, 1);
            return m_runs != run;
        });
        return [this, run, marks = std::make_shared<const ClassMarks>(markFiles(lesson, paths, monitor))] {
            if (m_runs == run)
                showMarks(marks);
        };
    });
}

void MarkingDialog::showMessage(const QString& text) {
    delete std::exchange(m_view, nullptr);
    m_marks.reset();
    m_summary->clear();
    m_status->clear();
    m_save->hide();
    showAndAnnounce(*m_message, withQuotesIsolated(text));
}

void MarkingDialog::showMarks(std::shared_ptr<const ClassMarks> marks) {
    m_marks = std::move(marks);
    m_summary->setText(summaryOf(*m_marks));
    announce(*this, m_summary->text());
    m_message->hide();
    m_body->addWidget(m_view = new MarksView(m_marks, m_theme), 1);
    m_save->setVisible(!m_marks->students.empty());
}

void MarkingDialog::askToSave() {
    const QString name = fileNameFor(Tr::tr("marks") + ' ' + m_marks->lesson.title, "csv");
    askForFileToSave(this, Tr::tr("Save the marks"), {"csv"}, name, [this, marks = m_marks](const QString& path) {
        m_saving.startWriting(Tr::tr("Saving…"), [status = QPointer(m_status), marks, path](Monitor&) {
            QString news = Tr::tr("Saved %1").arg(QFileInfo(path).fileName());
            try {
                writeFile(path, marksToCsv(*marks));
            } catch (const std::runtime_error& error) {
                news = Tr::tr("Not saved. %1").arg(error.what());
            }
            return [status, news] {
                if (status)
                    showAndAnnounce(*status, news);
            };
        });
    });
}

} // namespace fitlab
