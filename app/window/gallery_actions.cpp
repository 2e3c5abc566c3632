#include "app/window/gallery_actions.h"

#include "core/labs/lab.h"
#include "core/support/tr.h"
#include "widgets/dialogs/dialog_parts.h"
#include "widgets/dialogs/gallery_dialog.h"
#include "widgets/exports/image_export.h"
#include "widgets/exports/thumbnail.h"

#include <QMenu>

namespace fitlab {

void GalleryActions::showGallery() {
    if (!m_gallery || m_galleryLook != m_parts.theme.look) {
        delete m_gallery;
        m_galleryLook = m_parts.theme.look;
        m_gallery = new GalleryDialog(m_parts.theme, m_parts.window);
        connect(m_gallery, &GalleryDialog::chosen, this, &GalleryActions::open);
        // The thumbnails have a worker of their own, which goes with the dialog and holds up no file.
        auto* unseen = new QWidget(m_gallery);
        unseen->hide();
        auto* jobs = new FileJobs(unseen);
        jobs->setParent(m_gallery);
        drawThumbnailsFrom(0, *jobs, *m_gallery);
    }
    m_gallery->open();
}

void GalleryActions::drawThumbnailsFrom(int demo, FileJobs& jobs, GalleryDialog& gallery) {
    if (demo == std::ssize(demos()))
        return;
    const ExportOptions options{1.5 * GalleryDialog::thumbnailSize, qRound(64 * gallery.devicePixelRatioF()),
                                Theme::of(m_galleryLook)};
    jobs.start({}, [this, demo, options, &jobs, &gallery](Monitor& monitor) {
        return [=, this, &jobs, &gallery, report = thumbnailOf(demos()[demo].scene, monitor)] {
            jobs.start({}, [=, this, &jobs, &gallery, page = Page(report, options)](Monitor&) {
                return [=, this, &jobs, &gallery, image = renderImage(page)] {
                    drawThumbnailsFrom(demo + 1, jobs, gallery);
                    gallery.setThumbnail(demo, image);
                };
            });
        };
    });
}

void GalleryActions::fillMenu(QMenu* menu) {
    addCommand(menu, "gallery", Tr::tr("&Gallery…"), {"Ctrl+G"}, [this] { showGallery(); });
    menu->addSeparator();
    for (const Lab& lab : labs()) {
        QMenu* ofLab = menu->addMenu(lab.title);
        ofLab->setToolTipsVisible(true);
        for (const Demo& demo : demos()) {
            if (demo.scene.lab == &lab)
                addCommand(ofLab, "demo-" + demo.id, demo.scene.title, {}, [this, &demo] {
                    open(demo);
                })->setToolTip(tooltipOf(demo.scene.caption));
        }
    }
}

void GalleryActions::open(const Demo& demo) {
    m_parts.document.replace(demo.scene.title, demo.scene);
    m_parts.labView.grid().resetZoom();
    m_parts.labView.grid().showAllPlots();
}

} // namespace fitlab
