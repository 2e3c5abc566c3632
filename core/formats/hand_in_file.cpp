#include "core/formats/hand_in_file.h"

#include "core/formats/files.h"
#include "core/formats/lesson_file.h"
#include "core/formats/scene_file.h"
#include "core/formats/shown_data.h"
#include "core/lessons/homework.h"
#include "core/lessons/rewording.h"
#include "core/lessons/step_version.h"
#include "core/scene/parameter.h"
#include "core/scene/rules.h"
#include "core/support/input_error.h"
#include "core/support/json_lists.h"
#include "core/support/number_text.h"
#include "core/support/tr.h"

#include <QFileInfo>
#include <QJsonArray>
#include <QJsonDocument>
#include <QtEndian>

#include <set>

namespace fitlab {
namespace {

/// Limits on the students' copy in a hand-in, packed and unpacked.
constexpr qsizetype maxPackedLessonBytes = 64 << 10;
constexpr quint32 maxUnpackedLessonBytes = 4 << 20;

// Writing

QJsonValue nestedValue(QJsonValue value, const QString& key) {
    for (const QString& part : key.split('.'))
        value = value.toObject().value(part);
    return value;
}

/// Only what differs from `start`, by dotted keys. A table that they share is not written.
QJsonObject changesToJson(const Scene& start, Scene scene) {
    QStringList keys;
    for (const Parameter& parameter : parameters()) {
        if (valueText(scene, parameter) != valueText(start, parameter))
            keys << parameter.key;
    }
    if (scene.pins != start.pins)
        keys << "pins";
    if (scene.data.points && scene.data.points != start.data.points)
        keys << "data.points";
    if (scene.classes.points && scene.classes.points != start.classes.points)
        keys << "classes.points";
    if (scene.data.table == start.data.table)
        scene.data.table.reset();
    scene = withShownDataOnly(scene);
    if (scene.data.table)
        keys << "data.table";
    const QJsonObject whole = sceneToObject(scene);
    QJsonObject changes;
    for (const QString& key : keys)
        changes[key] = nestedValue(whole, key);
    return changes;
}

QJsonObject answerToJson(const Step& step, const Response& response) {
    const Question* question = step.question();
    if (!question)
        return {{"scene", changesToJson(step.scene, response.scene.value_or(step.scene))}};
    QJsonObject answer;
    if (question->sketch) {
        QJsonArray points;
        for (const auto& point : response.scene.value_or(step.scene).sketch)
            points << jsonList(point);
        answer["sketch"] = points;
    } else if (question->number) {
        const std::optional<double> plain = parseNumber(response.given);
        answer["number"] = plain ? QJsonValue(*plain) : QJsonValue(response.given);
    } else if (question->isFreeText) {
        answer["text"] = response.given;
    } else {
        answer["choice"] = question->choices.indexOf(response.given) + 1;
        answer["wording"] = response.given;
    }
    if (question->isWork && response.scene)
        answer["scene"] = changesToJson(step.scene, *response.scene);
    if (response.knewOutcome)
        answer["after_reveal"] = true;
    return answer;
}

// Reading

/// The choices may have been put in another order since, so their words win over their numbers.
QString choiceFromJson(const QJsonObject& answer, const QStringList& choices) {
    QString wording = answer["wording"].toString();
    if (choices.contains(wording))
        return wording;
    const auto isCorrected = [&wording](const QString& choice) { return differByTypos(choice, wording); };
    if (!wording.isEmpty() && std::ranges::count_if(choices, isCorrected) == 1)
        return *std::ranges::find_if(choices, isCorrected);
    const int number = answer["choice"].toInt();
    requireShape(number >= 1 && number <= choices.size(), "choice",
                 Tr::tr("%2 must be a whole number from 1 to %1.").arg(choices.size()));
    return choices[number - 1];
}

Scene changedScene(const Scene& start, const QJsonValue& changes) {
    requireShape(changes.isObject(), "scene", Tr::tr("%1 must be an object with parameters in it."));
    Scene scene = sceneFromObject(changes.toObject(), start);
    validate(scene);
    return scene;
}

/// The key under which an answer to the step stands. Empty for a step that takes none.
QString answerKeyOf(const Step& step) {
    if (const Question* question = step.question())
        return question->sketch ? "sketch" : question->number ? "number" : question->isFreeText ? "text" : "choice";
    return step.goal() ? "scene" : "";
}

bool fitsStep(const QJsonObject& answer, const Step& step) {
    const auto holds = [&answer](const QString& key) { return answer.contains(key); };
    // A question's answer may have a scene beside it.
    const bool answersQuestion = std::ranges::any_of(QStringList{"sketch", "number", "text", "choice"}, holds);
    return holds(answerKeyOf(step)) && answersQuestion == (step.question() != nullptr);
}

Response responseFromJson(const QJsonObject& answer, const Step& step) {
    const Question* question = step.question();
    const QJsonValue value = answer[answerKeyOf(step)];
    Response response;
    if (!question) {
        response.scene = changedScene(step.scene, value);
    } else if (question->sketch) {
        requireShape(value.isArray(), "sketch", Tr::tr("%1 must be a list of points."));
        if (!value.toArray().empty())
            response.scene = changedScene(question->revealed, QJsonObject{{"sketch", value}});
    } else if (question->choices.empty()) {
        requireShape(value.isString() || value.isDouble(), answerKeyOf(step), Tr::tr("%1 must be a number or text."));
        response.given =
            value.isDouble() ? exactText(value.toDouble()) : value.toString().trimmed().left(maxAnswerLength);
    } else {
        response.given = choiceFromJson(answer, question->choices);
    }
    if (question && question->isWork && response.isAnswered() && answer.contains("scene"))
        response.scene = changedScene(step.scene, answer["scene"]);
    response.knewOutcome = answer["after_reveal"].toBool();
    response.sawOutcome = question && question->hasKey;
    return response;
}

/// Finds the step that each answer of one hand-in was given to.
class AnswerPlacer {
public:
    AnswerPlacer(const Lesson& lesson, const StepDigests& digests) : m_lesson(lesson), m_digests(digests) {}

