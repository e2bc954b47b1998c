#pragma once

#include "code/draft.h"
#include "recurrence/formula.h"

namespace stonestep {

/// Writes expressions in a language. What takes statements of its own goes on the draft's current page first.
class Coder : public Formula
{
public:
    /// The arguments outlive it.
    Coder(const Instance &instance, const Survey &survey, Method method, Draft &draft)
        : m_instance(instance), m_survey(survey), m_method(method), m_draft(draft)
    {
    }

    using Formula::infix;
    Draft &draft() const { return m_draft; }
    const Recurrence &recurrence() const { return m_instance.recurrence(); }

    /// As a value of the table's own type.
    Phrase number(const Expression &expression);
    /// The same, even in a language that would widen it by itself.
    Phrase widened(const Expression &expression);
    /// As a number, whether narrow or wide, or as a letter.
    Phrase plain(const Expression &expression);
    Phrase truth(const Expression &expression);
    Phrase index(const Expression &expression);
    /// In the form that typeOf() says.
    Phrase typed(const Expression &expression);
    /// The indices of a cell in an array, which cannot start below 0.
    QStringList placeOf(const Tree &i, const Tree &j);
    /// Fills a pattern for a list or a table of that size.
    QString sized(const QString &pattern, const Tree &count);

    Type typeOf(const Expression &expression) const;
    double boundOf(const Expression &expression) const;
    /// Whether it is sure to fit the type of an index.
    bool isNarrow(const Expression &expression) const;
    static bool needsStatements(const Expression &expression);
    /// A range sum, in so many words or as the difference of two prefix sums.
    static bool isLookup(const Expression &expression);

    /// Returns the variable's name. The page is left inside the loop.
    QString openLoop(const Loop &loop, Mark mark = {});
    /// Gives it a line and a variable of its own.
    QString hold(const Expression &expression, const QString &wish, Role role = Role::None);

    /// Parts of an option that are already in variables.
    QHash<const Expression *, QString> heldParts;
    /// The options of the choice that was written last.
    std::vector<Mark::Variable> lastOptions;

private:
    QString signOf(Op op) const override;
    std::pair<Phrase, Phrase> pairOf(const Expression &left, const Expression &right);
    Phrase arithmetic(const Expression &expression);
    Phrase comparison(const Expression &expression);
    Phrase logic(const Expression &expression);
    Phrase conditional(const Expression &expression);
    Phrase read(const Expression &expression);
    Phrase named(const Expression &expression);
    Phrase lookup(const Expression &expression);
    QString keyOf(const Expression &expression) const;

    const Instance &m_instance;
    const Survey &m_survey;
    Method m_method;
    Draft &m_draft;
};

} // namespace stonestep
