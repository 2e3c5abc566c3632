#include "core/lessons/lesson_draft.h"

#include "core/labs/lab.h"
#include "core/lessons/homework.h"
#include "core/scene/parameter.h"
#include "core/scene/plot_style.h"
#include "core/scene/rules.h"
#include "core/support/input_error.h"
#include "core/support/number_text.h"
#include "core/support/tr.h"

namespace fitlab {
namespace {

StepDraft draftOfStep(const Step& step) {
    StepDraft draft{step, step.isChallenge() ? TaskKind::Challenge : TaskKind::None};
    draft.step.task = {};
    if (step.question() || step.goal())
        draft.points = exactText(step.points());
    if (const Question* question = step.question()) {
        draft.kind = question->sketch       ? TaskKind::Sketch
                     : question->number     ? TaskKind::Number
                     : question->isFreeText ? TaskKind::FreeText
                                            : TaskKind::Choice;
        draft.choices = question->choices;
        draft.answer = question->answer;
        draft.sketch = question->sketch;
        if (question->number) {
            draft.quantity = question->number->quantity();
            draft.value = question->number->value() ? exactText(*question->number->value()) : QString();
            draft.tolerance = question->number->toleranceText();
        }
        draft.explanation = question->explanation;
        if (question->revealed != step.scene)
            draft.revealed = question->revealed;
        draft.proof = question->proof;
        draft.isWork = question->isWork;
    } else if (const Goal* goal = step.goal()) {
        draft.kind = TaskKind::Goal;
        QStringList comparisons;
        for (const Claim& claim : goal->claims)
            comparisons << claim.text();
        draft.reach = comparisons.join("; ");
        draft.hint = goal->hint;
        draft.success = goal->success;
        draft.solution = goal->solution;
    }
    return draft;
}

/// `complaint` takes the limit and the length.
void requireShortText(const QString& text, const QString& complaint) {
    if (text.size() > maxTextLength)
        throw InputError(complaint.arg(maxTextLength).arg(text.size()));
}

QStringList withoutBlanks(QStringList texts) {
    texts.removeIf([](const QString& text) { return text.trimmed().isEmpty(); });
    return texts;
}

bool fitsInLessonFile(const QStringList& texts, int maxCount) {
    return texts.size() <= maxCount &&
           std::ranges::all_of(texts, [](const QString& text) { return text.size() <= maxChoiceLength; });
}

double pointsOfDraft(const StepDraft& draft) {
    const double points = parseNumber(draft.points.trimmed()).value_or(-1);
    if (points < 0 || points > maxPoints)
        throw InputError(Tr::tr("The points must be a number from 0 to %1.").arg(maxPoints));
    return points;
}

Question questionOfDraft(const StepDraft& draft) {
    requireShortText(draft.explanation, Tr::tr("An explanation has at most %1 characters, and this one has %2."));
    Question question{{}, 0, {}, draft.revealed.value_or(draft.step.scene), draft.explanation, draft.proof};
    question.isFreeText = draft.kind == TaskKind::FreeText;
    question.isWork = draft.isWork && draft.kind != TaskKind::Sketch;
    question.points = pointsOfDraft(draft);
    if (draft.kind == TaskKind::Sketch)
        question.sketch = draft.sketch.value_or(SketchRequest{labOf(draft.step.scene).plots.front().id});
    if (draft.kind == TaskKind::Number)
        question.number = draft.quantity.isEmpty() ? NumberRequest::fixed(draft.value, draft.tolerance)
                                                   : NumberRequest(draft.quantity, draft.tolerance);
    if (draft.kind != TaskKind::Choice)
        return question;
    question.choices = withoutBlanks(draft.choices);
    question.answer = static_cast<int>(withoutBlanks(draft.choices.mid(0, draft.answer)).size());
    if (question.choices.size() < 2 || !fitsInLessonFile(question.choices, maxChoices))
        throw InputError(
            Tr::tr("Give 2 to %1 choices, each of at most %2 characters.").arg(maxChoices).arg(maxChoiceLength));
    if (draft.choices.value(draft.answer).trimmed().isEmpty())
        throw InputError(Tr::tr("Choice %1 is marked as right, but it is empty.").arg(choiceLetter(draft.answer)));
    return question;
}

Goal goalOfDraft(const StepDraft& draft) {
    requireShortText(draft.hint, Tr::tr("A hint has at most %1 characters, and this one has %2."));
    requireShortText(draft.success, Tr::tr("“When reached” has at most %1 characters, and this one has %2."));
    const QStringList claims = withoutBlanks(draft.reach.split(';'));
    if (claims.empty())
        throw InputError(Tr::tr("Give a goal, such as test_error < 0.1."));
    if (!fitsInLessonFile(claims, maxClaims))
        throw InputError(
            Tr::tr("Give at most %1 comparisons, each of at most %2 characters.").arg(maxClaims).arg(maxChoiceLength));
    return {{claims.begin(), claims.end()}, draft.hint, draft.success, draft.solution, pointsOfDraft(draft)};
}

/// The points and the table of a scene. Equal ones that were read from different places count as the same.
bool haveSameRows(const Scene& one, const Scene& other) {
    const auto same = [](const std::shared_ptr<const Table>& a, const std::shared_ptr<const Table>& b) {
        return a == b || (a && b && *a == *b);
    };
    return same(one.data.table, other.data.table) && same(one.data.points, other.data.points) &&
           same(one.classes.points, other.classes.points);
}

/// Whether points that were edited in the one would suit the other.
bool haveSameData(Scene one, const Scene& other) {
    if (!haveSameRows(one, other))
        return false;
    one.data.points = other.data.points;
    one.classes.points = other.classes.points;
    return one.data.table || (one.seed == other.seed && one.data == other.data && one.classes == other.classes);
}

/// A three-way merge: `newBase` with each setting in which `changed` differs from `oldBase`. Nothing if the result is
/// not valid. Rows are carried over only if the two bases have the same data.
std::optional<Scene> rebasedScene(const Scene& changed, const Scene& oldBase, const Scene& newBase) {
    if (newBase.lab != oldBase.lab)
        return std::nullopt;
    Scene scene = newBase;
    try {
        for (const Parameter& parameter : parameters()) {
            if (const QString value = valueText(changed, parameter); value != valueText(oldBase, parameter))
                setFromText(scene, parameter, value);
        }
        if (changed.pins != oldBase.pins)
            scene.pins = changed.pins;
        if (changed.own<PlotStyles>() != oldBase.own<PlotStyles>())
            scene.own<PlotStyles>() = changed.own<PlotStyles>();
        if (haveSameData(oldBase, newBase) && !haveSameRows(changed, oldBase)) {
            scene.data.table = changed.data.table;
            scene.data.points = changed.data.points;
            scene.classes.points = changed.classes.points;
        }
        validate(scene);
    } catch (const InputError&) {
        return std::nullopt;
    }
    return scene;
}

} // namespace

LessonDraft draftOf(const Lesson& lesson) {
    requireKey(lesson);
    const Lesson identified = withIds(forStudent(lesson, {}));
    LessonDraft draft{
        .id = identified.id, .title = lesson.title, .summary = lesson.summary, .isPersonal = lesson.isPersonal};
    for (const Step& step : identified.steps)
        draft.steps.push_back(draftOfStep(step));
    return draft;
}

LessonDraft draftOfCopy(const Lesson& lesson) {
    LessonDraft draft = draftOf(lesson);
    draft.id = newId();
    draft.originalId = lesson.id;
    return draft;
}

StepDraft newStep(const Scene& scene, const StepDraft* previous) {
    StepDraft draft{Step{scene.caption.left(maxTextLength), scene}};
    draft.step.id = newId();
    const auto isOffered = [&scene](const QString& key) { return parameterNamed(key).isOfferedIn(scene); };
    if (previous && previous->step.scene.lab == scene.lab) {
        const std::optional<QStringList>& controls = previous->step.controls;
        draft.step.plots = previous->step.plots;
        draft.step.scores = previous->step.scores;
        draft.step.controls = controls;
        if (!controls || controls->empty() || std::ranges::any_of(*controls, isOffered))
            return draft;
    }
    QStringList sliders = labOf(scene).sliders;
    sliders.insert(uses(scene, Shared::Sweep) ? 0 : sliders.size(), sweptIn(scene).key);
    sliders.removeIf(std::not_fn(isOffered));
    draft.step.controls = sliders.mid(0, 1);
    return draft;
}

Step stepOf(const StepDraft& draft) {
    Step step = draft.step;
    requireShortText(step.text, Tr::tr("A caption has at most %1 characters, and this one has %2."));
    requireShortText(step.handoutText, Tr::tr("A handout text has at most %1 characters, and this one has %2."));
    requireShortText(step.headline, Tr::tr("A headline has at most %1 characters, and this one has %2."));
    if (draft.asksQuestion())
        step.task = questionOfDraft(draft);
    else if (draft.kind == TaskKind::Goal)
        step.task = goalOfDraft(draft);
    else if (draft.kind == TaskKind::Challenge)
        step.task = Challenge();
    return step;
}

QString mistakeIn(const StepDraft& draft) {
    try {
        stepOf(draft);
        return {};
    } catch (const InputError& error) {
        return error.what();
    }
}

Lesson lessonOf(const LessonDraft& draft) {
    requireShortText(draft.title, Tr::tr("A title has at most %1 characters, and this one has %2."));
    requireShortText(draft.summary, Tr::tr("A summary has at most %1 characters, and this one has %2."));
    if (draft.steps.empty())
        throw InputError(Tr::tr("A lesson needs at least one step."));
    Lesson lesson{draft.title, draft.summary, {}, draft.id, draft.isPersonal};
    for (const StepDraft& step : draft.steps)
        lesson.steps.push_back(
            withContext(Tr::tr("Step %1").arg(lesson.steps.size() + 1), [&step] { return stepOf(step); }));
    return lesson;
}

bool replaceScene(StepDraft& draft, const Scene& scene) {
    const Scene old = std::exchange(draft.step.scene, scene);
    if (old.lab != scene.lab) {
        draft.step.plots.clear();
        draft.step.controls.reset();
        draft.step.scores.reset();
        draft.sketch.reset();
    }
    if (draft.solution)
        draft.solution = rebasedScene(*draft.solution, old, scene);
    if (!draft.revealed)
        return true;
    const bool losesRows = !haveSameRows(*draft.revealed, old) && !haveSameData(old, scene);
    draft.revealed = rebasedScene(*draft.revealed, old, scene);
    const bool isComplete = draft.revealed && !losesRows;
    if (draft.revealed == scene)
        draft.revealed.reset();
    return isComplete;
}

} // namespace fitlab
