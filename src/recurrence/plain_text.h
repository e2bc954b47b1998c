#pragma once

#include "recurrence/place.h"

#include <string>
#include <vector>

namespace stonestep {

constexpr int kLongestRecurrence = 10'000;
constexpr int kDeepestNesting = 50;

/// A recurrence's text made ready for the grammar: one spelling for each sign, no comments, and a line end
/// only where a statement ends.
class PlainText
{
public:
    /// Throws RecurrenceError if the text is past a limit, or a bracket or a quote is left open.
    explicit PlainText(const QString &text);

    const std::string &bytes() const { return m_bytes; }
    /// Where the bytes from `first` up to `end` stood in the original.
    Place placeOf(std::size_t first, std::size_t end) const;

private:
    void addLine(QStringView line, int number);
    void add(QStringView text, Place place);

    std::string m_bytes;
    std::vector<Place> m_places;   ///< One for each byte.
    std::vector<Place> m_brackets; ///< Those that are still open.
};

} // namespace stonestep
