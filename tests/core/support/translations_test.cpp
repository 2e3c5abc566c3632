#include "core/formats/files.h"
#include "core/support/language.h"
#include "core/support/number_text.h"
#include "core/support/tr.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QRegularExpression>
#include <QTest>
#include <QXmlStreamReader>

namespace fitlab::test {

/// The files of resources/translations, and the choice among them.
class TranslationsTest : public QObject {
    Q_OBJECT

    struct Message {
        QString source;
        QString meaning;
        /// One, or one for each plural form. None while it is unfinished.
        QStringList translations;
    };

    static std::vector<Message> messagesIn(const QString& path) {
        std::vector<Message> messages;
        QXmlStreamReader xml(readFile(path));
        bool isFinished = true;
        while (!xml.atEnd()) {
            if (xml.readNext() != QXmlStreamReader::StartElement)
                continue;
            const QString name = xml.name().toString();
            if (name == "translation")
                isFinished = !xml.attributes().hasAttribute("type");
            if (name == "source")
                messages.push_back({xml.readElementText(), {}, {}});
            else if (name == "comment")
                messages.back().meaning = xml.readElementText();
            else if (isFinished && (name == "numerusform" || (name == "translation" && !isPlural(messages.back()))))
                messages.back().translations << xml.readElementText();
        }
        if (xml.hasError())
            throw std::runtime_error(xml.errorString().toStdString());
        return messages;
    }

    static bool isPlural(const Message& message) {
        return message.source.contains("%n") || message.source.contains("%Ln");
    }

    /// Arguments, a lesson's results, and the endings in a filter of files.
    static QSet<QString> placeholdersOf(const QString& text) {
        static const QRegularExpression placeholder(R"(%\d+|\{[\w.]+\}|\*\.\w+)");
        QSet<QString> found;
        for (const QRegularExpressionMatch& match : placeholder.globalMatch(text))
            found << match.captured();
        return found;
    }

private slots:
    void cleanup() { useLanguage("en"); }

    void everyTranslationHasThePlaceholdersOfItsSource_data() {
        QTest::addColumn<QString>("path");
        for (const QFileInfo& file : QDir(FITLAB_SOURCE_DIR "/resources/translations").entryInfoList({"*.ts"}))
            QTest::newRow(qPrintable(file.fileName())) << file.filePath();
    }

    void everyTranslationHasThePlaceholdersOfItsSource() {
        QFETCH(const QString, path);
        const std::vector<Message> messages = messagesIn(path);
        QVERIFY(!messages.empty());
        for (const auto& [source, meaning, translations] : messages) {
            for (const QString& text : translations) {
                QVERIFY2(placeholdersOf(text) == placeholdersOf(source), qPrintable(text));
                QVERIFY2(meaning != "link words" || QRegularExpression(text).isValid(), qPrintable(text));
            }
            // A singular may spell its number out.
            if (!translations.empty())
                QVERIFY2(isPlural({translations.back(), {}, {}}) == isPlural({source, {}, {}}), qPrintable(source));
        }
    }

    void englishHasItsSingulars() {
        for (const Message& message : messagesIn(FITLAB_SOURCE_DIR "/resources/translations/fitlab_en.ts"))
            QVERIFY2(message.translations.value(1) == message.source, qPrintable(message.source));
        QCOMPARE(Tr::tr("After %Ln points", nullptr, 1), "After 1 point");
        QCOMPARE(Tr::tr("After %Ln points", nullptr, 12'000), "After 12,000 points");
    }

    void aLanguageServesEveryCountry() {
        for (const char* name : {"es", "ES", "es_MX", "es-419"})
            QCOMPARE(languageServing(name), "es");
        QCOMPARE(languageServing("en_GB"), "en");
        for (const char* name : {"", "C", "xx", "spanish"})
            QVERIFY2(!languageServing(name), name);
    }

    void whatHasNoTranslationStaysEnglish() {
        useLanguage("es");
        QCOMPARE(Tr::tr("Overfitting"), "Sobreajuste");
        QCOMPARE(Tr::tr("No file has these %n words", nullptr, 6), "No file has these 6 words");
    }

    void aPhraseKeepsItsEnglish() {
        useLanguage("es_ES");
        const Phrase name = Phrase("%1, %2").arg(Phrase::tr("degree %1").arg(7), "λ = " + numberText(250'000));
        QCOMPARE(name.shown(), "grado 7, λ = 250\u202F000");
        QCOMPARE(name.english(), "degree 7, λ = 250,000");
    }

    void aCommaIsADecimalMarkOnlyWhereItIsWrittenSo() {
        QCOMPARE(withDecimalPoint("1,000"), "1,000");
        useLanguage("es_MX");
        QCOMPARE(withDecimalPoint("1,000"), "1,000");
        useLanguage("es_ES");
        QCOMPARE(withDecimalPoint("0,25"), "0.25");
        QCOMPARE(withDecimalPoint(numberText(12'250.5, 6)), "12250.5");
    }
};

FITLAB_SUITE(TranslationsTest)

} // namespace fitlab::test

#include "translations_test.moc"
