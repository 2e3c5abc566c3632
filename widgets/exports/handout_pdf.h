#pragma once

#include "core/lessons/handout.h"
#include "widgets/exports/page.h"

namespace fitlab {

/// A handout on A4 pages.
class HandoutPdf {
public:
    explicit HandoutPdf(Handout handout) : m_handout(std::move(handout)) {}

    bool isLaidOut() const { return m_pictures.size() == m_handout.steps.size() + m_handout.answers.size(); }
    /// For the GUI thread, which can do other things between the pictures.
    void layOutNextPicture();

    /// For any thread, once all is laid out.
    QByteArray render(Monitor& monitor) const;

private:
    /// The steps, then the answers.
    const Handout::Part& partAt(std::size_t index) const;

    Handout m_handout;
    std::vector<std::optional<Page>> m_pictures;
};

} // namespace fitlab
