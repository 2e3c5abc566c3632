#include "core/formats/link.h"
#include "core/formats/link_payload.h"
#include "core/support/input_error.h"

#include <cstdlib>

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    using namespace fitlab;
    const QByteArray bytes(data, static_cast<qsizetype>(size));
    // Few mutations of a link pass its checksum, so JSON is packed here.
    const QString name = bytes.contains("\"steps\"") ? "#lesson=" : "#scene=";
    const QString text = bytes.startsWith('{') ? name + payloadOf(bytes) : QString::fromUtf8(bytes);
    isLink(text);
    std::optional<QString> fragment;
    try {
        fragment = fragmentOf(readLink(text));
    } catch (const InputError&) {
        return 0;
    }
    if (fragment && fragmentOf(readLink(*fragment)) != fragment)
        std::abort();
    return 0;
}
