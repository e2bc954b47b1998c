#include "problems/registry.h"

#include "base/error.h"
#include "base/text.h"

namespace stonestep {

template <typename P>
const Problem &instanceOf();

/// One line per problem, in the order of the menu.
constexpr std::array kRegistered{
    &instanceOf<class StoneGame>,
    &instanceOf<class Coins>,
    &instanceOf<class MergeStones>,
    &instanceOf<class MatrixChain>,
};

const QList<const Problem *> &problems()
{
    static const QList<const Problem *> all = [] {
        QList<const Problem *> list;
        for (const auto instance : kRegistered)
            list << &instance();
        return list;
    }();
    return all;
}

const Problem &problemWithId(const QString &id)
{
    QStringList ids;
    for (const Problem *problem : problems()) {
        if (problem->facts().id.compare(id.trimmed(), Qt::CaseInsensitive) == 0)
            return *problem;
        ids << problem->facts().id;
    }
    throw InputError(
        say(Tr::tr("There is no problem called “%1”. Choose from: %2."), id.left(40), ids.join(", ")));
}

} // namespace stonestep
