#pragma once

#include "core/figure/figure.h"

#include <QColor>
#include <QFont>

namespace fitlab {

enum class Look { Light, Dark, Contrast, Grey };

/// The colours and type of everything that is drawn.
struct Theme {
    Look look = Look::Light;
    /// Type and line widths grow with the room that the plots have.
    double scale = 1;
    QColor page;
    QColor card;
    QColor border;
    QColor grid;
    QColor text;
    QColor mutedText;
    /// The least scale, which is raised for presenting.
    double leastScale = 1;
    /// Set for an export, in which nothing may look as if it could be dragged.
    bool forExport = false;

    static Theme of(Look look);
    static Theme light() { return of(Look::Light); }

    bool isDark() const { return look == Look::Dark; }
    QColor colour(Role role) const;
    QColor colour(const Series& series) const;
    /// The role's colour, darkened where it would be too pale to read as text.
    QColor textColour(Role role) const;
    QFont font(double pixels, QFont::Weight weight = QFont::Normal) const;
    /// The theme for a page of plots of this size.
    Theme scaledFor(const QSizeF& size) const;

    bool operator==(const Theme&) const = default;
};

/// Gives the whole application the theme's palette, font and style sheet.
void applyToApplication(const Theme& theme);

QColor translucent(QColor colour, double opacity);
QColor blended(const QColor& from, const QColor& to, double share);

} // namespace fitlab
