// Times the marking of 200 hand-ins of a personal homework with 10 judged steps, from their files to the CSV.

#include "core/formats/files.h"
#include "core/formats/hand_in_file.h"
#include "core/formats/lesson_file.h"
#include "core/formats/marks_file.h"
#include "core/lessons/homework.h"

#include <QCoreApplication>
#include <QElapsedTimer>
#include <QTemporaryDir>

#include <cstdio>

namespace {

using namespace fitlab;

constexpr int students = 200;

/// The first ten goals and number questions of these built-in lessons, which are repeated if they have fewer.
Lesson homeworkFrom(const QStringList& ids) {
    std::vector<Step> tasks;
    for (const QString& id : ids) {
        const Lesson lesson = lessonNamed(id);
        std::ranges::copy_if(lesson.steps, std::back_inserter(tasks), [](const Step& step) {
            return step.goal() || (step.question() && step.question()->number);
        });
    }
    Lesson lesson{.title = "Benchmark", .summary = {}, .steps = {}, .isPersonal = true};
    for (std::size_t index = 0; index < 10; ++index) {
        Step& step = lesson.steps.emplace_back(tasks[index % tasks.size()]);
        step.id = newId();
        // A repeated step must not be answered from the results of the first.
        const auto shift = static_cast<std::int64_t>(index / tasks.size());
        step.scene.seed += shift;
        if (auto* goal = std::get_if<Goal>(&step.task); goal && goal->solution)
            goal->solution->seed += shift;
        if (auto* question = std::get_if<Question>(&step.task))
            question->revealed.seed += shift;
    }
    return withIds(lesson);
}

void timeMarking(const QStringList& ids) {
    const Lesson lesson = homeworkFrom(ids);
    const QTemporaryDir folder;
    for (int student = 0; student < students; ++student) {
        const QString id = QString("s%1").arg(student);
        std::vector<Response> responses;
        const Lesson own = forStudent(lesson, id);
        responses.reserve(own.steps.size());
        for (const Step& step : own.steps)
            responses.push_back(step.goal() ? Response{{}, step.goal()->solution} : Response{"0.1", {}});
        writeFile(folder.filePath(id + ".fitanswers"), handInToJson(studentsCopyOf(own), responses, {}));
    }
    QElapsedTimer clock;
    clock.start();
    Monitor monitor;
    const ClassMarks marks = markFiles(lesson, {folder.path()}, monitor);
    writeFile(folder.filePath("marks.csv"), marksToCsv(marks));
    std::printf("%-55s %6lld ms   %s\n", qPrintable(ids.join(' ')), clock.elapsed(), qPrintable(summaryOf(marks)));
}

} // namespace

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    if (const QStringList ids = QCoreApplication::arguments().mid(1); !ids.empty()) {
        timeMarking(ids);
        return 0;
    }
    timeMarking({"overfitting", "features", "splines", "by-hand"});
    timeMarking({"regularization", "validation", "bias-and-variance", "more-data"});
    timeMarking({"classification", "gradient-descent"});
    return 0;
}
