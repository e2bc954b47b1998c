#pragma once

#include "code/mark.h"
#include "code/spelling.h"

namespace stonestep {

/// Lines of code in nested blocks, with the variables that are live at the end.
class Page
{
public:
    struct Line {
        QString text;
        int depth = 0;
        Mark mark{};
    };

    /// The spelling outlives it.
    explicit Page(const Spelling &spelling) : m_spelling(&spelling) {}

    const std::vector<Line> &lines() const { return m_lines; }
    int depth() const { return static_cast<int>(m_scopes.size()) - 1; }
    QString text() const;

    void add(const QString &text, Mark mark = {});
    void add(const QStringList &texts);
    void add(const Page &page);
    void statement(const QString &text, Mark mark = {}) { add(text + m_spelling->ending, std::move(mark)); }
    void comment(const QString &text) { add(m_spelling->comment + text); }
    /// Never two in a row, nor one at the start of a block.
    void blank();

    void open(const QString &head, Mark mark = {});
    /// Closes a block and opens its `else`.
    void reopen(const QString &head);
    /// The same with a test, which is written only once the variables of the closed block have gone.
    void reopen(const std::function<QString()> &writeHead);
    void close(const QString &after = {});
    /// Closes an `if`, which stands on one line where it only returns something short.
    void closeGuard();

    /// Makes a variable live until its block closes. A `key` says what it holds.
    void bind(const QString &name, const QString &key = {}) { m_scopes.back().push_back({name, key}); }
    /// Empty if no live variable holds that.
    QString holderOf(const QString &key) const;
    QStringList liveNames() const;

private:
    struct Binding {
        QString name;
        QString key;
    };

    const Spelling *m_spelling;
    std::vector<Line> m_lines;
    std::vector<std::vector<Binding>> m_scopes{1};
};

} // namespace stonestep
