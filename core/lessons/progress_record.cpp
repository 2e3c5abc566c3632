#include "core/lessons/progress_record.h"

#include "core/lessons/homework.h"

namespace fitlab {

namespace {

std::vector<StepVersion> versionsIn(const std::vector<StepRecord>& steps) {
    std::vector<StepVersion> versions;
    std::ranges::transform(steps, std::back_inserter(versions), &StepRecord::version);
    return versions;
}

StoredAnswer answerOrBlank(const StepRecord& step) {
    return step.answer() ? *step.answer() : StoredAnswer{step.version};
}

void mergeAnswer(const StoredAnswer& base, StoredAnswer mine, StepRecord& step) {
    const StoredAnswer theirs = answerOrBlank(step);
    const auto sayTheSame = [](const StoredAnswer& a, const StoredAnswer& b) {
        return a.given == b.given && a.scene == b.scene;
    };
    const bool hasSeen = mine.sawOutcome || theirs.sawOutcome;
    if (sayTheSame(mine, base) && !sayTheSame(theirs, base))
        mine = theirs;
    mine.sawOutcome = hasSeen;
    if (theirs.isAnswered() && !sayTheSame(theirs, base) && !sayTheSame(theirs, mine))
        step.answers.push_back(mine);
    else
        step.setAnswer(mine);
}

} // namespace

const StoredAnswer* StepRecord::answer() const {
    const auto found = std::ranges::find_if(
        answers.rbegin(), answers.rend(), [this](const StoredAnswer& each) { return askTheSame(each.asked, version); });
    return found == answers.rend() ? nullptr : &*found;
}

void StepRecord::setAnswer(const StoredAnswer& newer) {
    if (const StoredAnswer* present = answer())
        answers[present - answers.data()] = newer;
    else
        answers.push_back(newer);
}

bool StepRecord::isDone() const {
    const StoredAnswer* present = answer();
    return isPassed || (present && present->isAnswered() && !present->isDraft);
}

std::vector<StepVersion> ProgressRecord::versions() const {
    return versionsIn(steps);
}

ProgressRecord blankRecordOf(const Lesson& lesson, const QString& path) {
    ProgressRecord record{lesson.id, lesson.title, path};
    record.student = studentKey(lesson.student);
    for (const StepVersion& version : versionsOf(lesson))
        record.steps.push_back({version});
    return record;
}

ProgressRecord carriedOver(const ProgressRecord& earlier, ProgressRecord blank) {
    std::vector<StepRecord> known = earlier.steps;
    known.insert(known.end(), earlier.removedSteps.begin(), earlier.removedSteps.end());
    const std::vector<std::optional<int>> matches = matchSteps(versionsIn(known), blank.versions());
    blank.bestScore = earlier.bestScore;
    blank.place = std::clamp(earlier.place, 0, static_cast<int>(blank.steps.size()) - 1);
    for (int index = 0; index < std::ssize(matches); ++index) {
        const std::optional<int> match = matches[index];
        if (!match)
            continue;
        StepRecord& step = blank.steps[index];
        StepRecord& old = known[*match];
        step.answers = std::exchange(old.answers, {});
        step.isPassed =
            old.isPassed && (step.version.kind == StepKind::Reading || askTheSame(old.version, step.version));
        if (*match == earlier.place)
            blank.place = index;
    }
    std::ranges::copy_if(known, std::back_inserter(blank.removedSteps),
                         [](const StepRecord& step) { return !step.answers.empty(); });
    return blank;
}

ProgressRecord merged(const ProgressRecord& base, const ProgressRecord& mine, ProgressRecord theirs) {
    if (mine.place != base.place)
        theirs.place = mine.place;
    if (mine.bestScore != base.bestScore)
        theirs.bestScore = std::max(theirs.bestScore, mine.bestScore);
    for (std::size_t index = 0; index < theirs.steps.size(); ++index) {
        const StepRecord& before = base.steps[index];
        const StepRecord& after = mine.steps[index];
        if (after.isPassed && !before.isPassed)
            theirs.steps[index].isPassed = true;
        if (after.answers != before.answers)
            mergeAnswer(answerOrBlank(before), answerOrBlank(after), theirs.steps[index]);
    }
    return theirs;
}

} // namespace fitlab
