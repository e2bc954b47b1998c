#pragma once

#include "support/engine/verify.h"
#include "support/reference.h"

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
    for (const SharedProblem &problem : problems())
        QTest::newRow(qPrintable(problem->id())) << Setup{problem};
}

} // namespace stonestep
