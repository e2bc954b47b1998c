#include "model/trial.h"

namespace stonestep {

Trial Trial::of(const std::function<Setup()> &read, const Progress &progress)
{
    Trial trial;
    try {
        const Setup setup = read();
        trial.problem = setup.problem;
        trial.run = Run::solve(setup, Filling::Sound, {}, progress);
    } catch (const RecurrenceError &error) {
        trial.error = error.message();
        trial.place = error.place();
    } catch (const InputError &error) {
        trial.error = error.message();
    }
    return trial;
}

} // namespace stonestep
