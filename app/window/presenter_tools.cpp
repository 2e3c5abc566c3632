#include "app/window/presenter_tools.h"

#include "core/support/tr.h"
#include "widgets/presenting/blank_screen.h"
#include "widgets/presenting/large_pointer.h"
#include "widgets/presenting/pen_layer.h"

#include <QMenu>

namespace fitlab {

PresenterTools::PresenterTools(const WindowParts& parts, const LessonPlayer& player)
    : m_parts(parts), m_player(player), m_penLayer(new PenLayer(parts.labView.grid())),
      m_largePointer(new LargePointer(parts.window)), m_blank(new BlankScreen(parts.window)),
      m_opening(parts.document.present().opening) {
    connect(&parts.document, &Document::changed, this, &PresenterTools::followDocument);
    connect(&player, &LessonPlayer::answerRevealed, this, [this] { m_guess->setChecked(false); });
}

void PresenterTools::fillMenu(QMenu* menu) {
    const auto addSwitch = [&](const char* name, const QString& text, const char* key,
                               const std::function<void(bool)>& set) {
        QAction* action = addCommand(menu, name, text, {key}, [] {});
        action->setCheckable(true);
        connect(action, &QAction::toggled, this, set);
        return action;
    };
    m_guess = addSwitch("hide-verdict", Tr::tr("&Hide the verdict, the scores and the truth"), "H",
                        [this](bool on) { m_parts.presenter.setGuessing(on); });
    m_pen =
        addSwitch("pen", Tr::tr("Draw on the plots with a pe&n"), "D", [this](bool on) { m_penLayer->setDrawing(on); });
    m_erase = addCommand(menu, "erase-marks", Tr::tr("E&rase the pen’s marks"), {"X"}, [this] { m_penLayer->erase(); });
    m_pointer = addSwitch("large-pointer", Tr::tr("Large po&inter"), "L",
                          [this](bool on) { m_largePointer->setFollowing(on); });
    m_blankScreen = addCommand(menu, "blank-screen", Tr::tr("&Blank the screen"), {"B"}, [this] { blankScreen(); });
    for (QAction* action : actions())
        action->setAutoRepeat(false);
}

void PresenterTools::setPresenting(bool presenting) {
    m_pointer->setChecked(presenting);
    if (!presenting)
        stopDrawing();
}

bool PresenterTools::stopDrawing() {
    const bool wasInUse = m_pen->isChecked();
    m_pen->setChecked(false);
    return wasInUse;
}

void PresenterTools::hidePointer() {
    m_largePointer->hide();
}

void PresenterTools::blankScreen() {
    m_blank->cover();
}

// Marks belong to one scene. Those made for a question stay at its reveal, to be compared with the outcome.
void PresenterTools::followDocument() {
    const int opening = m_parts.document.present().opening;
    if (std::exchange(m_opening, opening) != opening && !m_player.isRevealed())
        m_penLayer->erase();
}

} // namespace fitlab