    /// By its id; or else, by the wording of its step; or else, by its number.
    std::optional<int> placeOf(const QJsonObject& answer) const {
        const std::vector<Step>& steps = m_lesson.steps;
        qsizetype place = answer["step"].toInt() - 1;
        const QString wording = answer["asked"].toString();
        if (const QString id = answer["id"].toString(); !id.isEmpty())
            place = std::ranges::find(steps, id, &Step::id) - steps.begin();
        else if (!wording.isEmpty() && m_digests.wordings.value(place) != wording)
            place = placeOfWording(wording).value_or(place);
        const bool fits = place >= 0 && place < std::ssize(steps) && fitsStep(answer, steps[place]);
        return fits ? std::optional(static_cast<int>(place)) : std::nullopt;
    }

    /// Two lessons may have one id, or none. They are told apart by their titles and what their steps ask.
    bool isOfAnotherLesson(const QJsonObject& handIn) const {
        const QString id = handIn["lesson"].toString();
        if (!id.isEmpty() && id != m_lesson.id)
            return true;
        const QJsonArray answers = handIn["answers"].toArray();
        qsizetype placed = 0;
        qsizetype recognized = 0;
        for (const QJsonValueConstRef item : answers) {
            const QJsonObject answer = item.toObject();
            const std::optional<int> place = placeOf(answer);
            placed += place ? 1 : 0;
            if (place && (!answer.contains("asked") || placeOfWording(answer["asked"].toString()) ||
                          (!id.isEmpty() && answer["setup"] == m_digests.setups[*place])))
                ++recognized;
        }
        if (!answers.empty() && placed == 0)
            return true;
        if (handIn.contains("title") && handIn["title"] != m_lesson.title)
            return answers.empty() ? id.isEmpty() : 2 * recognized < answers.size();
        return id.isEmpty() && answers.size() > 2 && recognized == 0;
    }

private:
    /// When the editor gives a step its first id, it is the digest of the wording that the step then had.
    std::optional<qsizetype> placeOfWording(const QString& wording) const {
        if (const qsizetype place = m_digests.wordings.indexOf(wording); place >= 0)
            return place;
        const auto found = std::ranges::find(m_lesson.steps, wording, &Step::id);
        return found == m_lesson.steps.end() ? std::nullopt : std::optional<qsizetype>(found - m_lesson.steps.begin());
    }

