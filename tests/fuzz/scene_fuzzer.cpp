#include "core/formats/lesson_file.h"
#include "core/formats/scene_file.h"
#include "core/scene/rules.h"
#include "core/support/input_error.h"

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    using namespace fitlab;
    const QByteArray bytes(data, static_cast<qsizetype>(size));
    try {
        if (bytes.contains("\"steps\": [")) {
            lessonToJson(lessonFromJson(bytes, "lesson"));
            return 0;
        }
        const Scene scene = sceneFromJson(bytes, "scene");
        validate(scene);
        const QByteArray saved = sceneToJson(scene);
        if (sceneToJson(sceneFromJson(saved, "saved")) != saved)
            std::abort();
    } catch (const InputError&) {
        return 0;
    }
    return 0;
}
