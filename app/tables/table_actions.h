#pragma once

#include "app/window_parts.h"
#include "core/io/table_file.h"

namespace fitlab {

/// Getting a table into the scene. Whatever fails leaves the scene as it was.
class TableActions : public QObject {
public:
    explicit TableActions(const WindowParts& parts) : m_parts(parts) {}

    void fillMenu(QMenu* menu);
    void askToOpen();
    void open(const QString& path);

private:
    void chooseColumnsOf(const std::shared_ptr<const TableFile>& file);
    void import(const std::shared_ptr<const TableFile>& file, const ColumnChoice& choice);

    WindowParts m_parts;
};

} // namespace fitlab
