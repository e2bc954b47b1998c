#pragma once

#include "base/error.h"
#include "base/text.h"

#include <QOperatingSystemVersion>
#include <QTest>

constexpr bool kIsWindows = QOperatingSystemVersion::currentType() == QOperatingSystemVersion::Windows;

#define SKIP_ON_WINDOWS(reason)                                                                              \
    do {                                                                                                     \
        if (kIsWindows)                                                                                      \
            QSKIP(reason);                                                                                   \
    } while (false)

/// Checks that `text` has `part` in it, and shows the text if not.
#define VERIFY_CONTAINS(text, part)                                                                          \
    do {                                                                                                     \
        const QString &whole = (text);                                                                       \
        QVERIFY2(whole.contains(QString(part)), qPrintable(whole.left(600) + " | lacks: " + (part)));        \
    } while (false)

/// Checks that the statement fails with a message that has `part` in it.
#define VERIFY_REFUSED(part, ...) VERIFY_CONTAINS(stonestep::failureOf([&] { __VA_ARGS__; }), part)
