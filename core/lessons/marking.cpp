#include "core/lessons/marking.h"

#include "core/labs/lab.h"
#include "core/lessons/allowed_changes.h"
#include "core/lessons/homework.h"
#include "core/support/input_error.h"
#include "core/support/number_text.h"
#include "core/support/parallel.h"
#include "core/support/tr.h"

#include <mutex>
#include <numeric>

namespace fitlab {
namespace {

/// Marks steps, and keeps the results of each scene for the next step or student that has it. Threads may share it.
class StepMarker {
public:
    Mark markOf(const Step& step, const Response& response, Monitor& monitor) {
        if (!response.isAnswered())
            return {};
        if (!isJudged(step))
            return {Mark::Outcome::Listed};
        if (response.knewOutcome)
            return {Mark::Outcome::Wrong, undefined, Tr::tr("This answer was given after the result had been shown.")};
        try {
            if (step.goal())
                return markGoal(step, response.scene.value_or(step.scene), monitor);
            return step.question()->number ? markNumber(step, response.given, monitor)
                                           : markChoice(step, response.given);
        } catch (const InputError& error) {
            return {step.goal() ? Mark::Outcome::Wrong : Mark::Outcome::Listed, undefined, error.what()};
        }
    }

    /// Whether the question's proof holds on this student's data.
    bool isProved(const Step& step, Monitor& monitor) {
        try {
            return allHoldIn(step.question()->proof, step.scene, step.question()->revealed, monitor);
        } catch (const InputError&) {
            return false;
        }
    }

private:
    struct Computed {
        Facts facts;
        bool isComplete = false;
    };

    static Mark::Outcome outcomeOf(bool isRight) { return isRight ? Mark::Outcome::Right : Mark::Outcome::Wrong; }

    static Mark markChoice(const Step& step, const QString& given) {
        return {outcomeOf(given == step.question()->choices[step.question()->answer])};
    }

    Mark markNumber(const Step& step, const QString& given, Monitor& monitor) {
        const Question& question = *step.question();
        std::vector<Quantity> asked;
        if (const auto quantity = Quantity::named(question.number->quantity()))
            asked.push_back(*quantity);
        const Reading result = question.number->resultIn(factsFor(asked, true, step.scene, monitor),
                                                         factsFor(asked, false, question.revealed, monitor));
        if (!std::isfinite(result.value))
            throw InputError(Tr::tr("The scene has no result “%1”, so an answer cannot be judged.")
                                 .arg(question.number->quantity()));
        return {outcomeOf(question.number->accepts(given, result, question.isWork)), result.value};
    }

    Mark markGoal(const Step& step, const Scene& scene, Monitor& monitor) {
        return {outcomeOf(allHoldIn(step.goal()->claims, step.scene, allowedScene(step, scene), monitor))};
    }

    bool allHoldIn(const std::vector<Claim>& claims, const Scene& before, const Scene& now, Monitor& monitor) {
        std::vector<Quantity> compared;
        for (const Claim& claim : claims)
            std::ranges::copy(claim.quantities(), std::back_inserter(compared));
        return allHold(claims, factsFor(compared, true, before, monitor), factsFor(compared, false, now, monitor));
    }

    /// With the results among the quantities that are, or are not, of the step's start. The lab's first plot alone is
    /// tried first: it has the usual scores, and spares the sweep and the verdict.
    Facts factsFor(const std::vector<Quantity>& quantities, bool ofStart, const Scene& scene, Monitor& monitor) {
        const auto suffices = [&](const Computed& computed) {
            return computed.isComplete || std::ranges::all_of(quantities, [&](const Quantity& quantity) {
                       return quantity.isBefore() != ofStart || quantity.measure() == measures::none ||
                              std::isfinite(quantity.in(computed.facts, computed.facts).value);
                   });
        };
        Computed computed{{scene, {}}};
        if (suffices(computed))
            return computed.facts;
        {
            const std::scoped_lock lock(m_mutex);
            for (const Computed& kept : m_computed) {
                if (kept.facts.scene == scene && suffices(kept))
                    return kept.facts;
            }
        }
        computed.facts.readings = readingsOf(evaluateFully(scene, monitor, labOf(scene).plots.front().id));
        if (!suffices(computed))
            computed = {factsOf(scene, monitor), true};
        const std::scoped_lock lock(m_mutex);
        return m_computed.emplace_back(std::move(computed)).facts;
    }

