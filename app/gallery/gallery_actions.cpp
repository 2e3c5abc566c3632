#include "app/gallery/gallery_actions.h"

#include "core/io/demos.h"
#include "core/labs/lab.h"
#include "widgets/controls/control.h"

#include <QMenu>

namespace fitlab {

void GalleryActions::fillMenu(QMenu* menu) {
    for (const Lab& lab : labs()) {
        QMenu* ofLab = menu->addMenu(lab.title());
        ofLab->setToolTipsVisible(true);
        for (const Demo& demo : demos()) {
            if (demo.scene.lab == lab.id)
                addCommand(ofLab, "demo-" + demo.id, demo.scene.title, {}, [this, &demo] {
                    open(demo);
                })->setToolTip(tooltipOf(demo.scene.caption));
        }
    }
}

void GalleryActions::open(const Demo& demo) {
    m_parts.document.replace(demo.scene.title, demo.scene, {});
    m_parts.labView.grid().resetZoom();
    m_parts.labView.grid().showAllPlots();
}

} // namespace fitlab
