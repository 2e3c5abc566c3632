#include "core/lessons/step_review.h"

#include "core/lessons/allowed_changes.h"
#include "core/lessons/homework.h"
#include "core/lessons/marking.h"
#include "core/support/input_error.h"
#include "core/support/number_text.h"
#include "core/support/tr.h"

namespace fitlab {
namespace {

constexpr int sampleStudents = 20;

/// For how many of the sample students the mark of `responseTo` their own step is right.
int countRight(const Step& step, const std::function<Response(const Step&)>& responseTo, Monitor& monitor) {
    const Lesson lesson{.title = {}, .summary = {}, .steps = {step}, .isPersonal = true};
    int count = 0;
    for (int student = 1; student <= sampleStudents; ++student) {
        const Step own = forStudent(lesson, QString::number(student)).steps.front();
        count += markOf(own, responseTo(own), monitor).outcome == Mark::Outcome::Right ? 1 : 0;
    }
    return count;
}

StepReview reviewNumber(const Step& step, bool isPersonal, Monitor& monitor) {
    const Mark mark = markOf(step, {"0", {}}, monitor);
    if (!std::isfinite(mark.expected))
        return {{}, {mark.note}};
    if (step.question()->number->value())
        return {};
    const QString answer = numberText(mark.expected, 4);
    if (!isPersonal)
        return {{Tr::tr("The answer is %1.").arg(answer)}};
    const int copied =
        countRight(step, [&mark](const Step&) { return Response{exactText(mark.expected), {}}; }, monitor);
    StepReview review{{Tr::tr("On your data, the answer is %1.").arg(answer)}};
    (2 * copied > sampleStudents ? review.warnings : review.findings)
        << Tr::tr("Copying your number would be right for %1 of %2 sample students.").arg(copied).arg(sampleStudents);
    return review;
}

StepReview reviewGoal(const Step& step, bool isPersonal, Monitor& monitor) {
    const auto doingNothing = [](const Step& own) { return Response{{}, own.scene}; };
    const auto solving = [](const Step& own) { return Response{{}, own.goal()->solution}; };
    StepReview review;
    if (markOf(step, doingNothing(step), monitor).outcome == Mark::Outcome::Right)
        review.warnings << Tr::tr("The goal is reached before the student does anything.");
    else if (const int lucky = isPersonal ? countRight(step, doingNothing, monitor) : 0; lucky > 0)
        review.warnings << Tr::tr("The goal is reached from the start for %1 of %2 sample students.")
                               .arg(lucky)
                               .arg(sampleStudents);
    if (!step.goal()->solution)
        return review;
    if (const Mark mark = markOf(step, solving(step), monitor); !mark.note.isEmpty()) {
        review.warnings << Tr::tr("In homework, your solution would earn nothing. %1").arg(mark.note);
    } else if (mark.outcome != Mark::Outcome::Right) {
        review.warnings << Tr::tr("Your solution does not reach the goal.");
    } else if (isPersonal) {
        const int solved = countRight(step, solving, monitor);
        (solved < sampleStudents ? review.warnings : review.findings)
            << Tr::tr("Your solution reaches the goal for %1 of %2 sample students.").arg(solved).arg(sampleStudents);
    } else {
        review.findings << Tr::tr("Your solution reaches the goal.");
    }
    return review;
}

/// Whether the `later` step starts from the goal's solution, or shows results for the data that the question is about.
bool givesAway(const Step& later, const Step& step) {
    const auto hasDataOf = [&scene = later.scene](const Scene& other) {
        return scene.lab == other.lab && scene.seed == other.seed && scene.data == other.data &&
               scene.classes == other.classes;
    };
    const auto hasFitOf = [&](const Scene& other) { return hasDataOf(other) && later.scene.model == other.model; };
    if (const Goal* goal = step.goal())
        return goal->solution && hasFitOf(*goal->solution) && !hasFitOf(step.scene);
    const Question* question = step.question();
    if (!question || step.keepsResults() || (question->number && question->number->value()))
        return false;
    return (!later.question() || later.keepsResults()) && !later.isChallenge() && hasDataOf(question->revealed);
}

} // namespace

StepReview reviewOf(const Step& step, bool isPersonal, Monitor& monitor) {
    if (step.lacksKey())
        return {};
    if (step.goal())
        return reviewGoal(step, isPersonal, monitor);
    if (!step.question() || !step.question()->number)
        return {};
    StepReview review = reviewNumber(step, isPersonal, monitor);
    try {
        if (step.question()->isWork)
            allowedScene(step, step.question()->revealed);
    } catch (const InputError& error) {
        review.warnings << Tr::tr("In homework, students cannot set up the reveal. %1").arg(error.what());
    }
    return review;
}

QStringList reviewHomework(const Lesson& lesson, Monitor& monitor) {
    QStringList warnings;
    for (auto step = lesson.steps.begin(); step != lesson.steps.end(); ++step) {
        const QString number = QString::number(step - lesson.steps.begin() + 1);
        monitor.advance(static_cast<double>(step - lesson.steps.begin()), static_cast<double>(lesson.steps.size()));
        if (const Goal* goal = step->goal(); goal && goal->solution)
            withContext(Tr::tr("No student could hand in the solution of step %1").arg(number),
                        [&] { allowedScene(*step, *goal->solution); });
        for (const QString& warning : reviewOf(*step, lesson.isPersonal, monitor).warnings)
            warnings << Tr::tr("Step %1: %2").arg(number, warning);
        const auto later =
            std::find_if(step + 1, lesson.steps.end(), [&step](const Step& other) { return givesAway(other, *step); });
        if (later != lesson.steps.end())
            warnings << Tr::tr("Step %1 may give away the answer to step %2, since students can go back.")
                            .arg(QString::number(later - lesson.steps.begin() + 1), number);
    }
    return warnings;
}

} // namespace fitlab
