#pragma once

#include "code/identifiers.h"
#include "code/page.h"
#include "code/survey.h"

namespace stonestep {

/// A program that is being written: its pages, its variables, and the place that has been reached.
class Draft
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

    Draft(const Instance &instance, const Survey &survey, Language language, Method method,
          const QString &rowName);

    Language language() const { return m_language; }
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
    /// The same as row(), for an expression that uses it.
    const QString &useRow();

    /// Declares something that all of the program may use.
    void share(Type type, const QString &name, const QString &value, Mark mark = {});
    /// The variable that holds what `key` stands for. It is declared on the setup page when it is first used.
    QString constant(const QString &key, const QString &wish, Type type,
                     const std::function<QString()> &value);
    /// Empty if there is none yet.
    QString constantFor(const QString &key) const { return m_constants.value(key); }
    /// For a constant that takes more than a declaration.
    QString reserveConstant(const QString &key, const QString &wish)
    {
        return m_constants[key] = m_names.unique(wish);
    }
    /// A name for a variable of the current block.
    QString local(const QString &wish, const QString &key = {});
    /// The variable for one of the recurrence's own names.
    QString ownName(const QString &name) const { return m_ownNames.value(name); }
    bool isInSetup() const { return m_context.page == &m_setup; }
    Mark markFor(Role role, const QString &name = {}, const Expression *value = nullptr) const;

private:
    bool hasFields() const { return m_language == Language::Java && !m_reader.isEmpty(); }

    Language m_language;
    Spelling m_spelling;
    Identifiers m_names;
    Page m_setup{m_spelling};
    Page m_fields{m_spelling};
    Context m_context{&m_setup};
    QHash<QString, QString> m_ownNames;
    QHash<QString, QString> m_constants; ///< By what they hold.
    QString m_row;
    QString m_table;
    QString m_reader;
    bool m_sharesRow = false;
};

} // namespace stonestep
