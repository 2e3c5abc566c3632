#include "core/formats/examples.h"

#include "core/formats/tables/table_import.h"
#include "core/labs/lab.h"
#include "core/models/penalty.h"
#include "core/scene/edits.h"

namespace fitlab {

const std::vector<Example>& examples() {
    static const std::vector<Example> all{
        {"cars",
         QT_TRANSLATE_NOOP("Demonstrations", "Stopping distances"),
         QT_TRANSLATE_NOOP("Demonstrations", "How far cars of the 1920s took to stop. From M. Ezekiel (1930)."),
         {"speed"},
         "stopping distance",
         labNamed("fit"),
         2},
        {"motorcycle",
         QT_TRANSLATE_NOOP("Demonstrations", "Crash helmet test"),
         QT_TRANSLATE_NOOP("Demonstrations",
                           "A head’s acceleration in a simulated motorcycle crash. From B. W. Silverman (1985)."),
         {"time"},
         "acceleration",
         labNamed("fit"),
         10},
        {"trees",
         QT_TRANSLATE_NOOP("Demonstrations", "Cherry trees"),
         QT_TRANSLATE_NOOP("Demonstrations",
                           "The timber in 31 black cherry trees. From T. A. Ryan, B. L. Joiner and B. F. Ryan (1976)."),
         {"diameter", "height"},
         "volume",
         labNamed("surfaces"),
         1},
        {"iris",
         QT_TRANSLATE_NOOP("Demonstrations", "Irises"),
         QT_TRANSLATE_NOOP(
             "Demonstrations",
             "Three species, collected and identified by Edgar Anderson (1935). From R. A. Fisher (1936)."),
         {"sepal length", "sepal width"},
         "species",
         labNamed("classification"),
         1},
        {"cats",
         QT_TRANSLATE_NOOP("Demonstrations", "Cats"),
         QT_TRANSLATE_NOOP("Demonstrations",
                           "Body and heart weights of female and male cats. From R. A. Fisher (1947)."),
         {"body weight", "heart weight"},
         "sex",
         labNamed("classification"),
         1}};
    return all;
}

Scene exampleScene(const QString& id) {
    const auto example = std::ranges::find(examples(), id, &Example::id);
    if (example == examples().end())
        throw InputError(Tr::tr("There is no example “%1”. “fitlab list examples” shows them all.").arg(id));
    Monitor monitor;
    const TableFile file = readTableFile({":/tables/" + id + ".csv"}, {}, monitor);
    Scene scene;
    useTable(scene, std::make_shared<Table>(
                        importColumns(file, chooseColumns(file, example->inputs, example->target), monitor).table));
    enterLab(scene, example->lab);
    scene.model.degree = example->degree;
    if (scene.data.table->labels.size() > 2) {
        scene.classifier.kind = ClassifierKind::Softmax;
        scene.model.penalty = ridgePenalty();
    }
    scene.title = example->title;
    scene.caption = example->credit;
    return scene;
}

} // namespace fitlab
