#include "model/background_job.h"

#include <QSemaphore>
#include <QTest>

using namespace stonestep;

namespace {

constexpr int kPatienceMilliseconds = 60'000;

/// Work that goes on until it is cancelled.
BackgroundJob<int>::Work endless(QSemaphore &started)
{
    return [&started](const Progress &progress) {
        started.release();
        while (progress(0.5))
            QThread::yieldCurrentThread();
        return -1;
    };
}

} // namespace

class TestBackgroundJob : public QObject
{
    Q_OBJECT

private slots:
    void onlyTheLatestWorkReports()
    {
        QStringList heard;
        double share = 0;
        const BackgroundJob<int>::Handlers handlers{[&](int result) { heard << QString::number(result); },
                                                    [&](const QString &message) { heard << message; },
                                                    [&](double done) { share = done; }};
        QSemaphore started;
        BackgroundJob<int> job;
        job.start(endless(started), handlers);
        QTRY_COMPARE_WITH_TIMEOUT(share, 0.5, kPatienceMilliseconds);
        job.start([](const Progress &) { return 7; }, handlers);
        QTRY_VERIFY_WITH_TIMEOUT(!job.isRunning(), kPatienceMilliseconds);
        job.start([](const Progress &) -> int { throw Error("No room"); }, handlers);
        QTRY_VERIFY_WITH_TIMEOUT(!job.isRunning(), kPatienceMilliseconds);
        QCOMPARE(heard, (QStringList{"7", "No room"}));
    }

    void destructionCancelsTheWork()
    {
        bool hasReported = false;
        QSemaphore started;
        {
            BackgroundJob<int> job;
            job.start(endless(started),
                      {[&](int) { hasReported = true; }, [&](const QString &) { hasReported = true; }});
            started.acquire();
        }
        QCoreApplication::processEvents();
        QVERIFY(!hasReported);
    }

    void aFinishedJobHoldsNothing()
    {
        using Table = std::shared_ptr<int>;
        Table table = std::make_shared<int>();
        const std::weak_ptr<int> watched = table;
        BackgroundJob<Table> job;
        job.start([held = std::move(table)](const Progress &) { return held; },
                  {[](const Table &) {}, [](const QString &) {}});
        QTRY_VERIFY_WITH_TIMEOUT(!job.isRunning(), kPatienceMilliseconds);
        QVERIFY(watched.expired());
    }
};

QTEST_GUILESS_MAIN(TestBackgroundJob)
#include "test_background_job.moc"
