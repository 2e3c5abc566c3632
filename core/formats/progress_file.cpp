#include "core/formats/progress_file.h"

#include "core/formats/files.h"
#include "core/support/input_error.h"
#include "core/support/tr.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QMap>

namespace fitlab {

namespace {

constexpr int progressFormat = 1;

const QMap<QString, StepKind> stepKindIds{{"reading", StepKind::Reading},    {"choice", StepKind::Choice},
                                          {"sketch", StepKind::Sketch},      {"number", StepKind::Number},
                                          {"words", StepKind::Words},        {"goal", StepKind::Goal},
                                          {"challenge", StepKind::Challenge}};

QJsonObject versionToJson(const StepVersion& version) {
    return {{"id", version.id},
            {"kind", stepKindIds.key(version.kind)},
            {"text", version.text},
            {"choices", QJsonArray::fromStringList(version.choices)},
            {"right_choice", version.rightChoice},
            {"setup", version.setup}};
}

StepVersion versionFromJson(const QJsonValue& value) {
    StepVersion version{value["id"].toString(),        stepKindIds.value(value["kind"].toString()),
                        value["text"].toString(),      value["choices"].toVariant().toStringList(),
                        value["right_choice"].toInt(), value["setup"].toString()};
    requireShape(version.rightChoice == 0 || (version.rightChoice > 0 && version.rightChoice < version.choices.size()),
                 "right_choice", Tr::tr("%1 must be the place of one of the choices."));
    return version;
}

QJsonArray stepRecordsToJson(const std::vector<StepRecord>& steps) {
    QJsonArray items;
    for (const StepRecord& step : steps) {
        QJsonArray answers;
        for (const StoredAnswer& answer : step.answers)
            answers << QJsonObject{{"asked", versionToJson(answer.asked)},
                                   {"given", answer.given},
                                   {"scene", answer.scene},
                                   {"saw_outcome", answer.sawOutcome},
                                   {"knew_outcome", answer.knewOutcome},
                                   {"draft", answer.isDraft}};
        items << QJsonObject{{"version", versionToJson(step.version)}, {"passed", step.isPassed}, {"answers", answers}};
    }
    return items;
}

std::vector<StepRecord> stepRecordsFromJson(const QJsonArray& items) {
    std::vector<StepRecord> steps;
    for (const QJsonValueConstRef item : items) {
        StepRecord step{versionFromJson(item[u"version"]), item[u"passed"].toBool()};
        const QJsonArray answers = item[u"answers"].toArray();
        for (const QJsonValueConstRef answer : answers)
            step.answers.push_back({versionFromJson(answer[u"asked"]), answer[u"given"].toString(),
                                    answer[u"scene"].toObject(), answer[u"saw_outcome"].toBool(),
                                    answer[u"knew_outcome"].toBool(), answer[u"draft"].toBool()});
        steps.push_back(std::move(step));
    }
    return steps;
}

} // namespace

QByteArray progressToJson(const ProgressRecord& record) {
    return QJsonDocument(QJsonObject{{"format", progressFormat},
                                     {"lesson", record.lessonId},
                                     {"title", record.title},
                                     {"path", record.path},
                                     {"steps", stepRecordsToJson(record.steps)},
                                     {"removed_steps", stepRecordsToJson(record.removedSteps)},
                                     {"place", record.place},
                                     {"best_score", record.bestScore}})
        .toJson(QJsonDocument::Compact);
}

ProgressRecord progressFromJson(const QByteArray& json, const QString& source) {
    return withContext(source, [&json] {
        const QString refusal = Tr::tr("this is not a record of answers, or it is damaged.");
        QJsonObject object = parseJsonFile(json, refusal);
        takeFormat(object, progressFormat, refusal);
        return ProgressRecord{object["lesson"].toString(),
                              object["title"].toString(),
                              object["path"].toString(),
                              stepRecordsFromJson(object["steps"].toArray()),
                              stepRecordsFromJson(object["removed_steps"].toArray()),
                              object["place"].toInt(),
                              object["best_score"].toInt(-1)};
    });
}

} // namespace fitlab
