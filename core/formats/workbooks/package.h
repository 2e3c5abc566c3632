#pragma once

#include "core/support/input_error.h"
#include "core/support/monitor.h"

#include <QByteArray>

#include <map>
#include <memory>
#include <string_view>
#include <vector>

struct zip;

namespace fitlab {

/// No workbook may unpack to more than this, nor may one of its sheets as text.
inline constexpr qint64 maxWorkbookBytes = qint64{1} << 30;

[[noreturn]] void refuseDamagedWorkbook();
[[noreturn]] void refuseEncryptedWorkbook();
[[noreturn]] void refuseHugeWorkbook();

/// Names are without their prefixes.
struct XmlElement {
    std::string_view name;
    std::vector<std::pair<std::string_view, std::string_view>> attributes;

    /// Empty when there is no such attribute.
    std::string_view operator[](std::string_view attribute) const;
};

struct XmlHandlers {
    std::function<void(const XmlElement&)> open;
    std::function<void(std::string_view name)> close = [](std::string_view) {};
    std::function<void(std::string_view text)> text = [](std::string_view) {};
};

/// The ZIP archive of XML parts that a workbook is. Throws InputError.
class Package {
public:
    explicit Package(QByteArray bytes);

    /// The names of parts ignore case.
    bool has(const QString& part) const { return m_parts.contains(part.toLower()); }
    void parse(const QString& part, const XmlHandlers& handlers, Monitor& monitor) const;

private:
    using Archive = std::unique_ptr<zip, void (*)(zip*)>;

    /// Each reading has an archive of its own, because sheets may be read from several threads.
    Archive opened() const;
    QByteArray unpacked(const QString& part) const;

    QByteArray m_bytes;
    /// The size of each part when it is unpacked, by its name in lower case.
    std::map<QString, qint64> m_parts;
};

inline QString fromXml(std::string_view text) {
    return QString::fromUtf8(text.data(), std::ssize(text));
}

} // namespace fitlab
