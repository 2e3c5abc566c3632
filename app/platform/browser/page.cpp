#include "app/platform/browser/page.h"

#include <QPointer>
#include <QWidget>
#include <emscripten/bind.h>

namespace fitlab {

EMSCRIPTEN_BINDINGS(fitlab) {
    using Function = std::function<val(val)>;
    emscripten::class_<Function>("FitlabFunction").function("call", &Function::operator());
}

val page() {
    return val::module_property("page");
}

val scriptFunction(const std::function<val(val)>& function) {
    const val object(function);
    return object["call"].call<val>("bind", object);
}

val queuedScriptFunction(QWidget* context, const std::function<void(const val&)>& function) {
    return scriptFunction([context = QPointer(context), function](const val& argument) {
        if (context)
            QMetaObject::invokeMethod(context, [function, argument] { function(argument); }, Qt::QueuedConnection);
        return val::undefined();
    });
}

} // namespace fitlab
