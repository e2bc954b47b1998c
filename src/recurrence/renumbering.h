#pragma once

#include "recurrence/tree.h"

namespace stonestep {

/// Rewrites an expression for a numbering in which every item and cell has an index larger by `shift`.
/// Values stay as they are, and so do the indices of what stands between items: d[i] becomes d[i-1].
class Renumbering
{
public:
    Renumbering(int shift, bool rowIsBetweenItems) : m_shift(shift), m_rowIsBetweenItems(rowIsBetweenItems) {}

    /// Takes null too.
    Tree operator()(const Tree &tree) const;

private:
    /// An index that comes to `shift` more than it did.
    Tree raised(const Tree &index, Value shift) const;
    /// A fixed number can hold an item, as len([a[0]] + a) does.
    Tree withFixedPartsRenumbered(const Tree &index) const;
    Argument renumbered(Argument argument) const;

    int m_shift;
    bool m_rowIsBetweenItems;
};

} // namespace stonestep
