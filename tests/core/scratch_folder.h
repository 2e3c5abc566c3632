#pragma once

#include "core/formats/files.h"

#include <QTemporaryDir>

namespace fitlab::test {

struct ScratchFolder : QTemporaryDir {
    /// Writes a file, and returns its path.
    QString fileWith(const QString& name, const QByteArray& bytes) const {
        writeFile(filePath(name), bytes);
        return filePath(name);
    }
};

} // namespace fitlab::test
