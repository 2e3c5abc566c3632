#pragma once

// How much a text has changed. Case, spacing and punctuation never count.

#include <QString>

namespace fitlab {

/// Whether the texts have the same words, numbers and signs, but for a doubled word or one slip in each word: a letter
/// too many, too few or wrong, or two letters swapped.
bool differByTypos(const QString& a, const QString& b);

/// The share of their words that both texts have (the Dice coefficient); 1 for two empty texts.
double sharedWords(const QString& a, const QString& b);

} // namespace fitlab
