// stonestep_pictures FOLDER: makes every picture that the docs show, with the program itself.

#include "support/driver.h"
#include "support/engine/programs.h"

using namespace stonestep;

int main(int argc, char **argv)
{
    const QApplication application(argc, argv);
    const QDir folder(QCoreApplication::arguments().value(1));
    const Driver app;
    const auto shoot = [&](const QString &name) {
        QCoreApplication::processEvents();
        return app.window().grab().save(folder.filePath(name));
    };

    app.clickCell({0, 3});
    const bool hasWindow = shoot("window.png");
    app.ui().openBuiltIn->trigger();
    app.window().lecture().showScene(2);
    const bool hasLesson = shoot("lesson.png");
    const Outcome animation = shell(
        "stonestep export 5,3,1,4,2 --from 0,3 --to 0,4 --speed 1.5 --width 960 -o steps.gif", folder.path());
    return hasWindow && hasLesson ? animation.status : 1;
}
