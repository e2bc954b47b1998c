#pragma once

#include "figures/row/row_layout.h"

namespace stonestep {

/// The prefix sums between the items. They lie behind them.
class RowPosts final : public RowPart
{
public:
    using RowPart::RowPart;

    void paint(const Canvas &canvas) const override;
};

/// The brackets under the items, and the split points between them.
class RowMarks final : public RowPart
{
public:
    using RowPart::RowPart;

    void paint(const Canvas &canvas) const override;

private:
    void paintBracket(const Canvas &canvas, const Marks::Bracket &bracket) const;
    void paintSplitPoints(const Canvas &canvas) const;
};

/// Nothing for an index that is not marked.
std::optional<Tone> toneAt(const QList<Marks::Index> &marks, int index);

} // namespace stonestep
