#include "model/tryout.h"

namespace stonestep {

Tryout Tryout::of(const std::function<Setup()> &read, const Progress &progress)
{
    Tryout tryout;
    try {
        const Setup setup = read();
        tryout.problem = setup.problem;
        tryout.run = Run::solve(setup, Filling::Sound, {}, progress);
    } catch (const RecurrenceError &error) {
        tryout.error = error.message();
        tryout.place = error.place();
    } catch (const InputError &error) {
        tryout.error = error.message();
    }
    return tryout;
}

} // namespace stonestep
