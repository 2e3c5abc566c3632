#include "core/formats/lesson_file.h"

#include "core/formats/files.h"
#include "core/formats/link.h"
#include "core/formats/scene_file.h"
#include "core/formats/shown_data.h"
#include "core/labs/lab.h"
#include "core/lessons/homework.h"
#include "core/lessons/step_review.h"
#include "core/scene/rules.h"
#include "core/support/input_error.h"
#include "core/support/number_text.h"
#include "core/support/tr.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QMap>

namespace fitlab {
namespace {

const QMap<QString, Role> sketchedCurves{
    {"model", Role::Model}, {"truth", Role::Truth}, {"training", Role::Training}, {"test", Role::Test}};

/// The keys of one JSON object. Each is checked for its type as it is read.
class LessonFields {
public:
    LessonFields(const QJsonValue& value, const QString& name, const QStringList& keys) : m_object(value.toObject()) {
        requireShape(value.isObject(), name, Tr::tr("an object"));
        for (const QString& key : m_object.keys())
            requireShape(keys.contains(key), key.left(60),
                         Tr::tr("left out: %1 has only %2").arg(name, keys.join(", ")));
    }

    bool has(const QString& key) const { return m_object.contains(key); }
    QJsonValue value(const QString& key) const { return m_object[key]; }

    QString text(const QString& key) const {
        requireShape(!has(key) || isText(value(key), maxTextLength), key,
                     Tr::tr("text of at most %1 characters").arg(maxTextLength));
        return value(key).toString();
    }

    std::optional<bool> flag(const QString& key) const {
        requireShape(!has(key) || value(key).isBool(), key, Tr::tr("true or false"));
        return has(key) ? std::optional(value(key).toBool()) : std::nullopt;
    }

    double points() const {
        const double points = has("points") ? value("points").toDouble(-1) : 1;
        requireShape(points >= 0 && points <= maxPoints, "points", Tr::tr("a number from 0 to %1").arg(maxPoints));
        return points;
    }

    QString id() const {
        requireShape(!has("id") || (isText(value("id"), maxIdLength) && value("id") != ""), "id",
                     Tr::tr("text of 1 to %1 characters").arg(maxIdLength));
        return value("id").toString();
    }

    QStringList texts(const QString& key, int most) const {
        const QJsonArray items = value(key).toArray();
        const bool allText = std::ranges::all_of(
            items.toVariantList(), [](const QVariant& item) { return isText(item.toJsonValue(), maxChoiceLength); });
        requireShape(
            !has(key) || (value(key).isArray() && items.size() <= most && allText), key,
            Tr::tr("a list of at most %1 texts, each of at most %2 characters").arg(most).arg(maxChoiceLength));
        return value(key).toVariant().toStringList();
    }

    std::vector<Claim> claims(const QString& key) const {
        const QStringList lines = texts(key, maxClaims);
        return {lines.begin(), lines.end()};
    }

    Scene scene(const QString& key, const Scene& base) const {
        requireShape(!has(key) || value(key).isObject(), key, Tr::tr("an object with parameters in it"));
        Scene read = sceneFromObject(value(key).toObject(), base);
        validate(read);
        return read;
    }

private:
    static bool isText(const QJsonValue& value, int longest) {
        return value.isString() && value.toString().size() <= longest;
    }

