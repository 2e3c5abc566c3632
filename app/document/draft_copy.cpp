#include "app/document/draft_copy.h"

#include "core/formats/files.h"
#include "core/formats/lesson_file.h"
#include "core/formats/scene_file.h"
#include "core/scene/parameter.h"
#include "core/scene/rules.h"
#include "core/support/input_error.h"
#include "core/support/tr.h"

#include <QJsonArray>
#include <QJsonDocument>

#include <array>

namespace fitlab {
namespace {

constexpr auto draftFileName = "draft.json";
/// What a crash of release 1 or 2 left behind.
constexpr auto olderDraftFileName = "draft.fitlesson";

constexpr std::array<std::pair<const char*, QString StepDraft::*>, 7> draftTexts{
    {{"quantity", &StepDraft::quantity},
     {"value", &StepDraft::value},
     {"tolerance", &StepDraft::tolerance},
     {"explanation", &StepDraft::explanation},
     {"reach", &StepDraft::reach},
     {"hint", &StepDraft::hint},
     {"success", &StepDraft::success}}};

std::array<std::shared_ptr<const Table>*, 3> tableSlotsOf(Scene& scene) {
    return {&scene.data.table, &scene.data.points, &scene.classes.points};
}

/// Reads each table's file once, so that the scenes which shared a table do so again.
class DraftReader {
public:
    explicit DraftReader(const QDir& folder) : m_folder(folder) {}

    StepDraft step(const QJsonValue& stored) {
        const auto texts = [&stored](const char* key) { return stored[key].toVariant().toStringList(); };
        StepDraft draft{{stored["text"].toString(), scene(stored["scene"]), {}, texts("plots")}};
        draft.step.id = stored["id"].toString();
        draft.step.handoutText = stored["handout_text"].toString();
        draft.step.locksX = stored["lock_x"].toBool();
        if (stored["scores"].isArray())
            draft.step.scores = texts("scores");
        draft.step.headline = stored["headline"].toString();
        draft.step.showsVerdict = stored["verdict"].toBool();
        if (stored["add_points"].isBool())
            draft.step.addsPoints = stored["add_points"].toBool();
        if (stored["controls"].isArray())
            draft.step.controls = texts("controls");
        for (const QString& key : texts("controls"))
            parameterNamed(key);
        draft.kind =
            static_cast<TaskKind>(std::clamp(stored["kind"].toInt(), 0, static_cast<int>(TaskKind::Challenge)));
        draft.step.editsPoints = stored["edit_points"].toBool();
        draft.isWork = stored["work"].toBool();
        draft.points = stored["points"].toString(draft.points);
        draft.choices = texts("choices");
        draft.answer = std::max(0, stored["answer"].toInt());
        for (const auto& [key, text] : draftTexts)
            draft.*text = stored[key].toString();
        for (const QString& claim : texts("proof"))
            draft.proof.emplace_back(claim);
        if (const QJsonValue sketch = stored["sketch"]; sketch.isObject())
            draft.sketch = {sketch["plot"].toString(), static_cast<Role>(sketch["curve"].toInt())};
        if (stored["reveal"].isObject())
            draft.revealed = scene(stored["reveal"]);
        if (stored["solution"].isObject())
            draft.solution = scene(stored["solution"]);
        return draft;
    }

private:
    Scene scene(const QJsonValue& stored) {
        Scene read = sceneFromObject(stored["settings"].toObject(), {});
        const auto tables = tableSlotsOf(read);
        for (qsizetype slot = 0; slot < std::ssize(tables); ++slot) {
            const QString name = stored["tables"][slot].toString();
            if (name.isEmpty())
                continue;
            if (const QString path = m_folder.filePath(name); !m_holders.contains(name))
                m_holders[name] = sceneFromJson(readFile(path), path);
            *tables[slot] = *tableSlotsOf(m_holders[name])[slot];
        }
        validate(read);
        return read;
    }

