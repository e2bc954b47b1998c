#pragma once

#include "base/error.h"
#include "support/reference.h"

#include <QTest>

/// Checks that `text` has `part` in it, and shows the text if not.
#define VERIFY_CONTAINS(text, part)                                                                          \
    do {                                                                                                     \
        const QString &whole = (text);                                                                       \
        QVERIFY2(whole.contains(QString(part)), qPrintable(whole.left(600) + " | lacks: " + (part)));        \
    } while (false)

/// Checks that the statement fails with a message that has `part` in it.
#define VERIFY_REFUSED(part, ...) VERIFY_CONTAINS(stonestep::failureOf([&] { __VA_ARGS__; }), part)

namespace stonestep {

/// One row of test data, named "setup", for each of everySetup().
inline void addEverySetup()
{
    QTest::addColumn<Setup>("setup");
    for (const Setup &setup : everySetup())
        QTest::newRow(nameOf(setup)) << setup;
}

/// The same for each problem, solved bottom-up.
inline void addEveryProblem()
{
    QTest::addColumn<Setup>("setup");
    for (const Problem *problem : problems())
        QTest::newRow(qPrintable(problem->facts().id)) << Setup{problem};
}

} // namespace stonestep
