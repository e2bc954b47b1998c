#pragma once

#include "narration/explanation.h"
#include "narration/filled_formula.h"
#include "problems/run.h"

namespace stonestep {

/// An option of the current cell, as far as it has been shown.
struct OptionMark {
    int option = 0;
    Tone tone = Tone::First;
    bool showsChoice = true; ///< The items that it takes.
    bool showsRange = true;  ///< What it scores, with its prefix-sum lookup if it has one.
    bool showsReads = true;
    bool showsResult = true; ///< Needs the two before it.
};

/// The words for one cell and its options.
class CellWords
{
public:
    /// What a sentence is about, beside the cell.
    struct About {
        int option = -1;
        int rival = -1;
        ExactSum soFar{};
        QString player{};
        QString solution{};
    };

    /// The run outlives it.
    CellWords(const Run &run, Cell cell) : m_run(run), m_working(run.solution(), cell) {}

    const Run &run() const { return m_run; }
    const Working &working() const { return m_working; }
    Cell cell() const { return m_working.cell(); }
    QString name() const { return m_run.instance().nameOf(cell()); }
    /// Whether its options are set as a list, as a loop's are, and not each on a card of its own.
    bool listsOptions() const;
    /// The colour that the option has while it is the one being explained.
    Tone toneOf(int option) const { return listsOptions() ? Tone::First : toneOfOption(option); }

    /// The problem's sentence on that topic.
    QString sentence(Topic topic, const About &about) const;
    QString sentence(Topic topic, int option = -1) const { return sentence(topic, About{option}); }

    /// "left" or "k = 2".
    QString optionName(int option) const;
    /// The shortest text that tells it from the others: "left" or "2".
    QString shortName(int option) const;
    /// "left = P[j+1] − P[i+1] − dp[i+1][j]"
    QString optionFormula(int option) const;
    /// Whether anything but what it reads goes into the option. `isOwn` leaves out what the cell adds to all.
    bool hasGain(int option, bool isOwn = false) const { return !m_working.gainTerms(option, isOwn).empty(); }
    /// "P[j+1] − P[i+1]"
    QString gainFormula(int option) const;
    /// "P[4] − P[1] = 13 − 5 = 8"
    QString gainWorking(int option) const;
    QString lookupWorking(const SumLookup &lookup) const;
    /// The same for the sum of a range of the row, which counts from 0.
    QString sumWorking(Cell range) const { return textOf(sumSpans(range, Tone::Plain)); }
    QList<Span> sumSpans(Cell range, Tone tone) const;
    /// "8 − 1"
    QList<Span> optionWorking(int option) const;
    /// With "?" for what the mark does not show yet.
    Card card(const OptionMark &mark) const;
    /// "dp[0][3] = max(7, 6) = 7". Options that have no mark are left out if there are many.
    QList<Span> equation(const QList<OptionMark> &marks) const;

private:
    using Stage = FilledFormula::Stage;

    FilledFormula formula(int option, Stage stage) const;
    Value kOf(int option) const { return option < 0 ? 0 : m_working.option(option).k; }
    ExactSum sumOf(const std::vector<Term> &terms, Value k) const;
    /// Of the option or, for -1, of the case.
    QString conditionText(int option, Stage stage) const;
    std::vector<Term> readTerms(int option) const;
    /// The terms at each stage, with "=" between those that differ.
    QString worked(const std::vector<Term> &terms, Value k, bool endsInTotal) const;
    Facts factsAbout(const About &about) const;
    QString word(Word word, const About &about) const;
    int argumentNumber(int option) const;

    const Run &m_run;
    Working m_working;
};

} // namespace stonestep
