#include "core/lessons/homework.h"

#include "core/lessons/allowed_changes.h"
#include "core/lessons/staging.h"
#include "core/scene/slide_options.h"
#include "core/support/input_error.h"
#include "core/support/tr.h"

#include <QCryptographicHash>
#include <QRegularExpression>

namespace fitlab {
namespace {

/// Modular, so that every seed stays valid and the shift can be undone.
void shiftSeed(Scene& scene, std::int64_t by) {
    constexpr auto largest = static_cast<std::int64_t>(maxSeed);
    constexpr std::int64_t count = 2 * largest + 1;
    scene.seed = (scene.seed + largest + by + count) % count - largest;
}

Question withoutKey(const Question& question, const Step& step) {
    Question open{question.choices, 0, question.sketch, step.scene, {}, {}};
    // A distance, or no tolerance at all, would tell the size of the answer or that it is whole.
    if (const auto& number = question.number)
        open.number = NumberRequest::withoutKey(
            number->isInPercent() && number->tolerance() > 0 ? number->toleranceText() : QString());
    open.isFreeText = question.isFreeText;
    open.points = question.points;
    open.hasKey = false;
    return open;
}

Step withoutKey(const Step& step) {
    Step open = step;
    if (!step.handoutText.isEmpty()) {
        open.text = std::exchange(open.handoutText, {});
        open.headline.clear();
    }
    // A demonstration's words tell its outcome.
    open.scene.title = open.scene.caption = open.scene.own<SlideOptions>().headline = {};
    open.editsPoints = mayEditPoints(step);
    // The results that a goal compares are shown, and the copy will lack the comparisons.
    for (const Measure& measure : stagingOf(step, false).results.value_or(std::vector<Measure>())) {
        const QString key = QString::fromUtf8(measure.key.data(), std::ssize(measure.key));
        if (!open.scores->contains(key))
            *open.scores << key;
    }
    if (const Question* question = step.question()) {
        Question asked = withoutKey(*question, open);
        asked.isWork = step.keepsResults();
        open.task = asked;
    } else if (const Goal* goal = step.goal()) {
        open.task = Goal{{}, goal->hint, {}, {}, goal->points};
    }
    return open;
}

} // namespace

QString studentKey(const QString& id) {
    static const QRegularExpression invisible(R"(\p{Cf})");
    return id.normalized(QString::NormalizationForm_KC).remove(invisible).trimmed().toCaseFolded();
}

QString checkedStudentId(const QString& id) {
    static const QRegularExpression control(R"([\p{Cc}\p{Zl}\p{Zp}])");
    QString trimmed = id.trimmed();
    if (studentKey(id).isEmpty() || trimmed.size() > maxIdLength || trimmed.contains(control))
        throw InputError(Tr::tr("A student’s id must be one line of 1 to %1 characters.").arg(maxIdLength));
    return trimmed;
}

std::int64_t seedOffsetOf(const QString& id) {
    if (id.isEmpty())
        return 0;
    const QByteArray digest = QCryptographicHash::hash(studentKey(id).toUtf8(), QCryptographicHash::Sha256);
    return digest.left(5).toHex().toLongLong(nullptr, 16);
}

Lesson forStudent(Lesson lesson, const QString& id) {
    const std::int64_t shift = lesson.isPersonal ? seedOffsetOf(id) - seedOffsetOf(lesson.student) : 0;
    lesson.student = id;
    for (Step& step : lesson.steps) {
        shiftSeed(step.scene, shift);
        if (auto* question = std::get_if<Question>(&step.task))
            shiftSeed(question->revealed, shift);
        if (auto* goal = std::get_if<Goal>(&step.task); goal && goal->solution)
            shiftSeed(*goal->solution, shift);
    }
    return lesson;
}

Lesson studentsCopyOf(Lesson lesson) {
    lesson.isStudentsCopy = true;
    lesson.summary.clear();
    for (Step& step : lesson.steps)
        step = withoutKey(step);
    return lesson;
}

void requireKey(const Lesson& lesson) {
    if (lesson.isStudentsCopy)
        throw InputError(
            Tr::tr("This is a students’ copy, which holds no answers. Use the lesson that it was made from."));
}

} // namespace fitlab