    const Lesson& m_lesson;
    const StepDigests& m_digests;
};

} // namespace

bool isHandInPath(const QString& path) {
    return path.endsWith(".fitanswers", Qt::CaseInsensitive);
}

StepDigests::StepDigests(const Lesson& lesson) {
    for (const StepVersion& version : versionsOf(studentsCopyOf(forStudent(lesson, {})))) {
        wordings << idFromText(version.text);
        setups << version.setup;
    }
}

QByteArray handInToJson(const Lesson& lesson, const std::vector<Response>& responses, const QDateTime& saved) {
    const StepDigests digests(lesson);
    QJsonArray answers;
    for (int index = 0; index < std::ssize(lesson.steps); ++index) {
        const Step& step = lesson.steps[index];
        if (answerKeyOf(step).isEmpty() || !responses[index].isAnswered())
            continue;
        QJsonObject answer = answerToJson(step, responses[index]);
        answer["step"] = index + 1;
        answer["asked"] = digests.wordings[index];
        answer["setup"] = digests.setups[index];
        if (!step.id.isEmpty())
            answer["id"] = step.id;
        answers << answer;
    }
    QJsonObject object{{"format", handInFormat},
                       {"student", lesson.student},
                       {"title", lesson.title},
                       {"saved", saved.toUTC().toString(Qt::ISODate)},
                       {"answers", answers}};
    if (!lesson.id.isEmpty())
        object["lesson"] = lesson.id;
    if (lesson.isStudentsCopy &&
        std::ranges::none_of(lesson.steps, [](const Step& step) { return hasLargeTable(step.scene); })) {
        const QByteArray copy = lessonToJson(withShownDataOnly(lesson));
        const QByteArray packed = qCompress(copy).toBase64();
        if (packed.size() <= maxPackedLessonBytes && std::cmp_less_equal(copy.size(), maxUnpackedLessonBytes))
            object["students_copy"] = QString::fromLatin1(packed);
    }
    QByteArray json = QJsonDocument(object).toJson();
    if (json.size() > maxHandInBytes)
        throw InputError(Tr::tr("The rows that you edited make the hand-in larger than the limit of 16 MiB."));
    return json;
}

HandInFile::HandInFile(const QByteArray& json, const QString& name) : m_name(name) {
    withContext(name, [&] {
        const QString refusal = Tr::tr("this is not a hand-in, or it is damaged.");
        m_object = parseJsonFile(json, refusal);
        takeFormat(m_object, handInFormat, refusal);
        requireShape(m_object.value("student").isString(), "student", Tr::tr("%1 must be text."));
        m_student = checkedStudentId(m_object.value("student").toString());
        const QJsonValue items = m_object.value("answers");
        requireShape(items.isArray() && items.toArray().size() <= maxSteps, "answers",
                     Tr::tr("%2 must be a list of at most %1 answers.").arg(maxSteps));
    });
}

HandInFile HandInFile::read(const QString& path, const QString& name) {
    if (QFileInfo(path).size() > maxHandInBytes)
        throw InputError(Tr::tr("%1: a hand-in has at most 16 MiB, and this file has more.").arg(name));
    return {readFile(path), name};
}

std::optional<Lesson> HandInFile::lesson() const {
    const QByteArray text = m_object["students_copy"].toString().toLatin1();
    const QByteArray packed = QByteArray::fromBase64(text);
    // qCompress begins with the unpacked size.
    if (packed.size() < 4 || text.size() > maxPackedLessonBytes ||
        qFromBigEndian<quint32>(packed.constData()) > maxUnpackedLessonBytes)
        return std::nullopt;
    const QByteArray json = qUncompress(packed);
    return json.isEmpty() ? std::nullopt : std::optional(lessonFromJson(json, m_name));
}

bool HandInFile::answers(const Lesson& lesson) const {
    const StepDigests digests(lesson);
    return !AnswerPlacer(lesson, digests).isOfAnotherLesson(m_object);
}

HandIn HandInFile::answersTo(const Lesson& lesson, const StepDigests& digests) const {
    const AnswerPlacer placer(lesson, digests);
    if (placer.isOfAnotherLesson(m_object))
        throw InputError(title().isEmpty()
                             ? Tr::tr("%1: these are answers to another lesson.").arg(m_name)
                             : Tr::tr("%1: these are answers to another lesson, “%2”.").arg(m_name, title().left(80)));
    const Lesson own = forStudent(lesson, m_student);
    HandIn handIn{m_student,
                  std::vector<Response>(own.steps.size()),
                  {},
                  m_name,
                  QDateTime::fromString(m_object["saved"].toString(), Qt::ISODate)};
    std::set<int> answered;
    const QJsonArray items = m_object["answers"].toArray();
    for (const QJsonValueConstRef item : items) {
        const QJsonObject answer = item.toObject();
        const std::optional<int> place = placer.placeOf(answer);
        if (!place) {
            handIn.notes << Tr::tr("The answer to the student’s step %1 fits no step of this lesson.")
                                .arg(answer["step"].toInt());
            continue;
        }
        const QString number = QString::number(*place + 1);
        if (!answered.insert(*place).second)
            throw InputError(Tr::tr("%1: it has two answers to step %2.").arg(m_name, number));
        if (answer.contains("setup") && answer["setup"] != digests.setups[*place])
            handIn.notes << Tr::tr("Step %1 had another scene when the student answered it.").arg(number);
        try {
            handIn.responses[*place] = responseFromJson(answer, own.steps[*place]);
        } catch (const InputError& error) {
            handIn.notes << Tr::tr("The answer to step %1 cannot be read: %2").arg(number, error.what());
        }
    }
    return handIn;
}

} // namespace fitlab
