#pragma once

#include "recurrence/recurrence.h"

#include <QSet>

namespace stonestep {

/// The most nodes that a recurrence may have once its names are written out.
constexpr int kLargestTree = 5000;

/// Whether it is sum[k], in which "sum" can only be the name of a list.
bool isItemOfUnknownList(const Syntax &applied);
/// The two indices of dp[i][j], m[i, j] or OPT(i, j). Throws RecurrenceError if there are more or fewer.
std::vector<Syntax> indicesOfCell(const Syntax &applied);

/// Turns syntax into trees: writes names out, and checks what each operator is given.
/// Everything here throws RecurrenceError.
class Resolver
{
public:
    /// The scope outlives it. `lists` are those that have their place already.
    explicit Resolver(const Scope &scope, std::vector<Tree> lists = {});

    /// What the current case calls i and j.
    void nameIndices(const QString &first, const QString &second);

    Tree value(const Syntax &syntax);
    Tree number(const Syntax &syntax);
    Tree condition(const Syntax &syntax);
    /// Outside any case, where k and `facts` may be used freely.
    Tree loose(const Syntax &syntax, const QStringList &facts);
    /// What n stands for.
    Tree count();
    /// From the line that has this name.
    Tree answer(const QString &name);

    const std::vector<Tree> &lists() const { return m_lists; }
    bool takesWord() const { return m_takesWord.value_or(m_scope.dialect.rowIsWord); }
    bool hasUsed(const QString &name) const { return m_used.contains(name); }

private:
    // Operators, in resolver.cpp.
    Tree literal(const Syntax &syntax) const;
    Tree prefixed(const Syntax &syntax);
    Tree chain(const Syntax &syntax);
    Tree comparisons(const Syntax &syntax);
    Tree membership(const Tree &item, const Tree &list, Place place);
    Tree conditional(const Syntax &syntax);
    Tree group(const Syntax &syntax);
    void countNodes(qsizetype count, Place place);

    // Names, in resolver_names.cpp.
    Tree name(const Syntax &syntax);
    Tree defined(const Syntax &syntax);
    Tree writtenOut(const Syntax &name, const Syntax &definition);
    Tree helper(const Syntax &syntax);
    Tree row(const QString &name, bool isWord, Place place);
    Tree lengthOfRow(const QString &name, Place place);
    bool isKnown(const QString &name) const;
    [[noreturn]] void refuseUnknownList(const Syntax &applied) const;
    [[noreturn]] void refuseName(const Syntax &syntax) const;

    // Calls, items and cells, in resolver_calls.cpp.
    Tree applied(const Syntax &syntax);
    Tree index(const Syntax &syntax);
    Tree list(const Syntax &syntax);
    Tree withList(Expression expression);
    Tree function(const Syntax &syntax);
    std::optional<Tree> rangeSum(const Syntax &syntax);
    Tree aggregate(Op op, const Syntax &syntax);
    Argument argument(const Syntax &syntax);
    Loop loop(const Syntax &syntax);
    int firstIndexOfRow() const { return m_scope.dialect.rowIsBetweenItems ? 0 : m_scope.dialect.firstIndex; }

    struct LoopInScope {
        QString name;  ///< As it was written.
        QString shown; ///< Never i or j.
        qsizetype expansionDepth = 0;
        int depth = 1; ///< 2 in a name that another loop uses.
    };

    const Scope &m_scope;
    QMap<QString, Op> m_indices;
    std::optional<LoopInScope> m_loop;
    QMap<QString, Tree> m_arguments; ///< Of the helper that is being written out, by its names for them.
    int m_argumentsUsed = 0;
    QStringList m_facts;
    QStringList m_expanding; ///< The names that are being written out, outermost first.
    QSet<QString> m_used;
    std::vector<Tree> m_lists;
    std::optional<bool> m_takesWord;
    bool m_isInCondition = false;
    bool m_isInIndex = false;
    bool m_isLoose = false;
    qsizetype m_nodes = 0;
};

} // namespace stonestep
