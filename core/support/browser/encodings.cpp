#include "core/support/encodings.h"

#include <emscripten.h>
#include <emscripten/val.h>

namespace fitlab {
namespace {

using emscripten::val;

// C++ cannot catch what the constructor throws for an unknown name.
// clang-format off
EM_JS(emscripten::EM_VAL, newTextDecoder, (const char* name), {
    try {
        return Emval.toHandle(new TextDecoder(UTF8ToString(name)));
    } catch {
        return Emval.toHandle(null);
    }
})
// clang-format on

/// The browser's TextDecoder, in the place of ICU, which would double the download.
class BrowserDecoder : public QStringDecoder {
public:
    explicit BrowserDecoder(const val& decoder) : QStringDecoder(&functions) {
        state.d[0] = new val(decoder);
        state.clearFn = [](State* ended) noexcept { delete static_cast<val*>(std::exchange(ended->d[0], nullptr)); };
    }

private:
    static QChar* decodePiece(QChar* out, QByteArrayView in, State* state) {
        val options = val::object();
        options.set("stream", true);
        // It refuses memory that threads share, so it gets a copy.
        const val bytes = val(emscripten::typed_memory_view(in.size(), in.data())).call<val>("slice");
        // QString::fromEcmaString works on the GUI thread alone.
        const auto text = static_cast<val*>(state->d[0])->call<std::u16string>("decode", bytes, options);
        return std::copy(text.begin(), text.end(), out);
    }

    /// Up to three bytes wait from the piece before, and no byte gives more than one unit.
    static qsizetype mostUnits(qsizetype bytes) { return bytes + 3; }

    static constexpr Interface functions{"TextDecoder", decodePiece, mostUnits};
};

} // namespace

QStringDecoder decoderNamed(const QByteArray& encoding) {
    if (QStringDecoder own(encoding); own.isValid())
        return own;
    // Browsers know uchardet's MAC-CYRILLIC as x-mac-cyrillic.
    for (const QByteArray& name : {encoding, "x-" + encoding}) {
        if (const val decoder = val::take_ownership(newTextDecoder(name.constData())); !decoder.isNull())
            return BrowserDecoder(decoder);
    }
    return {};
}

} // namespace fitlab