    QJsonObject m_object;
};

/// A students' copy may not have the keys that hold the answers.
QStringList keysWith(const QStringList& keys, bool hasKey, const QStringList& ofAnswers) {
    return hasKey ? keys + ofAnswers : keys;
}

void requirePlotOf(const Scene& scene, const QString& id) {
    const Lab& lab = labOf(scene);
    if (std::ranges::find(lab.plots, id, &PlotInfo::id) == lab.plots.end())
        throw InputError(
            Tr::tr("the lab %1 has no plot “%2”. “fitlab list plots” shows them all.").arg(lab.id, id.left(60)));
}

SketchRequest sketchFromJson(const QJsonValue& value, const Scene& scene) {
    const LessonFields fields(value, "sketch", {"plot", "curve"});
    requirePlotOf(scene, fields.text("plot"));
    if (!sketchedCurves.contains(fields.text("curve")))
        throw InputError(Tr::tr("curve must be one of model, truth, training, test."));
    return {fields.text("plot"), sketchedCurves[fields.text("curve")]};
}

NumberRequest numberFromJson(const QJsonValue& value, bool hasKey) {
    const LessonFields fields(value, "number", keysWith({"tolerance"}, hasKey, {"quantity", "value"}));
    const QJsonValue given = fields.value("tolerance");
    requireShape(given.isDouble() || given.isString() || !hasKey, "tolerance",
                 Tr::tr("a number such as 0.01, or a text such as \"5%\""));
    const QString tolerance = given.isDouble() ? exactText(given.toDouble()) : given.toString();
    if (!hasKey)
        return NumberRequest::withoutKey(tolerance);
    if (!fields.has("value"))
        return {fields.text("quantity"), tolerance};
    requireShape(fields.value("value").isDouble() && !fields.has("quantity"), "value",
                 Tr::tr("a number, and only where there is no quantity"));
    return NumberRequest::fixed(exactText(fields.value("value").toDouble()), tolerance);
}

Question questionFromJson(const QJsonValue& value, const Scene& scene, bool hasKey) {
    const LessonFields fields(value, "question",
                              keysWith({"choices", "sketch", "number", "free_text", "work", "points"}, hasKey,
                                       {"answer", "reveal", "explanation", "proof"}));
    Question question{fields.texts("choices", maxChoices), fields.value("answer").toInt() - 1, {},
                      fields.scene("reveal", scene),       fields.text("explanation"),         fields.claims("proof")};
    if (int{!question.choices.empty()} + int{fields.has("sketch")} + int{fields.has("number")} +
            int{fields.has("free_text")} >
        1)
        throw InputError(Tr::tr("a question can have only one of choices, sketch, number and free_text."));
    if (fields.has("sketch"))
        question.sketch = sketchFromJson(fields.value("sketch"), scene);
    if (fields.has("number"))
        question.number = numberFromJson(fields.value("number"), hasKey);
    question.isWork = fields.flag("work").value_or(false);
    requireShape(!question.isWork || !question.sketch, "work", Tr::tr("left out for a sketch"));
    question.points = fields.points();
    question.hasKey = hasKey;
    question.isFreeText = fields.has("free_text");
    requireShape(!question.isFreeText || fields.value("free_text") == true, "free_text", Tr::tr("true, or left out"));
    if (question.sketch || question.number || question.isFreeText) {
        requireShape(question.sketch || !fields.has("answer"), "answer", Tr::tr("left out when there are no choices"));
        question.answer = 0;
        return question;
    }
    requireShape(question.choices.size() >= 2, "choices", Tr::tr("a list of 2 to %1 answers").arg(maxChoices));
    if (!hasKey)
        question.answer = 0;
    requireShape(question.answer >= 0 && question.answer < question.choices.size(), "answer",
                 Tr::tr("the number of the right choice, from 1 to %1").arg(question.choices.size()));
    return question;
}

Goal goalFromJson(const QJsonValue& value, const Scene& scene, bool hasKey) {
    const LessonFields fields(value, "goal", keysWith({"hint", "points"}, hasKey, {"reach", "success", "solution"}));
    Goal goal{fields.claims("reach"), fields.text("hint"), fields.text("success"), {}, fields.points()};
    requireShape(!goal.claims.empty() || !hasKey, "reach", Tr::tr("a list of comparisons, such as test_error < 0.1"));
    if (fields.has("solution"))
        goal.solution = fields.scene("solution", scene);
    return goal;
}

Step stepFromJson(const QJsonValue& value, const Scene& before, bool hasKey) {
    const LessonFields fields(value, Tr::tr("a step"),
                              {"id", "text", "handout_text", "scene", "controls", "plots", "question", "goal", "scores",
                               "lock_x", "challenge", "headline", "verdict", "add_points", "edit_points"});
    Step step{fields.text("text"), fields.scene("scene", before), {}, fields.texts("plots", 20)};
    step.id = fields.id();
    step.handoutText = fields.text("handout_text");
    step.locksX = fields.flag("lock_x").value_or(false);
    if (fields.has("scores"))
        step.scores = fields.texts("scores", 20);
    for (const QString& key : step.scores.value_or(QStringList()))
        requireShape(measureNamed(key) != measures::none, key.left(60), Tr::tr("a result, such as test_error"));
    step.headline = fields.text("headline");
    step.showsVerdict = fields.flag("verdict").value_or(false);
    step.addsPoints = fields.flag("add_points");
    step.editsPoints = fields.flag("edit_points").value_or(false);
    for (const QString& plot : step.plots)
        requirePlotOf(step.scene, plot);
    if (fields.has("controls"))
        step.controls = fields.texts("controls", 200);
    for (const QString& key : step.controls.value_or(QStringList()))
        parameterNamed(key);
    if (int{fields.has("question")} + int{fields.has("goal")} + int{fields.has("challenge")} > 1)
        throw InputError(Tr::tr("a step can have only one of question, goal and challenge."));
    if (fields.has("question")) {
        step.task = questionFromJson(fields.value("question"), step.scene, hasKey);
    } else if (fields.has("goal")) {
        step.task = goalFromJson(fields.value("goal"), step.scene, hasKey);
    } else if (fields.has("challenge")) {
        requireShape(fields.value("challenge") == true, "challenge", Tr::tr("true, or left out"));
        step.task = Challenge();
    }
    return step;
}

QJsonArray claimsToJson(const std::vector<Claim>& claims) {
    QJsonArray texts;
    for (const Claim& claim : claims)
        texts << claim.text();
    return texts;
}

QJsonObject numberToJson(const NumberRequest& number) {
    QJsonObject object;
    if (!number.quantity().isEmpty())
        object["quantity"] = number.quantity();
    if (number.value())
        object["value"] = *number.value();
    if (number.tolerance())
        object["tolerance"] = number.isInPercent() ? QJsonValue(number.toleranceText()) : *number.tolerance();
    return object;
}

QJsonObject questionToJson(const Question& question, const Scene& scene) {
    QJsonObject object;
    if (question.hasKey)
        object = {{"explanation", question.explanation}, {"proof", claimsToJson(question.proof)}};
    if (question.revealed != scene)
        object["reveal"] = sceneAfter(scene, question.revealed);
    if (question.sketch) {
        const QString curve = sketchedCurves.key(question.sketch->curve);
        object["sketch"] = QJsonObject{{"plot", question.sketch->plot}, {"curve", curve}};
    } else if (question.number) {
        object["number"] = numberToJson(*question.number);
    } else if (question.isFreeText) {
        object["free_text"] = true;
    } else {
        object["choices"] = QJsonArray::fromStringList(question.choices);
        if (question.hasKey)
            object["answer"] = question.answer + 1;
    }
    if (question.isWork)
        object["work"] = true;
    if (question.points != 1)
        object["points"] = question.points;
    return object;
}

QJsonObject goalToJson(const Goal& goal, const Scene& scene) {
    QJsonObject object{{"hint", goal.hint}};
    if (!goal.claims.empty()) {
        object["reach"] = claimsToJson(goal.claims);
        object["success"] = goal.success;
    }
    if (goal.solution)
        object["solution"] = sceneAfter(scene, *goal.solution);
    if (goal.points != 1)
        object["points"] = goal.points;
    return object;
}

QJsonObject stepToJson(const Step& step, const Scene& before) {
    QJsonObject object{{"text", step.text}, {"scene", sceneAfter(before, step.scene)}};
    if (!step.id.isEmpty())
        object["id"] = step.id;
    if (!step.handoutText.isEmpty())
        object["handout_text"] = step.handoutText;
    if (step.scores)
        object["scores"] = QJsonArray::fromStringList(*step.scores);
    if (step.locksX)
        object["lock_x"] = true;
    if (!step.headline.isEmpty())
        object["headline"] = step.headline;
    if (step.showsVerdict)
        object["verdict"] = true;
    if (step.addsPoints)
        object["add_points"] = *step.addsPoints;
    if (step.editsPoints)
        object["edit_points"] = true;
    if (step.controls)
        object["controls"] = QJsonArray::fromStringList(*step.controls);
    if (!step.plots.empty())
        object["plots"] = QJsonArray::fromStringList(step.plots);
    if (const Question* question = step.question())
        object["question"] = questionToJson(*question, step.scene);
    if (const Goal* goal = step.goal())
        object["goal"] = goalToJson(*goal, step.scene);
    if (step.isChallenge())
        object["challenge"] = true;
    return object;
}

int oldestFormatFor(const Step& step) {
    if (step.scores || step.locksX)
        return 3;
    if (!step.id.isEmpty() || !step.headline.isEmpty() || step.showsVerdict || step.addsPoints)
        return 3;
    const Question* question = step.question();
    if (step.editsPoints || ((question || step.goal()) && step.points() != 1) ||
        (question && (question->isWork || (question->number && question->number->value()))))
        return 3;
    return !step.handoutText.isEmpty() || (question && (question->number || question->isFreeText)) ? 2 : 1;
}

int oldestFormatFor(const Lesson& lesson) {
    int format = lesson.id.isEmpty() && !lesson.isHomework() ? 1 : 3;
    for (const Step& step : lesson.steps)
        format = std::max(format, oldestFormatFor(step));
    return format;
}

void requireUnusedId(const QString& id, const std::vector<Step>& earlier) {
    const auto twin = std::ranges::find(earlier, id, &Step::id);
    if (!id.isEmpty() && twin != earlier.end())
        throw InputError(Tr::tr("step %1 has the id “%2” too. Each step needs its own.")
                             .arg(QString::number(twin - earlier.begin() + 1), id));
}

bool holdsLessonWithKey(const QString& path) {
    try {
        return !lessonFromJson(readFile(path), path).isStudentsCopy;
    } catch (const InputError&) {
        return false;
    }
}

} // namespace

Lesson lessonFromJson(const QByteArray& json, const QString& source) {
    return withContext(source, [&json] {
        QJsonObject object = parseJsonFile(json, Tr::tr("lesson"));
        takeFormat(object, lessonFormat, Tr::tr("lesson"));
        const LessonFields fields(object, Tr::tr("a lesson"),
                                  {"id", "title", "summary", "personal", "students_copy", "steps"});
        const QJsonArray steps = fields.value("steps").toArray();
        requireShape(!steps.empty() && steps.size() <= maxSteps, "steps",
                     Tr::tr("a list of 1 to %1 steps").arg(maxSteps));
        Lesson lesson{fields.text("title"), fields.text("summary"), {}, fields.id()};
        lesson.isPersonal = fields.flag("personal").value_or(false);
        lesson.isStudentsCopy = fields.flag("students_copy").value_or(false);
        for (const QJsonValueConstRef step : steps)
            lesson.steps.push_back(withContext(Tr::tr("step %1").arg(lesson.steps.size() + 1), [&] {
                Step read = stepFromJson(step, lesson.steps.empty() ? Scene() : lesson.steps.back().scene,
                                         !lesson.isStudentsCopy);
                requireUnusedId(read.id, lesson.steps);
                return read;
            }));
        return lesson;
    });
}

QByteArray lessonToJson(const Lesson& played) {
    const Lesson lesson = forStudent(played, {});
    QJsonArray steps;
    Scene before;
    for (const Step& step : lesson.steps)
        steps << stepToJson(step, std::exchange(before, step.scene));
    const bool large = std::ranges::any_of(lesson.steps, [](const Step& step) { return hasLargeTable(step.scene); });
    QJsonObject object{
        {"format", oldestFormatFor(lesson)}, {"title", lesson.title}, {"summary", lesson.summary}, {"steps", steps}};
    if (!lesson.id.isEmpty())
        object["id"] = lesson.id;
    if (lesson.isPersonal)
        object["personal"] = true;
    if (lesson.isStudentsCopy)
        object["students_copy"] = true;
    return QJsonDocument(object).toJson(large ? QJsonDocument::Compact : QJsonDocument::Indented);
}

QJsonObject sceneAfter(const Scene& before, Scene scene) {
    const bool inherits =
        scene.data.table && scene.data.table == before.data.table && !before.data.points && !before.classes.points;
    if (inherits)
        scene.data.table.reset();
    QJsonObject object = sceneToObject(scene);
    if (inherits)
        object.remove("format");
    return object;
}

bool isLessonPath(const QString& path) {
    return path.endsWith(".fitlesson", Qt::CaseInsensitive);
}

void saveLesson(const Lesson& lesson, const QString& path) {
    if (!isLessonPath(path))
        throw InputError(Tr::tr("Cannot save to %1: the name of a lesson must end in .fitlesson.").arg(path));
    const QByteArray json = lessonToJson(withShownDataOnly(lesson));
    if (json.size() > maxFileBytes)
        throw InputError(Tr::tr("Cannot save to %1: its tables pass the limit of 1 GiB.").arg(path));
    lessonFromJson(json, Tr::tr("Cannot save to %1").arg(path));
    writeFile(path, json);
}

QStringList saveStudentsCopy(const Lesson& lesson, const QString& path, Monitor& monitor) {
    if (holdsLessonWithKey(path))
        throw InputError(Tr::tr("Cannot save the students’ copy to %1: that lesson has answers, and they would be "
                                "lost. Choose another name.")
                             .arg(path));
    const QStringList warnings = withContext(Tr::tr("Cannot save to %1").arg(path), [&] {
        requireAnswerable(lesson, monitor);
        return reviewHomework(lesson, monitor);
    });
    saveLesson(studentsCopyOf(lesson), path);
    return warnings;
}

const std::vector<BuiltInLesson>& builtInLessons() {
    static const std::vector<BuiltInLesson> all = [] {
        std::vector<BuiltInLesson> found;
        for (const QFileInfo& file : QDir(":/lessons").entryInfoList(QDir::Files, QDir::Name))
            found.push_back(
                {file.baseName().section('-', 1), lessonFromJson(readFile(file.filePath()), file.fileName())});
        return found;
    }();
    return all;
}

Lesson lessonNamed(const QString& idOrPath) {
    if (isLinkArgument(idOrPath)) {
        const Link link = readLink(idOrPath);
        if (!std::holds_alternative<LinkedLesson>(link))
            throw InputError(Tr::tr("This link opens a scene, and not a lesson."));
        return std::get<LinkedLesson>(link).lesson;
    }
    if (isLessonPath(idOrPath))
        return lessonFromJson(readFile(idOrPath), idOrPath);
    const auto found = std::ranges::find(builtInLessons(), idOrPath, &BuiltInLesson::id);
    if (found == builtInLessons().end())
        throw InputError(Tr::tr("There is no lesson “%1”. “fitlab list lessons” shows them all.").arg(idOrPath));
    return found->lesson;
}

} // namespace fitlab
