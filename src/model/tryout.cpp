#include "model/tryout.h"

namespace stonestep {

Resumable<Tryout> Tryout::of(std::function<Setup()> read)
{
    return [read = std::move(read), tryout = Tryout(),
            solving = Resumable<Run>()](const Progress &progress) mutable -> std::optional<Tryout> {
        try {
            if (!solving) {
                const Setup setup = read();
                tryout.problem = setup.problem;
                solving = Run::solving(setup, Filling::Sound, {});
            }
            std::optional<Run> run = solving(progress);
            if (!run)
                return std::nullopt;
            tryout.run = std::move(*run);
        } catch (const RecurrenceError &error) {
            tryout.error = error.message();
            tryout.place = error.place();
        } catch (const InputError &error) {
            tryout.error = error.message();
        }
        return tryout;
    };
}

} // namespace stonestep
