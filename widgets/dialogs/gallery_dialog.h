#pragma once

#include "core/formats/demos.h"
#include "widgets/theme/theme.h"

#include <QDialog>

class QLineEdit;
class QListWidget;

namespace fitlab {

/// Every demonstration as a card, with a box to search them.
class GalleryDialog : public QDialog {
    Q_OBJECT

public:
    static constexpr QSize thumbnailSize{248, 150};

    GalleryDialog(const Theme& theme, QWidget* parent);

    /// `demo` is a place in demos().
    void setThumbnail(int demo, const QImage& image);

signals:
    void chosen(const fitlab::Demo& demo);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void filter(const QString& text);
    void choose(int row);

    QLineEdit* m_search;
    QListWidget* m_cards;
};

} // namespace fitlab
