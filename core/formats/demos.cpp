#include "core/formats/demos.h"

#include "core/formats/files.h"
#include "core/formats/scene_file.h"
#include "core/support/input_error.h"
#include "core/support/tr.h"

#include <QDir>

namespace fitlab {

const std::vector<Demo>& demos() {
    static const std::vector<Demo> all = [] {
        std::vector<Demo> found;
        for (const QFileInfo& file : QDir(":/demos").entryInfoList(QDir::Files, QDir::Name))
            found.push_back(
                {file.baseName().section('-', 1), sceneFromJson(readFile(file.filePath()), file.fileName())});
        return found;
    }();
    return all;
}

const Scene& demoNamed(const QString& id) {
    const auto found = std::ranges::find(demos(), id, &Demo::id);
    if (found == demos().end())
        throw InputError(Tr::tr("There is no demonstration “%1”. “fitlab list demos” shows them all.").arg(id));
    return found->scene;
}

} // namespace fitlab
