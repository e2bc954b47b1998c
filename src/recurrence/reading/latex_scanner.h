#pragma once

#include "recurrence/reading/plain_line.h"

#include <algorithm>

namespace stonestep {

/// Whether the line has a command or a dollar sign, outside any comment or quotes.
bool looksLikeLatex(const QString &line);

/// Gives LaTeX's commands, braces and scripts the tokens that they would have on a board.
class LatexScanner
{
public:
    /// Adds the tokens for what stands at that place, and returns its length; 0 if it is nothing of LaTeX's.
    qsizetype scan(const PlainLine &line, qsizetype at, std::vector<TextToken> &tokens);
    /// Whether only \\ ends a line here.
    bool isInRows() const { return std::ranges::count(m_environments, true) > 0; }

private:
    qsizetype command(const PlainLine &line, qsizetype at);
    qsizetype environment(const PlainLine &line, qsizetype at, bool begins);
    void closeBrace();
    /// A gap stands between a value and its condition, as a comma might.
    void separate();
    /// `spelling` has spaces between its tokens.
    void add(QStringView spelling);

    std::vector<TextToken> *m_tokens = nullptr;
    TextToken m_source;               ///< What the tokens that are added stand for.
    QStringList m_braceEnds;          ///< What each open brace gives when it closes.
    QStringList m_arguments;          ///< The same for the braces that a command is still waiting for.
    std::vector<bool> m_environments; ///< Those that are open: whether each is one of cases.
    bool m_isScript = false;          ///< The next character is a subscript or a superscript by itself.
};

} // namespace stonestep
