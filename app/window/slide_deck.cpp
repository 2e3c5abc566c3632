#include "app/window/slide_deck.h"

#include "core/formats/demos.h"
#include "core/lessons/slide.h"
#include "core/support/resource_words.h"

namespace fitlab {

SlideDeck::SlideDeck(const WindowParts& parts, LessonPlayer& player, GalleryActions& gallery)
    : m_parts(parts), m_player(player), m_gallery(gallery) {
    connect(&parts.document, &Document::jumped, this, &SlideDeck::recogniseDemo);
    connect(&player, &LessonPlayer::endReached, this, &SlideDeck::endReached);
    recogniseDemo();
}

void SlideDeck::recogniseDemo() {
    if (const auto demo = std::ranges::find(demos(), m_parts.document.scene(), &Demo::scene); demo != demos().end())
        m_demoOfOpening[m_parts.document.present().opening] = static_cast<int>(demo - demos().begin());
}

QString SlideDeck::title() const {
    return m_player.lesson() ? m_player.shownLesson()->title : Tr::tr("Demonstrations");
}

QStringList SlideDeck::headlines() const {
    QStringList lines;
    for (int index = 0; index < count(); ++index)
        lines << (m_player.lesson() ? slideOf(m_player.shownLesson()->steps[index], false).headline
                                    : sceneWords(demos()[index].scene.title));
    return lines;
}

int SlideDeck::count() const {
    return static_cast<int>(m_player.lesson() ? m_player.lesson()->steps.size() : demos().size());
}

std::optional<int> SlideDeck::place() const {
    if (m_player.lesson())
        return m_player.page().step;
    const auto demo = m_demoOfOpening.find(m_parts.document.present().opening);
    return demo == m_demoOfOpening.end() ? std::nullopt : std::optional(*demo);
}

void SlideDeck::next() {
    if (m_player.lesson())
        m_player.next();
    else if (const int following = place().value_or(-1) + 1; following < count())
        jumpTo(following);
    else
        emit endReached();
}

void SlideDeck::back() {
    const std::optional<int> present = place();
    if (m_player.lesson())
        m_player.back();
    else if (present && *present > 0)
        jumpTo(*present - 1);
    else if (present && m_ownScene)
        m_parts.document.returnTo(Tr::tr("going back to your scene"), *m_ownScene);
}

void SlideDeck::jumpTo(int index) {
    if (m_player.lesson())
        return m_player.jumpTo(index);
    // Points that were moved in a demonstration are not work to be kept.
    if (place())
        m_parts.document.markDisposable();
    else
        m_ownScene = m_parts.document.present();
    m_gallery.open(demos()[index]);
}

} // namespace fitlab
