#pragma once

#include "code/coder.h"

namespace stonestep {

/// Writes lists and letters for a Coder.
class ListCoder
{
public:
    explicit ListCoder(Coder &coder) : m_coder(coder), m_draft(coder.draft()) {}

    /// Both give the name of a variable that holds it.
    QString list(const Expression &expression);
    QString prefixSums();
    Phrase word(const Expression &expression);
    Phrase membership(const Expression &expression);

private:
    QString listValue(const Expression &expression);

    Coder &m_coder;
    Draft &m_draft;
};

} // namespace stonestep