    const QDir& m_folder;
    /// By the name of its file, a scene that holds one table.
    std::map<QString, Scene> m_holders;
};

} // namespace

bool DraftCopy::exists() const {
    return m_folder.exists(draftFileName) || m_folder.exists(olderDraftFileName);
}

QJsonObject DraftCopy::storeScene(Scene scene, TableFiles& used) {
    QJsonArray names;
    const auto tables = tableSlotsOf(scene);
    for (std::size_t slot = 0; slot < tables.size(); ++slot) {
        const std::shared_ptr<const Table> table = std::exchange(*tables[slot], nullptr);
        if (table && !m_tableFiles.contains(table)) {
            Scene holder;
            *tableSlotsOf(holder)[slot] = table;
            const QString name = QString("draft-table-%1.fitlab").arg(++m_tablesWritten);
            saveScene(holder, m_folder.filePath(name), Columns::All);
            m_tableFiles[table] = name;
        }
        if (table)
            used[table] = m_tableFiles[table];
        names << (table ? used[table] : QString());
    }
    return {{"settings", sceneToObject(scene)}, {"tables", names}};
}

QJsonObject DraftCopy::storeStep(const StepDraft& draft, TableFiles& used) {
    const Step& step = draft.step;
    QJsonArray proof;
    for (const Claim& claim : draft.proof)
        proof << claim.text();
    QJsonObject stored{{"id", step.id},
                       {"text", step.text},
                       {"handout_text", step.handoutText},
                       {"headline", step.headline},
                       {"verdict", step.showsVerdict},
                       {"add_points", step.addsPoints ? QJsonValue(*step.addsPoints) : QJsonValue()},
                       {"scene", storeScene(step.scene, used)},
                       {"plots", QJsonArray::fromStringList(step.plots)},
                       {"kind", static_cast<int>(draft.kind)},
                       {"choices", QJsonArray::fromStringList(draft.choices)},
                       {"answer", draft.answer},
                       {"edit_points", step.editsPoints},
                       {"work", draft.isWork},
                       {"points", draft.points},
                       {"proof", proof}};
    for (const auto& [key, text] : draftTexts)
        stored[key] = draft.*text;
    stored["lock_x"] = step.locksX;
    if (step.scores)
        stored["scores"] = QJsonArray::fromStringList(*step.scores);
    if (step.controls)
        stored["controls"] = QJsonArray::fromStringList(*step.controls);
    if (draft.sketch)
        stored["sketch"] = QJsonObject{{"plot", draft.sketch->plot}, {"curve", static_cast<int>(draft.sketch->curve)}};
    if (draft.revealed)
        stored["reveal"] = storeScene(*draft.revealed, used);
    if (draft.solution)
        stored["solution"] = storeScene(*draft.solution, used);
    return stored;
}

void DraftCopy::write(const std::optional<UnsavedDraft>& draft) {
    if (draft == m_written)
        return;
    TableFiles used;
    if (draft) {
        const LessonDraft& lesson = draft->lesson;
        QJsonArray steps;
        for (const StepDraft& step : lesson.steps)
            steps << storeStep(step, used);
        const QJsonObject stored{{"id", lesson.id},       {"original_id", lesson.originalId},
                                 {"title", lesson.title}, {"summary", lesson.summary},
                                 {"steps", steps},        {"path", draft->path},
                                 {"stamp", draft->stamp}, {"personal", lesson.isPersonal}};
        writeJsonFile(m_folder.filePath(draftFileName), QJsonDocument(stored).toJson(QJsonDocument::Compact));
    } else {
        m_folder.remove(draftFileName);
    }
    // Only now does no copy refer to these any more.
    for (const auto& [table, name] : m_tableFiles) {
        if (!used.contains(table))
            m_folder.remove(name);
    }
    m_tableFiles = used;
    m_written = draft;
}

std::optional<UnsavedDraft> DraftCopy::read() const {
    if (const QString path = m_folder.filePath(olderDraftFileName); QFile::exists(path))
        return UnsavedDraft{draftOf(lessonFromJson(readFile(path), path))};
    const QString path = m_folder.filePath(draftFileName);
    if (!QFile::exists(path))
        return std::nullopt;
    return withContext(path, [&] {
        const QJsonObject stored = parseJsonFile(readFile(path), Tr::tr("draft"));
        UnsavedDraft draft{{stored["id"].toString(), stored["original_id"].toString(), stored["title"].toString(),
                            stored["summary"].toString()},
                           stored["path"].toString(),
                           stored["stamp"].toString()};
        draft.lesson.isPersonal = stored["personal"].toBool();
        DraftReader reader(m_folder);
        for (const QJsonValueConstRef step : stored["steps"].toArray())
            draft.lesson.steps.push_back(reader.step(step));
        return draft;
    });
}

} // namespace fitlab
