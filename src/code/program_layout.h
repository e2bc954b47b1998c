#pragma once

#include "code/coder.h"

namespace stonestep {

/// Lays a whole program out: the cases, the loops or the function around them, and the frame around those.
class ProgramLayout
{
public:
    /// The instance outlives it.
    ProgramLayout(const Instance &instance, Plan plan, Language language, const Listing::Names &names);

    const Page &page() const { return m_whole; }
    const Spelling &spelling() const { return m_draft.spelling(); }

private:
    /// What becomes of a cell's value.
    enum class Ending { Stored, Returned, Memoized };

    Tree fromEnd(Value amount, const QString &less = {}) const;
    QStringList ownPlace();
    QString ownCell();
    Tree testOf(const Case &line, Lengths lengths) const;
    void writeResult(const Case &line, Lengths lengths, Ending ending);
    void writeCases(const Cases &cases, Lengths lengths, Ending ending);
    void writeMemoTest();
    void openFunction();
    void closeFunction();
    void writeEmptyCases();

    void writeRecursion();
    void writeTable();
    void writeBaseCases();
    void openLoopsByLength(Value shortest, const Tree &longest, Lengths lengths);
    void openLoopsByRows();
    void assemble(const QString &function);

    const Instance &m_instance;
    Plan m_plan;
    Language m_language;
    Survey m_survey;
    Draft m_draft;
    Coder m_coder;
    QString m_memo;
    bool m_rowIsField = false;
    Page m_storage{spelling()};  ///< Makes the table or the memo.
    Page m_function{spelling()}; ///< The function of a cell, if there is one.
    Page m_body{spelling()};
    Page m_whole{spelling()};
};

} // namespace stonestep
