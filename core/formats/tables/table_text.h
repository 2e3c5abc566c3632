#pragma once

#include "core/formats/tables/dialect.h"
#include "core/support/monitor.h"

#include <QIODevice>
#include <QStringDecoder>

#include <memory>

namespace fitlab {

struct TableSource {
    /// A file's path, or what to call the bytes.
    QString name;
    /// Text that was pasted, dropped or kept in a scene.
    std::optional<QByteArray> bytes{};
};

/// Throws InputError.
std::unique_ptr<QIODevice> openedDevice(const TableSource& source);

/// Reads a source as UTF-8 in which every line ends with \n. What cannot be decoded becomes U+FFFD.
/// It goes piece by piece, so that a table past a limit is refused before the rest is read. Throws InputError.
class TableText {
public:
    TableText(QString name, QIODevice& device, const QString& encoding, Monitor& monitor);

    /// False at the end.
    bool readMore();

    /// What has been read. Until the end, the last line may be incomplete.
    const QByteArray& text() const { return m_text; }
    qsizetype lineCount() const { return m_lineCount; }
    /// Empty unless it had to be detected.
    const QString& detectedEncoding() const { return m_detectedEncoding; }

private:
    QByteArray takeBytes();
    void append(const QByteArray& bytes);

    QString m_name;
    Monitor& m_monitor;
    QIODevice& m_device;
    std::optional<QStringDecoder> m_decoder;
    /// Nothing has named the encoding, and all bytes so far are ASCII.
    bool m_isEncodingOpen = false;
    QString m_detectedEncoding;
    /// It keeps the first half of a surrogate pair until the next piece brings the second.
    QStringEncoder m_encoder{QStringConverter::Utf8};
    qint64 m_bytesRead = 0;
    QByteArray m_text;
    qsizetype m_lineCount = 0;
    bool m_afterReturn = false;
};

inline bool isUndecodable(const QString& text) {
    return text.contains(QChar::ReplacementCharacter);
}

/// The finding, with the advice to name the encoding.
ParseWarning encodingWarning(const QString& finding);

} // namespace fitlab
