#include "app/window/narrator.h"

#include "app/lessons/lesson_player.h"
#include "core/figure/report_words.h"
#include "core/labs/lab.h"
#include "core/lessons/lesson.h"
#include "core/support/tr.h"
#include "widgets/access/screen_reader.h"
#include "widgets/controls/parameter_panel.h"
#include "widgets/presenting/slide_heading.h"

#include <QApplication>

namespace fitlab {
namespace {

QString headlineInWords(const Verdict& verdict) {
    return asSentence(verdict.judgesTheFit ? Tr::tr("Verdict: %1").arg(verdict.headline) : verdict.headline);
}

} // namespace

Narrator::Narrator(const WindowParts& parts, const LessonPlayer& player, const SlideHeading& heading)
    : m_parts(parts), m_player(player), m_heading(heading) {
    // Longer than the time between the repeats of a key that is held down.
    m_pause.setInterval(250);
    m_pause.setSingleShot(true);
    connect(&m_pause, &QTimer::timeout, this, &Narrator::tell);
    connect(&parts.document, &Document::changed, this, &Narrator::tellSoon);
    connect(&parts.presenter, &Presenter::settled, this, &Narrator::tellSoon);
    connect(&player, &LessonPlayer::pageChanged, this, &Narrator::tellSoon);
    connect(&player, &LessonPlayer::entered, this, [this] { m_said.erase(Topic::Place); });
    // What happened behind a dialog is told when that has gone.
    connect(qApp, &QApplication::focusChanged, this, [this] {
        if (!m_pause.isActive())
            tellSoon();
    });
}

void Narrator::tellSoon() {
    if (hasScreenReader())
        m_pause.start();
}

QString Narrator::stepInWords() const {
    const LessonPage& page = m_player.page();
    QStringList parts;
    if (page.step == 0 || !m_said.contains(Topic::Keys))
        parts << asSentence(page.title);
    parts << Tr::tr("Step %1 of %2.").arg(page.step + 1).arg(page.stepCount) << asSentence(page.text);
    for (int choice = 0; choice < page.choices.size(); ++choice)
        parts << asSentence(Tr::tr("Answer %1: %2").arg(choiceLetter(choice), page.choices[choice]));
    parts << page.note << page.remark;
    if (!page.choices.empty() && !page.isRevealed)
        parts << Tr::tr("Press a letter to choose.");
    if (const Control* slider = m_parts.panel.mainControl(); slider && page.box == LessonPage::Box::None)
        parts << Tr::tr("The left and right arrow keys change “%1”.").arg(slider->parameter().label);
    parts << Tr::tr("For “%1”, press Page Down.").arg(page.next);
    return parts.join(' ');
}

QString Narrator::placeInWords() const {
    if (m_heading.isVisible()) {
        QStringList parts{asSentence(m_heading.content().headline), m_heading.content().text};
        for (int choice = 0; m_player.lesson() && choice < m_player.page().choices.size(); ++choice)
            parts << asSentence(Tr::tr("Answer %1: %2").arg(choiceLetter(choice), m_player.page().choices[choice]));
        return parts.join(' ');
    }
    // A step's words are told once, though its button and its controls change with the outcome.
    if (m_player.lesson()) {
        const auto said = m_said.find(Topic::Place);
        return said != m_said.end() && m_isInStep ? said->second : stepInWords();
    }
    return Tr::tr("Lab: %1.").arg(labOf(m_parts.document.scene()).title) + ' ' + m_parts.labView.caption();
}

QString Narrator::outcomeInWords() const {
    const LessonPage& page = m_player.page();
    if (!page.problem.isEmpty())
        return page.problem;
    QStringList parts{asSentence(page.feedbackTitle)};
    if (page.answer && page.mood != LessonPage::Mood::Right && !page.feedback.isEmpty())
        parts << asSentence(Tr::tr("The right answer is: %1").arg(page.choices.value(*page.answer)));
    return (parts << page.feedback).join(' ').trimmed();
}

void Narrator::tell() {
    if (m_parts.document.inGesture() || QApplication::activeModalWidget())
        return;
    QStringList news;
    const auto add = [&](Topic topic, const QString& words) {
        const bool isNew = std::exchange(m_said[topic], words) != words && !words.isEmpty();
        if (isNew)
            news << words;
        return isNew;
    };
    const bool inLesson = m_player.lesson() != nullptr;
    const LessonPage& page = m_player.page();
    if (add(Topic::Place, placeInWords()) && !m_heading.isVisible())
        std::erase_if(m_said, [](const auto& said) { return said.first > Topic::Place; });
    m_isInStep = inLesson && !m_heading.isVisible();
    // A button that has the focus says itself that it is chosen.
    const QString choice = inLesson && page.chosen >= 0
                               ? asSentence(Tr::tr("You chose: %1").arg(page.choices.value(page.chosen)))
                               : QString();
    if (m_player.pane()->answers().isAncestorOf(QApplication::focusWidget()))
        m_said[Topic::Choice] = choice;
    add(Topic::Choice, choice);
    if (m_parts.presenter.isSettled()) {
        const bool hasOutcome = add(Topic::Outcome, inLesson ? outcomeInWords() : QString());
        const VerdictBar& bar = m_parts.labView.verdictBar();
        const auto verdict = m_heading.isVisible() ? m_heading.content().verdict : bar.verdict();
        // The explanation quotes numbers, which change with each step of a slider. In a lesson it would add little.
        if (add(Topic::Verdict, verdict ? headlineInWords(*verdict) : QString()) && verdict && !inLesson)
            news << verdict->explanation;
        std::vector<Score> scores = m_heading.isVisible() ? m_heading.content().scores : bar.scores();
        if (add(Topic::Scores, scoresInWords(scores)) && hasOutcome) {
            // The outcome has just quoted these. A text as short as "0" may be there by chance.
            std::erase_if(scores, [&](const Score& score) {
                return score.text.size() > 3 && page.feedback.contains(score.text);
            });
            news.back() = scoresInWords(scores);
        }
        add(Topic::Keys, Tr::tr("F6 goes to a plot, where the arrow keys read its values. F7 shows them as a table. "
                                "Control F1 lists all keys."));
    }
    announce(*m_parts.window, news.join(' ').trimmed());
}

} // namespace fitlab
