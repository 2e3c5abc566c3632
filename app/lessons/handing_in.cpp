#include "app/lessons/handing_in.h"

#include "app/document/file_dialogs.h"
#include "app/lessons/lesson_printing.h"
#include "core/formats/files.h"
#include "core/formats/hand_in_file.h"
#include "core/formats/lesson_file.h"
#include "core/lessons/homework.h"
#include "core/support/input_error.h"
#include "core/support/tr.h"

#include <QFileInfo>
#include <QLocale>

namespace fitlab {
namespace {

bool lacksAnswer(const Step& step, const Response& response) {
    if (const Question* question = step.question())
        return question->number ? !numberAnswered(response.given) : !response.isAnswered();
    return step.goal() && !response.isAnswered();
}

/// Compared as a hand-in has them, which writes 0.50 as 0.5, and keeps no title or style of a scene.
bool areOneAnswer(const Lesson& lesson, const Step& step, const Response& a, const Response& b) {
    const Lesson holder{.title = {}, .summary = {}, .steps = {step}, .student = lesson.student};
    return handInToJson(holder, {a}, {}) == handInToJson(holder, {b}, {});
}

} // namespace

void HandingIn::askToHandIn() {
    const LessonProgress& progress = *m_player.progress();
    const Lesson& lesson = progress.lesson();
    std::vector<Response> responses;
    QStringList missing;
    int firstMissing = 0;
    for (int index = 0; index < std::ssize(lesson.steps); ++index) {
        const Step& step = lesson.steps[index];
        Response& response = responses.emplace_back(progress.responseTo(index));
        if (lacksAnswer(step, response)) {
            firstMissing = missing.empty() ? index : firstMissing;
            missing << QString::number(index + 1);
        }
        // On a student's own data, the settings that a goal starts with may reach it.
        if (step.goal() && step.lacksKey() && !response.isAnswered() && progress.isDone(index))
            response.scene = step.scene;
    }
    const auto save = [this, lesson, responses] { askToSave(lesson, responses); };
    if (missing.empty())
        return save();
    askInDialog(
        m_parts.window,
        missing.size() == 1 ? Tr::tr("You have not answered step %1.").arg(missing.front())
                            : Tr::tr("You have not answered steps %1.").arg(QLocale().createSeparatedList(missing)),
        {{Tr::tr("&Go to step %1").arg(firstMissing + 1), [this, firstMissing] { m_player.jumpTo(firstMissing); }},
         {Tr::tr("&Save the file anyway…"), save}});
}

void HandingIn::askToSave(const Lesson& lesson, const std::vector<Response>& responses) {
    const auto write = [this, lesson, responses](const QString& path) {
        m_parts.jobs.startWriting(Tr::tr("Saving…"), [=, this](Monitor&) {
            writeFile(path, handInToJson(lesson, responses, QDateTime::currentDateTimeUtc()));
            return [this, path] {
                m_parts.toast.warn(Tr::tr("Saved %1. Now send this file as your course asks, since Fitlab sends "
                                          "nothing. Open it to go on, on any computer.")
                                       .arg(QFileInfo(path).fileName()));
            };
        });
    };
    askForFileToSave(m_parts.window, Tr::tr("Save the file to hand in"), {"fitanswers"},
                     fileNameFor(lesson.student + ' ' + lesson.title, "fitanswers"), write);
}

void HandingIn::open(const QString& path) {
    const Lesson* playing = m_player.lesson();
    const std::optional<Lesson> present = playing && playing->isHomework() ? std::optional(*playing) : std::nullopt;
    m_parts.jobs.start(Tr::tr("Opening…"), [this, path, present](Monitor&) -> std::function<void()> {
        const HandInFile file = HandInFile::read(path, QFileInfo(path).fileName());
        // The open lesson may be a correction of the one in the file.
        for (const std::optional<Lesson>& lesson : {present, file.lesson()}) {
            if (!lesson || !file.answers(*lesson))
                continue;
            return [this, own = forStudent(*lesson, file.student()),
                    responses = file.answersTo(*lesson, StepDigests(*lesson)).responses] { resume(own, responses); };
        }
        return [this, file] { askForLessonOf(file); };
    });
}

void HandingIn::askForLessonOf(const HandInFile& file) {
    const auto use = [this, file](const QString& path) {
        m_parts.jobs.start(Tr::tr("Opening…"), [this, file, path](Monitor&) {
            const Lesson lesson = lessonFromJson(readFile(path), path);
            const HandIn handIn = file.answersTo(lesson, StepDigests(lesson));
            if (!lesson.isHomework())
                throw InputError(
                    Tr::tr("%1 is not homework. Choose the students’ copy.").arg(QFileInfo(path).fileName()));
            return [this, own = forStudent(lesson, file.student()), handIn] { resume(own, handIn.responses); };
        });
    };
    const auto choose = [this, use] {
        askForFileToOpen(m_parts.window, Tr::tr("Open a lesson"), Tr::tr("Lessons (*.fitlesson)"), use);
    };
    askInDialog(m_parts.window,
                file.title().isEmpty()
                    ? Tr::tr("To go on with these answers, open the homework that they belong to.")
                    : Tr::tr("To go on with these answers, open the homework “%1”.").arg(file.title().left(80)),
                {{Tr::tr("&Choose its file…"), choose}});
}

void HandingIn::resume(const Lesson& lesson, const std::vector<Response>& responses) {
    m_player.play(lesson);
    std::vector<Response> lacking = responses;
    QStringList differing;
    for (int index = 0; index < std::ssize(responses); ++index) {
        const Response kept = m_player.progress()->responseTo(index);
        if (!kept.isAnswered())
            continue;
        if (responses[index].isAnswered() && !areOneAnswer(lesson, lesson.steps[index], kept, responses[index]))
            differing << QString::number(index + 1);
        lacking[index] = {};
    }
    m_player.takeAnswers(lacking);
    if (differing.empty())
        return;
    askInDialog(m_parts.window,
                Tr::tr("This computer has other answers than the file, in these steps: %1. Which do you want?")
                    .arg(QLocale().createSeparatedList(differing)),
                {{Tr::tr("&Keep this computer’s")},
                 {Tr::tr("&Use the file’s"), [this, responses] { m_player.takeAnswers(responses); }}});
}

} // namespace fitlab
