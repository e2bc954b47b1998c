#pragma once

#include "code/coder.h"

namespace stonestep {

/// Writes min, max and sum for a Coder.
class ChoiceCoder
{
public:
    explicit ChoiceCoder(Coder &coder) : m_coder(coder), m_draft(coder.draft()) {}

    /// The value of a case, after a line for each of its lookups and options.
    Phrase valueOf(const Case &line, Mark &result);
    Phrase aggregate(const Expression &expression);

private:
    Phrase accumulated(const Expression &expression, bool isChoice);
    Phrase combined(Op op, const Phrase &left, const Phrase &right, bool areBothWide) const;
    QString option(const Expression &value, const QString &wish);
    void holdLookupsBeside(const Expression &expression, const Expression &choice);

    Coder &m_coder;
    Draft &m_draft;
};

} // namespace stonestep
