#pragma once

#include <QString>

#include <concepts>

namespace fitlab {

/// Every text that a user reads. One without a translation stays English.
struct Tr {
    /// `meaning` tells apart two uses of the same English. `count` chooses the singular or a plural, and takes the
    /// place of %n, or with a thousands mark of %Ln. Write the plural here, and the singular in fitlab_en.ts.
    static QString tr(const char* english, const char* meaning = nullptr, qint64 count = -1);
};

/// A name in the user's language that keeps its English, by which options and saved files refer to it.
class Phrase : public QString {
public:
    Phrase() = default;
    /// For what is the same in every language, such as a symbol or the user's own word.
    Phrase(QString name) : QString(std::move(name)) {}
    Phrase(const char* name) : QString(name) {}
    Phrase(QString translated, QString original) : QString(std::move(translated)), m_english(std::move(original)) {}

    /// As Tr::tr.
    static Phrase tr(const char* source, const char* meaning = nullptr, qint64 count = -1);

    QString shown() const { return *this; }
    QString english() const;

    Phrase arg(qint64 number) const { return arg(QString::number(number)); }
    template <std::convertible_to<QString>... Parts>
    Phrase arg(const Parts&... parts) const {
        return {shown().arg(Phrase(parts).shown()...), english().arg(Phrase(parts).english()...)};
    }

private:
    QString m_english;
};

} // namespace fitlab
