#include "app/exports/rendered_file.h"

#include "core/io/files.h"
#include "widgets/exports/picture_scene.h"

namespace fitlab {

RenderedFile::RenderedFile(QString path, const Report& report, const ExportOptions& options,
                           std::optional<Scene> carried)
    : m_path(std::move(path)), m_carried(std::move(carried)) {
    const ExportFormat format = exportFormatOf(m_path);
    validate(options, format);
    if (format == ExportFormat::Png)
        m_image = renderImage(report, options);
    else
        m_bytes = renderFile(report, format, options);
}

QString RenderedFile::write() const {
    const EncodedPng file = m_image.isNull() ? EncodedPng{m_bytes, {}} : encodedAsPng(m_image, m_carried);
    writeFile(m_path, file.bytes);
    return file.warning;
}

} // namespace fitlab
