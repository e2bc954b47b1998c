#pragma once

#include "code/identifiers.h"
#include "code/page.h"
#include "code/survey.h"
#include "recurrence/formula.h"

namespace stonestep {

/// Writes expressions in a language. What takes statements of its own goes on the current page first, and
/// what is the same for every cell goes on the setup page when it is first used.
class Coder : private Formula
{
public:
    /// Where in the program, and in the recurrence, an expression stands.
    struct Context {
        Page *page = nullptr;
        Mark mark{}; ///< What the lines have in common.
        QString j = "j";
        QString k{};
        double largestK = 0;
        bool isLazy = false;        ///< It may not be worked out, so nothing may go on the page.
        const Case *line = nullptr; ///< Set only where its own steps run, and not behind an inner condition.
        QString sumName = "range sum";
    };

    /// The instance and the survey outlive it.
    Coder(const Instance &instance, const Survey &survey, Language language, Method method,
          const QString &rowName);

    const Spelling &spelling() const { return m_spelling; }
    Identifiers &names() { return m_names; }
    Context &context() { return m_context; }
    Page &page() const { return *m_context.page; }
    Page &setup() { return m_setup; }
    /// In Java, the declarations of what methods share.
    const Page &fields() const { return m_fields; }
    /// Whether what has been written so far, the setup aside, needs the row as a field.
    bool needsRowAsField() const { return m_sharesRow && hasFields(); }
    const QString &row() const { return m_row; }
    const QString &table() const { return m_table; }
    /// The function that a read calls, if any does.
    const QString &reader() const { return m_reader; }

    /// As a value of the table's own type.
    Phrase number(const Expression &expression);
    Phrase truth(const Expression &expression);
    Phrase index(const Expression &expression);
    /// The value of a case, after a line for each of its lookups and options.
    Phrase valueOf(const Case &line, Mark &result);
    /// The indices of a cell in an array, which cannot start below 0.
    QStringList placeOf(const Tree &i, const Tree &j);
    /// Whether it is sure to fit the type of an index.
    bool isNarrow(const Expression &expression) const;
    static bool needsStatements(const Expression &expression);

    /// Returns the variable's name. The page is left inside the loop.
    QString openLoop(const Loop &loop, Mark mark = {});
    /// Declares something that all of the program may use.
    void share(Type type, const QString &name, const QString &value, Mark mark = {});
    /// Fills a pattern for a list or a table of that size.
    QString sized(const QString &pattern, const Tree &count);
    QString prefixSums();

private:
    // coder.cpp
    QString signOf(Op op) const override;
    double boundOf(const Expression &expression) const;
    Type typeOf(const Expression &expression) const;
    Phrase plain(const Expression &expression);
    Phrase widened(const Expression &expression);
    std::pair<Phrase, Phrase> pairOf(const Expression &left, const Expression &right);
    Phrase arithmetic(const Expression &expression);
    Phrase comparison(const Expression &expression);
    Phrase logic(const Expression &expression);
    Phrase conditional(const Expression &expression);
    Phrase read(const Expression &expression);

    // coder_names.cpp
    bool hasFields() const { return m_language == Language::Java && !m_reader.isEmpty(); }
    Phrase typed(const Expression &expression);
    Phrase named(const Expression &expression);
    QString constant(const QString &key, const QString &wish, Type type,
                     const std::function<QString()> &value);
    QString local(const QString &wish, const QString &key = {});
    QString keyOf(const Expression &expression) const;
    QString hold(const Expression &expression, const QString &wish, Role role = Role::None);
    Mark markFor(Role role, const QString &name = {}, const Expression *value = nullptr) const;
    Phrase lookup(const Expression &expression);
    static bool isLookup(const Expression &expression);

    // coder_lists.cpp
    QString list(const Expression &expression);
    QString listValue(const Expression &expression);
    Phrase word(const Expression &expression);
    Phrase membership(const Expression &expression);

    // coder_choices.cpp
    Phrase aggregate(const Expression &expression);
    Phrase accumulated(const Expression &expression, bool isChoice);
    Phrase combined(Op op, const Phrase &left, const Phrase &right, bool areBothWide) const;
    QString option(const Expression &value, const QString &wish);
    void holdLookupsBeside(const Expression &expression, const Expression &choice);

    const Instance &m_instance;
    const Survey &m_survey;
    Language m_language;
    Method m_method;
    Spelling m_spelling;
    Identifiers m_names;
    Page m_setup{m_spelling};
    Page m_fields{m_spelling};
    Context m_context{&m_setup};
    QHash<QString, QString> m_ownNames;  ///< For each of the recurrence's names.
    QHash<QString, QString> m_constants; ///< By what they hold.
    QHash<const Expression *, QString> m_held;
    std::vector<Mark::Variable> m_options; ///< Of the choice that was written last.
    QString m_row;
    QString m_table;
    QString m_reader;
    bool m_sharesRow = false;
};

} // namespace stonestep
