#include "app/lessons/released_progress.h"

#include "core/formats/lesson_file.h"
#include "core/lessons/rewording.h"

#include <QJsonDocument>
#include <QSettings>

#include <map>

namespace fitlab {

namespace {

struct ReleasedAnswer {
    QString group;
    /// Whether the step is known by its text, and not only by its place.
    bool isCertain = false;
};

QStringList groupsIn(const QString& group) {
    QSettings settings;
    settings.beginGroup(group);
    return settings.childGroups();
}

/// By the index of the step. An answer's group is named response-INDEX-DIGEST.
std::map<int, ReleasedAnswer> releasedAnswersIn(const QString& lessonGroup, const ProgressRecord& record) {
    QStringList left = groupsIn(lessonGroup);
    std::map<int, ReleasedAnswer> found;
    const auto pairBy = [&](bool needsText, bool needsPlace) {
        for (int index = 0; index < std::ssize(record.steps); ++index) {
            const StepVersion& step = record.steps[index].version;
            const auto match = std::ranges::find_if(left, [&](const QString& name) {
                const QString digest = name.section('-', 2);
                return (!needsText || digest == step.id || digest == idFromText(step.text)) &&
                       (!needsPlace || name.section('-', 1, 1).toInt() == index);
            });
            if (match == left.end() || found.contains(index) || step.kind == StepKind::Reading)
                continue;
            found[index] = {lessonGroup + '/' + *match, needsText};
            left.erase(match);
        }
    };
    pairBy(true, true);
    pairBy(true, false);
    pairBy(false, true);
    return found;
}

/// The group of the lesson's own name. If its title or first caption has changed, the one with the most answers to its
/// steps, provided that these are most of that group's. Empty if there is none.
QString releasedGroupOf(const ProgressRecord& record) {
    QStringList names = groupsIn("lessons");
    // A built-in lesson's id is the name of its group.
    for (const BuiltInLesson& builtIn : builtInLessons()) {
        if (builtIn.lesson.id == record.lessonId)
            return names.contains(record.lessonId) ? "lessons/" + record.lessonId : QString();
        if (!record.lessonId.isEmpty())
            names.removeOne(builtIn.lesson.id);
    }
    if (const QString own = idFromText(record.title + record.steps.front().version.text); names.contains(own))
        return "lessons/" + own;
    QString best;
    std::ptrdiff_t most = 0;
    for (const QString& name : names) {
        const QString group = "lessons/" + name;
        const auto certain = std::ranges::count_if(releasedAnswersIn(group, record),
                                                   [](const auto& entry) { return entry.second.isCertain; });
        if (certain > most && 2 * certain >= groupsIn(group).size()) {
            best = group;
            most = certain;
        }
    }
    return best;
}

StoredAnswer readReleasedAnswer(const ReleasedAnswer& released, const StepVersion& step) {
    QSettings settings;
    settings.beginGroup(released.group);
    StoredAnswer answer{step, settings.value("given").toString(),
                        QJsonDocument::fromJson(settings.value("scene").toByteArray()).object(),
                        settings.value("saw").toBool(), settings.value("knew").toBool()};
    answer.isDraft = step.kind == StepKind::Words && !answer.sawOutcome;
    bool fits = released.isCertain;
    if (step.kind == StepKind::Choice && answer.isAnswered() && !step.choices.contains(answer.given)) {
        const auto choice =
            std::ranges::find_if(step.choices, [&](const QString& text) { return differByTypos(text, answer.given); });
        fits = fits && choice != step.choices.end();
        answer.given = fits ? *choice : answer.given;
    }
    // The question that it was given to is not known, and so is never the present one.
    if (!fits)
        answer.asked = {.id = step.id, .kind = step.kind};
    return answer;
}

} // namespace

ProgressRecord withReleasedProgress(ProgressRecord blank) {
    const QString group = releasedGroupOf(blank);
    if (group.isEmpty())
        return blank;
    const std::map<int, ReleasedAnswer> answers = releasedAnswersIn(group, blank);
    QSettings settings;
    settings.beginGroup(group);
    const auto count = static_cast<int>(blank.steps.size());
    blank.place = std::clamp(settings.value("step").toInt(), 0, count - 1);
    blank.bestScore = settings.value("best", -1).toInt();
    // Release 1 kept only how far the student had come, and no answers.
    const int passed = settings.value("finished").toBool() ? count : blank.place;
    const QStringList done = settings.value("done").toString().split(' ');
    for (int index = 0; index < count; ++index) {
        StepRecord& step = blank.steps[index];
        if (answers.contains(index))
            step.answers = {readReleasedAnswer(answers.at(index), step.version)};
        else if (step.version.kind == StepKind::Reading || answers.empty())
            step.isPassed = settings.contains("done") ? done.contains(QString::number(index)) : index < passed;
    }
    return blank;
}

void forgetReleasedAnswers(const ProgressRecord& blank) {
    const QString group = releasedGroupOf(blank);
    if (group.isEmpty())
        return;
    for (const auto& [index, answer] : releasedAnswersIn(group, blank))
        QSettings().remove(answer.group);
}

bool hasReleasedProgress() {
    return !groupsIn("lessons").empty();
}

void forgetAllReleasedProgress() {
    QSettings().remove("lessons");
}

} // namespace fitlab
