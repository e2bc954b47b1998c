#include "base/exact_sum.h"

namespace stonestep {

std::optional<Value> ExactSum::toValue() const
{
    if (*this < std::numeric_limits<Value>::min() || *this > std::numeric_limits<Value>::max())
        return std::nullopt;
    return m_high < 0 ? (m_high + 1) * kBase + (m_low - kBase) : m_high * kBase + m_low;
}

QString ExactSum::text() const
{
    if (m_high < 0)
        return u'−' + magnitude().text();
    const QString low = QString::number(m_low);
    return m_high == 0 ? low : QString::number(m_high) + low.rightJustified(kDigits, u'0');
}

} // namespace stonestep
