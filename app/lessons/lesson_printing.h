#pragma once

#include "app/window/window_parts.h"
#include "core/lessons/handout.h"

namespace fitlab {

class HandoutPdf;
class LessonProgress;

/// The PDF files of a lesson: a lecturer's handouts, and a student's answers.
class LessonPrinting : public QObject {
public:
    explicit LessonPrinting(const WindowParts& parts) : m_parts(parts) {}

    void askToExportHandout(const Lesson& lesson, Answers answers);
    /// Asks for the student's name, and then for the file's.
    void askToSaveAnswers(const LessonProgress& progress);

private:
    void askToWrite(const QString& title, const QString& suggestion, const std::function<Handout(Monitor&)>& make);
    void write(const std::shared_ptr<HandoutPdf>& handout, const QString& path);

    WindowParts m_parts;
    /// It is not kept in the settings, since students share computers.
    QString m_student;
};

/// A name for a file that every system accepts, and that leads into no other folder.
QString fileNameFor(const QString& words, const QString& ending);

} // namespace fitlab