    std::mutex m_mutex;
    std::vector<Computed> m_computed;
};

MarkedHandIn markHandIn(const Lesson& lesson, const HandIn& handIn, StepMarker& ofClass, Monitor& monitor) {
    const Lesson own = forStudent(lesson, handIn.student);
    StepMarker ofStudent;
    StepMarker& marker = lesson.isPersonal ? ofStudent : ofClass;
    MarkedHandIn marked{handIn};
    for (std::size_t index = 0; index < own.steps.size(); ++index) {
        const Step& step = own.steps[index];
        Mark mark = marker.markOf(step, handIn.responses[index], monitor);
        const bool isWrongChoice =
            mark.outcome == Mark::Outcome::Wrong && step.question() && !step.question()->choices.empty();
        if (lesson.isPersonal && isWrongChoice && !marker.isProved(step, monitor))
            mark.note = Tr::tr("The proof of the right choice does not hold on this student’s data.");
        marked.total += mark.outcome == Mark::Outcome::Right ? step.points() : 0;
        marked.marks.push_back(mark);
    }
    return marked;
}

/// Sorts them by student, and returns a sentence for each that it removes.
QStringList removeEarlierHandIns(std::vector<HandIn>& handIns) {
    std::map<QString, std::vector<HandIn>> byStudent;
    for (HandIn& handIn : handIns)
        byStudent[studentKey(handIn.student)].push_back(std::move(handIn));
    handIns.clear();
    QStringList sentences;
    for (auto& [key, own] : byStudent) {
        std::ranges::stable_sort(own, [](const HandIn& a, const HandIn& b) { return a.saved > b.saved; });
        for (std::size_t other = 1; other < own.size(); ++other) {
            sentences << Tr::tr("%1: the student “%2” also handed in %3, which is marked in its place.")
                             .arg(own[other].file, own[other].student, own.front().file);
            own.front().notes << Tr::tr("%1 has the same id, and is not marked.").arg(own[other].file);
        }
        handIns.push_back(std::move(own.front()));
    }
    return sentences;
}

} // namespace

QStringList MarkedHandIn::notes() const {
    QStringList all = handIn.notes;
    for (std::size_t index = 0; index < marks.size(); ++index) {
        if (!marks[index].note.isEmpty())
            all << Tr::tr("Step %1: %2").arg(QString::number(index + 1), marks[index].note);
    }
    return all;
}

int ClassMarks::count(int step, Mark::Outcome outcome) const {
    return static_cast<int>(std::ranges::count(
        students, outcome, [step](const MarkedHandIn& student) { return student.marks[step].outcome; }));
}

double ClassMarks::meanTotal() const {
    const auto add = [](double sum, const MarkedHandIn& student) { return sum + student.total; };
    return std::accumulate(students.begin(), students.end(), 0.0, add) / static_cast<double>(students.size());
}

QString summaryOf(const ClassMarks& marks) {
    QStringList sentences{Tr::tr("Hand-ins marked: %1.").arg(marks.students.size())};
    if (!marks.students.empty())
        sentences << Tr::tr("The mean total is %1 out of %2.")
                         .arg(numberText(marks.meanTotal()), numberText(judgedPoints(marks.lesson), 9));
    const auto hasNotes = [](const MarkedHandIn& student) { return !student.notes().empty(); };
    if (const auto noted = std::ranges::count_if(marks.students, hasNotes); noted > 0)
        sentences << Tr::tr("Students with a note to read: %1.").arg(noted);
    if (!marks.refused.empty())
        sentences << Tr::tr("Files not marked: %1.").arg(marks.refused.size());
    return sentences.join(' ');
}

bool isJudged(const Step& step) {
    const Question* question = step.question();
    return question ? !question->sketch && !question->isFreeText : step.goal() != nullptr;
}

double judgedPoints(const Lesson& lesson) {
    const auto add = [](double sum, const Step& step) { return sum + (isJudged(step) ? step.points() : 0); };
    return std::accumulate(lesson.steps.begin(), lesson.steps.end(), 0.0, add);
}

Mark markOf(const Step& step, const Response& response, Monitor& monitor) {
    return StepMarker().markOf(step, response, monitor);
}

ClassMarks markClass(const Lesson& lesson, std::vector<HandIn> handIns, Monitor& monitor) {
    requireKey(lesson);
    ClassMarks marks{lesson, {}, removeEarlierHandIns(handIns)};
    std::ptrdiff_t cells = 0;
    for (const Step& step : lesson.steps)
        cells = std::max<std::ptrdiff_t>(cells, step.scene.data.table ? std::ssize(step.scene.data.table->cells) : 0);
    StepMarker ofClass;
    computeInParallel(0, std::ssize(handIns), cells, monitor, [&](std::ptrdiff_t index, Monitor& own) {
        return [&, marked = markHandIn(lesson, handIns[index], ofClass, own)] {
            marks.students.push_back(marked);
            monitor.advance(static_cast<double>(marks.students.size()), static_cast<double>(handIns.size()));
        };
    });
    return marks;
}

} // namespace fitlab
